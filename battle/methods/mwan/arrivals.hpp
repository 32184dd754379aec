// Reinforcements and flanking attacks, turn by turn through the game.
#pragma once

#include "base/dice/runner.hpp"
#include "battle/methods/mwan/rules.hpp"
#include "battle/methods/mwan/state.hpp"
#include "battle/model/setup.hpp"

namespace vedette::mwan {

// The highest face of a d6 that brings reinforcements on; 0 before they may roll.
int arrives_on(const ArrivalRule& rule, int turn);

// MWAN's game turn: rolls for every group on turns 1 to `last_turn`, and writes its arrivals afresh.
void roll_arrivals(Setup& setup, int last_turn);

}  // namespace vedette::mwan
