// A region's shape is a list of rings: the ground that lies inside an odd number of them.
#pragma once

#include <algorithm>

#include "base/geometry/lines.hpp"

namespace vedette {

inline Box bounds_of_rings(const std::vector<Points>& rings) {
  Points corners;
  for (const Points& ring : rings) {
    const Box box = bounds(ring);
    corners.insert(corners.end(), {box.low, box.high});
  }
  return bounds(corners);
}

inline bool rings_enclose(const std::vector<Points>& rings, Point at) {
  return std::ranges::count_if(rings, [at](const Points& ring) { return encloses(ring, at); }) % 2 == 1;
}

// Rounding can leave the same point twice running, and a step of no length has no direction.
inline Points without_repeated_points(Points points) {
  points.erase(std::unique(points.begin(), points.end()), points.end());
  return points;
}

}  // namespace vedette
