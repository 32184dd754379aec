// The map in its tables.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/database.hpp"

namespace vedette {

// Only what differs. A region that is new gets a row for the world to fill in. Refuses to drop a battle's region.
void write_map(Database& database, const Survey& before, const Survey& after);
std::shared_ptr<const Map> read_map(Database& database);

// It differs between any map and the one before it.
int map_edition(Database& database);

}  // namespace vedette
