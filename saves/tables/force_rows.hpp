// The calendar, the sides, their armies and their tours, in their tables.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/tables/database.hpp"

namespace vedette {

// Only what differs. Refuses to drop a side that has been in a battle.
void write_forces(Database& database, const World& before, const World& after);
void read_forces(Database& database, World& world);

}  // namespace vedette
