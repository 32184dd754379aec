// Whether two editions of a map can share a basemap. A new fort or name makes an edition, but leaves the ground alone.
#pragma once

#include "campaign/model/map.hpp"

namespace vedette {

inline bool have_one_basemap(const Map& one, const Map& other) {
  const auto land = [](const Region& each) {
    return std::tie(each.at, each.shape, each.hills, each.woods, each.ground, each.mountains);
  };
  const auto way = [](const Border& each) {
    return std::tie(each.a, each.b, each.closed, each.sea_lane, each.telegraph);
  };
  const Survey& a = one.survey();
  const Survey& b = other.survey();
  return a.seas == b.seas && a.routes == b.routes && a.scan == b.scan &&
         std::ranges::equal(a.regions, b.regions, {}, land, land) &&
         std::ranges::equal(a.borders, b.borders, {}, way, way);
}

}  // namespace vedette
