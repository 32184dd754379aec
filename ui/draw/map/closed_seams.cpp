#include "ui/draw/map/closed_seams.hpp"

#include <numeric>

#include "base/geometry/lines.hpp"
#include "ui/draw/map/map_ground.hpp"
#include "ui/draw/map/region_outlines.hpp"

namespace vedette {
namespace {

bool can_be_crossed(const Map& map, int a, int b) {
  const auto border = map.border_between(a, b);
  return a == b || (border && !map.link(*border).closed && !map.link(*border).sea_lane);
}

}  // namespace

// Neighbours have the very same points along their seam, so it is the steps that two outlines share.
std::vector<Points> closed_seams(const Map& map, const std::vector<int>& regions) {
  auto seams = RegionOutlines(map, regions).seams([&](int a, int b) { return !can_be_crossed(map, a, b); });
  // A corner is no border, and looks like none.
  const double least = std::max(map.extent().width(), map.extent().height()) / std::sqrt(map.regions().size()) / 50;
  std::erase_if(seams, [&](const Points& seam) { return line_length(seam) < least; });
  return seams;
}

bool has_closed_seams(const Map& map) {
  if (map.regions().size() > most_regions_outlined) return false;
  std::vector<int> all(map.regions().size());
  std::iota(all.begin(), all.end(), 0);
  return !closed_seams(map, all).empty();
}

}  // namespace vedette
