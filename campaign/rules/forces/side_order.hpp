// The order in which sides are dealt with, so that how a theatre lists them changes nothing.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

inline std::vector<std::reference_wrapper<Side>> sides_by_id(World& world) {
  std::vector<std::reference_wrapper<Side>> sides(world.sides.begin(), world.sides.end());
  std::ranges::sort(sides, {}, [](const Side& side) { return side.id; });
  return sides;
}

}  // namespace vedette
