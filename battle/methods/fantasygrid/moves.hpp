// Moving a unit, and what follows from where the units stand.
#pragma once

#include "battle/methods/fantasygrid/board.hpp"

namespace vedette::fantasygrid {

// A move in the game, as against deploying.
void enter_area(Board& board, Counter& counter, int area);

// A fortification falls to the enemy in its area once none of its holders is there. Gives those that changed hands.
std::vector<int> settle_holders(Board& board);

// Every unit may again be brought to battle, and again try to avoid it.
void start_turn(Battlefield& field, int turn);

}  // namespace vedette::fantasygrid
