// The armies of a new world, and what they fight for. The world must have its sides and its map.
#pragma once

#include "campaign/authoring/generator/naming.hpp"
#include "campaign/authoring/generator/realms.hpp"
#include "campaign/model/world.hpp"

namespace vedette::generation {

// So many in all. A side with one army fewer has larger ones, so that every side has the same points.
void raise_armies(World& world, const WorldSketch& sketch, const Realms& realms, int armies, const Yaml& recipe,
                  const Yaml& climate, Namer& namer);

void set_objectives(World& world, const WorldSketch& sketch, const Realms& realms, const Yaml& points);

}  // namespace vedette::generation
