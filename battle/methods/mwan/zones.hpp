// MWAN's zones, and the swamps, hills, woods and villages that go in them.
#pragma once

#include "battle/ground/limits.hpp"
#include "battle/methods/mwan/rules.hpp"
#include "battle/model/setup.hpp"

namespace vedette::mwan {

// MWAN's limits on a piece anywhere on the table.
Limits limits_for(const Setup& setup, Kind kind);

bool zones_adjacent(const Setup& setup, int a, int b);

void place_swamps(Setup& setup);
void place_hills_and_woods(Setup& setup);

void roll_villages(Setup& setup);
// How many of those rolled the players may still place as actions.
int villages_left(const Setup& setup);

}  // namespace vedette::mwan
