// The map in its tables.
#pragma once

#include "campaign/model/map.hpp"
#include "saves/tables/database.hpp"

namespace vedette {

// Only what differs. Refuses to drop a region where a battle was fought.
void write_map(Database& database, const Survey& before, const Survey& after);
std::shared_ptr<const Map> read_map(Database& database);

// It changes whenever the map does.
int map_edition(Database& database);

}  // namespace vedette
