// The instructions for one game turn.
#pragma once

#include "battle/solo/position.hpp"

namespace vedette::solo {

// One for each group that is on the table. Each is then taken to be where its instruction leads.
void give_instructions(Position& position);

// At once, as the charge cannot be fought out without it. It takes the place of the group's instruction.
void answer_a_charge(Position& position, Group& group);

}  // namespace vedette::solo
