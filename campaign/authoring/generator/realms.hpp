// Who lives where: capitals, home territories, the free cities between them, and every town and fort.
#pragma once

#include "base/dice/chance.hpp"
#include "campaign/authoring/generator/world_sketch.hpp"

namespace vedette::generation {

struct Realms {
  std::vector<int> capitals;            // in order round the map, so each has a rival on either hand
  std::vector<std::vector<int>> homes;  // all of one size, and each in one piece
  std::vector<int> prizes;              // nobody's: the first lies between sides 0 and 1, and so on round
};

// The fairest of several tries.
Realms share_realms(const WorldSketch& sketch, int sides, const Yaml& recipe, const Chance& chance);

// Gives each home as many cities and forts as the next. The regions must have their names.
void found_towns(WorldSketch& sketch, const Realms& realms, const Yaml& recipe, Chance chance);

// The side's home regions, those nearest to a rival's first.
std::vector<int> marches_of(const WorldSketch& sketch, const Realms& realms, int side);

}  // namespace vedette::generation
