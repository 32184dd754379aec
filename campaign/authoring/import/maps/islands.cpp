#include "campaign/authoring/import/maps/islands.hpp"

#include <limits>

namespace vedette::importing {
namespace {

// Enough points of the outline to judge a crossing by.
Points landings_of(const Region& region) {
  constexpr std::size_t enough = 40;
  const Points& ring = region.shape.front();
  Points landings;
  for (std::size_t i = 0; i < ring.size(); i += 1 + (ring.size() / enough)) landings.push_back(ring[i]);
  return landings;
}

double gap_between(const Points& shore, const Points& other) {
  double gap = std::numeric_limits<double>::max();
  for (const Point a : shore) {
    for (const Point b : other) gap = std::min(gap, distance(a, b));
  }
  return gap;
}

struct Passage {
  double cost = std::numeric_limits<double>::max();
  int from = 0;
};

void add_lanes(IncomingMap& incoming, const std::vector<std::vector<int>>& bodies, Notes& notes) {
  // The width of the water matters most, but a lane is drawn and measured from one chief place to the other.
  constexpr double weight_of_voyage = 0.3;
  const std::vector<Region>& regions = incoming.regions;
  const RegionFinder finder(regions);
  const auto landings = mapped(regions, landings_of);
  std::vector<std::size_t> body_of(regions.size());
  std::map<int, Passage> cut_off;
  for (std::size_t body = 1; body < bodies.size(); ++body) {
    for (const int region : bodies[body]) {
      body_of[region] = body;
      cut_off[region] = {};
    }
  }
  for (std::size_t reached = 0; !cut_off.empty();) {
    for (auto& [to, best] : cut_off) {
      for (const int from : bodies[reached]) {
        const Point near = finder.extent_of(from).nearest(regions[to].at);
        const double voyage = weight_of_voyage * distance(regions[from].at, regions[to].at);
        if (voyage + distance(near, finder.extent_of(to).nearest(near)) >= best.cost) continue;
        if (const double cost = voyage + gap_between(landings[from], landings[to]); cost < best.cost)
          best = {cost, from};
      }
    }
    const auto [to, passage] =
        *std::ranges::min_element(cut_off, {}, [](const auto& each) { return each.second.cost; });
    incoming.sea_lanes.insert(std::minmax(passage.from, to));
    notes.guessed("Sea lanes, with a port at each end, so that no region is cut off",
                  regions[passage.from].name + " to " + regions[to].name);
    reached = body_of[to];
    for (const int region : bodies[reached]) cut_off.erase(region);
  }
}

}  // namespace

void link_islands(IncomingMap& incoming, Notes& notes) {
  std::erase_if(incoming.sea_lanes,
                [&](const auto& lane) { return lane.first == lane.second || incoming.borders.contains(lane); });
  RegionPairs links = incoming.borders;
  links.insert(incoming.sea_lanes.begin(), incoming.sea_lanes.end());
  const auto bodies = bodies_of_land(count_of(incoming.regions), links);
  if (bodies.size() > 1) add_lanes(incoming, bodies, notes);
  for (const auto& [a, b] : incoming.sea_lanes) {
    for (const auto& [own, other] : {std::pair(a, b), std::pair(b, a)}) {
      Region& port = incoming.regions[own];
      port.port = true;
      if (!port.coast) port.coast = std::round(bearing_of(incoming.regions[other].at - port.at));
    }
  }
}

}  // namespace vedette::importing
