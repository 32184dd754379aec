// The actions that change the ground. Each says whether it could be done.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

// Ordinary pieces: not swamps, rivers, villages, roads, fortifications, or what the map or the objectives call for.
std::vector<const Feature*> movable_pieces(const Battlefield& field);

bool move_piece(Setup& setup, Role role);
bool remove_piece(Setup& setup, Role role);
bool add_piece(Setup& setup, Role role, int& villages_left);
bool add_ford(Setup& setup, Role role);
bool add_fortifications(Setup& setup, Role role, int& bought);

}  // namespace vedette::mwan
