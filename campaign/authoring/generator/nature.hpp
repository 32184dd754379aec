// Heights, rain and drainage, and the hills, woods, deserts and swamps that follow from them.
#pragma once

#include "base/dice/chance.hpp"
#include "campaign/authoring/generator/world_sketch.hpp"

namespace vedette::generation {

// `climate` is one of the recipe's. No region drains to one that is higher, or hillier.
void shape_nature(WorldSketch& sketch, const Yaml& climate, const Chance& chance);

}  // namespace vedette::generation
