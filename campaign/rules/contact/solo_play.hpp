// Games in which the app plays a side on the table.
#pragma once

#include "battle/solo/dealing.hpp"
#include "campaign/model/change.hpp"
#include "campaign/model/commands.hpp"

namespace vedette {

// None if people play both sides, or neither.
std::optional<solo::Opponent> opponent_at(const World& world, const Battle& battle);

void carry_out(Change& change, const ChooseOpponent& command);
void carry_out(Change& change, const PlaySolo& command);

}  // namespace vedette
