// The actions that change the ground. Each says whether it could be done.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

// Ordinary pieces: not swamps, rivers, villages, roads, fortifications, or what the map or the objectives call for.
std::vector<const Feature*> movable_pieces(const Battlefield& field);

bool move_piece(Setup& setup, BattleSide side);
bool remove_piece(Setup& setup, BattleSide side);
bool add_piece(Setup& setup, BattleSide side);
bool add_ford(Setup& setup, BattleSide side);
// Of those that he has bought. `placed` is how many this action has put down already.
bool add_fortifications(Setup& setup, BattleSide side, int placed = 0);
int fortifications_left(const Battlefield& field, BattleSide side);

}  // namespace vedette::mwan
