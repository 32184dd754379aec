// The regions' shapes, their neighbours and the shore, traced from the cells.
#pragma once

#include "base/dice/chance.hpp"
#include "campaign/authoring/generator/world_sketch.hpp"

namespace vedette::generation {

// Bare, nameless regions that can all be reached from each other, and the sea round them.
WorldSketch outline_regions(int regions, double spacing, const Chance& chance);

}  // namespace vedette::generation
