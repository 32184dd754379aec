// The objectives of a theatre file.
#pragma once

#include "campaign/authoring/theatre/directory.hpp"
#include "campaign/model/world.hpp"

namespace vedette {

// The world must have its map and armies.
Objective read_objective(const Yaml& entry, const Directories& names, const World& world);

}  // namespace vedette
