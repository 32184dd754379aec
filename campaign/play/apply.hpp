// The one way in which a campaign changes.
#pragma once

#include "campaign/model/actor.hpp"
#include "campaign/model/commands.hpp"

namespace vedette {

// The world after the command, or a refusal.
Change apply(const World& world, const Actor& actor, const Command& command);

// The command by itself, within a change that is under way. The campaign does not carry on, so this also serves for a
// preview, which must not foretell the rest of the turn.
void give(Change& change, const Actor& actor, const Command& command);

}  // namespace vedette
