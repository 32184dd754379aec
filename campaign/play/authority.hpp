// Who may give which command. Nothing else decides that.
#pragma once

#include "campaign/model/actor.hpp"
#include "campaign/model/commands.hpp"

namespace vedette {

// Why the command is not this actor's to give; empty if it is, though a rule may still refuse it.
// The words are the same whether or not the enemy has the army or the tour that is named.
std::string obstacle_to_giving(const World& world, const Actor& actor, const Command& command);
void require_authority(const World& world, const Actor& actor, const Command& command);

}  // namespace vedette
