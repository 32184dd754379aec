// Armies, their units and their men, in their tables.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/database.hpp"

namespace vedette {

// Writes only what differs.
void write_armies(Database& database, const World& before, const World& after);
void read_armies(Database& database, World& world);

}  // namespace vedette
