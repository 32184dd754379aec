// MWAN's zones, and the swamps, hills, woods and villages that go in them.
#pragma once

#include "battle/ground/limits.hpp"
#include "battle/model/setup.hpp"

namespace vedette::mwan {

// MWAN's limits on a piece anywhere on the table.
Limits limits_for(const Setup& setup, Kind kind);

bool zones_adjacent(const Setup& setup, int a, int b);

void place_swamps(Setup& setup);
void place_hills_and_woods(Setup& setup);

// How many villages the players may place as actions.
int roll_villages(Setup& setup);

}  // namespace vedette::mwan
