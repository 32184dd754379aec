// The players of a theatre file, and the commands that are ready for them.
#pragma once

#include "campaign/authoring/theatre/directory.hpp"
#include "campaign/model/world.hpp"

namespace vedette {

// The world must have its map and armies.
void read_players(const Yaml& theatre, const Directories& names, World& world);

}  // namespace vedette
