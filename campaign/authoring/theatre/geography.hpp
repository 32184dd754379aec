// The map of a theatre file: its regions, borders, rivers, roads and seas.
#pragma once

#include "campaign/authoring/theatre/directory.hpp"
#include "campaign/model/world.hpp"

namespace vedette {

// Gives the world its map and its regions' owners. Enters the regions in `regions`.
void read_geography(const Yaml& theatre, const Directory& sides, Directory& regions, World& world);

}  // namespace vedette
