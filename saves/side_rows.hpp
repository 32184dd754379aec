// Sides, and what each has seen, in their tables.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/database.hpp"

namespace vedette {

// Writes only what differs.
void write_sides(Database& database, const World& before, const World& after);
void read_sides(Database& database, World& world);

}  // namespace vedette
