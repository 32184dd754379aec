#include "ui/draw/map/closed_seams.hpp"

#include <numeric>

#include "base/geometry/lines.hpp"
#include "ui/draw/map/map_ground.hpp"

namespace vedette {
namespace {

struct OutlineStep {
  std::pair<std::int64_t, std::int64_t> middle;
  int region = 0;
  Point from;
  Point to;
};

bool can_be_crossed(const Map& map, int a, int b) {
  const auto border = map.border_between(a, b);
  return a == b || (border && !map.survey().borders[*border].closed && !map.survey().borders[*border].sea_lane);
}

}  // namespace

// Neighbours have the very same points along their seam, so it is the steps that two outlines share.
std::vector<Points> closed_seams(const Map& map, const std::vector<int>& regions) {
  std::vector<OutlineStep> steps;
  for (const int region : regions) {
    for (const Points& ring : map.regions()[region].shape) {
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point next = ring[(i + 1) % ring.size()];
        steps.push_back({{std::llround((ring[i].x + next.x) * 100), std::llround((ring[i].y + next.y) * 100)},
                         region,
                         ring[i],
                         next});
      }
    }
  }
  std::vector<int> order(steps.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int step) { return steps[step].middle; });
  std::vector<bool> is_closed(steps.size());
  for (std::size_t i = 1; i < order.size(); ++i) {
    const auto [first, second] = std::minmax(order[i - 1], order[i]);
    if (steps[first].middle == steps[second].middle && !can_be_crossed(map, steps[first].region, steps[second].region))
      is_closed[first] = true;
  }
  std::vector<Points> seams;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (!is_closed[i]) continue;
    if (seams.empty() || seams.back().back() != steps[i].from) seams.push_back({steps[i].from});
    seams.back().push_back(steps[i].to);
  }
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
