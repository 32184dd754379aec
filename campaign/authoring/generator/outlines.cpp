#include "campaign/authoring/generator/outlines.hpp"

#include "base/geometry/lines.hpp"
#include "campaign/authoring/generator/lattice.hpp"
#include "campaign/authoring/shapes/shaping.hpp"

namespace vedette::generation {
namespace {

// Finer would only lengthen the theatre file.
Point to_tenths(Point at) { return {std::round(at.x * 10) / 10, std::round(at.y * 10) / 10}; }

struct Landmark {
  Point at;
  int facing = 0;  // the part on the other side
  bool corner = false;
};
using Walk = std::vector<Landmark>;

// Once round a part, from one side of one of its cells. The parts on either hand find the very same points.
Walk walk_round(const Lattice& lattice, int cell, int side, std::vector<std::array<bool, 6>>& walked) {
  Walk walk;
  while (!std::exchange(walked[cell][side], true)) {
    const auto around = lattice.around(cell);
    const int across = around[side];
    const int ahead = around[(side + 1) % 6];
    walk.push_back({to_tenths((lattice.at[cell] + lattice.at[across]) * 0.5), lattice.part[across]});
    if (lattice.part[ahead] == lattice.part[cell]) {
      cell = ahead;
      side = (side + 5) % 6;
      continue;
    }
    if (lattice.part[ahead] != lattice.part[across]) {
      std::array three{cell, across, ahead};
      std::ranges::sort(three);
      const Point sum = sum_of(three, [&](int each) { return lattice.at[each]; });
      walk.push_back({to_tenths(sum * (1.0 / 3)), lattice.part[across], true});
    }
    side = (side + 1) % 6;
  }
  return walk;
}

void note_neighbours(const Walk& walk, RegionDetail& detail) {
  for (const Landmark& mark : walk) {
    if (mark.facing == Lattice::sea && !mark.corner) detail.shore.push_back(mark.at);
    if (mark.facing < 0 || has(detail.neighbours, mark.facing)) continue;
    const Walk border =
        filtered(walk, [&](const Landmark& each) { return each.facing == mark.facing && !each.corner; });
    const Point centre = sum_of(border, &Landmark::at) * (1.0 / count_of(border));
    detail.neighbours.push_back(mark.facing);
    detail.gates.push_back(
        std::ranges::min(border, {}, [&](const Landmark& each) { return distance(each.at, centre); }).at);
  }
}

// Where the cells end, the mainland's coasts run on and the sea closes far out of sight.
Points whole_shore(Walk walk, const Box& frame) {
  const auto is_outermost = [](const Landmark& mark) { return mark.facing == Lattice::rim; };
  const auto landfall = std::ranges::adjacent_find(
      walk, [&](const Landmark& a, const Landmark& b) { return is_outermost(a) && !is_outermost(b); });
  if (landfall != walk.end()) std::ranges::rotate(walk, landfall + 1);
  std::erase_if(walk, is_outermost);
  Points shore = mapped(walk, &Landmark::at);

  const Point centre = frame.centre();
  const double far = 3 * frame.width();
  const auto run_on = [&](Point end) {
    Points coast = roughened(resampled({end, centre + unit(end - centre) * (0.9 * far)}, far / 24), 0.2, far / 150);
    // The last stretch is straight, or a cape might cross the line that closes the sea.
    coast.push_back(centre + unit(end - centre) * far);
    return coast;
  };
  const Points outward = run_on(shore.back());
  const Points inward = run_on(shore.front());
  shore.insert(shore.end(), outward.begin() + 1, outward.end());
  const Point seaward = unit(centre - between(outward.back(), inward.back())) * far;
  const Point abeam = left_of(seaward) * (dot(left_of(seaward), outward.back() - inward.back()) > 0 ? 1 : -1);
  for (const Point corner : {abeam, seaward, abeam * -1}) shore.push_back(centre + corner);
  shore.insert(shore.end(), inward.rbegin(), inward.rend() - 1);
  return mapped(shore, to_tenths);
}

Points find_open_water(const Lattice& lattice, const WorldSketch& sketch) {
  const Box extent = sketch.extent.grown(sketch.spacing / 3);
  const Points capes = Shape::line(mapped(sketch.survey.regions, &Region::at)).hull().all_rings().front();
  std::vector<int> shallows;
  std::vector<int> in_sight;
  const Point margin{0.07 * extent.width(), 0};  // for the length of a name
  const Box sight{extent.low + margin, extent.high - margin};
  const auto is_dry = [&](int cell) { return lattice.part[cell] >= 0 || lattice.part[cell] == Lattice::beyond; };
  for (int cell = 0; cell < lattice.size(); ++cell) {
    if (lattice.part[cell] != Lattice::sea) continue;
    if (std::ranges::any_of(lattice.around(cell), is_dry)) shallows.push_back(cell);
    if (sight.holds(lattice.at[cell])) in_sight.push_back(cell);
  }
  // A name needs more room along it than above it.
  const Flood depth = lattice.flood_from(
      shallows,
      [&](int cell) { return lattice.part[cell] == Lattice::sea && sight.grown(margin.x * 2).holds(lattice.at[cell]); },
      [&](int from, int to) {
        const Point way = lattice.at[to] - lattice.at[from];
        return length({way.x * 0.3, way.y});
      });
  std::erase_if(in_sight, [&](int cell) { return depth.cost[cell] < 0.035 * extent.width(); });
  Points open_water;
  for (const int cell : best_first(in_sight, [&](int each) { return depth.cost[each]; })) {
    const auto crowds_it = [&](Point other) { return distance(other, lattice.at[cell]) < 0.3 * extent.width(); };
    if (open_water.empty() || (encloses(capes, lattice.at[cell]) && std::ranges::none_of(open_water, crowds_it)))
      open_water.push_back(to_tenths(lattice.at[cell]));
  }
  return open_water;
}

}  // namespace

WorldSketch outline_regions(int regions, double spacing, const Chance& chance) {
  const auto land = raise_land(regions, spacing, chance);
  const Lattice& lattice = land.first;
  WorldSketch sketch{.details = std::vector<RegionDetail>(regions), .spacing = spacing};
  sketch.survey.regions = mapped(land.second, [&](int heart) { return Region{.at = to_tenths(lattice.at[heart])}; });
  sketch.extent = bounds(mapped(sketch.survey.regions, &Region::at));

  // Starting from the south-west side of its lowest cell, the first walk round a part is its outside.
  std::vector<std::array<bool, 6>> walked(lattice.size());
  for (int cell = 0; cell < lattice.size(); ++cell) {
    const int part = lattice.part[cell];
    if (part < Lattice::sea) continue;
    for (const int side : {4, 5, 0, 1, 2, 3}) {
      if (walked[cell][side] || lattice.part[lattice.around(cell)[side]] == part) continue;
      Walk walk = walk_round(lattice, cell, side, walked);
      if (part == Lattice::sea) {
        sketch.survey.seas.push_back({.shape = whole_shore(std::move(walk), bounds(lattice.at))});
      } else {
        sketch.region(part).shape.push_back(mapped(walk, &Landmark::at));
        note_neighbours(walk, sketch.details[part]);
      }
    }
  }
  for (int i = 0; i < regions; ++i) {
    const Points& shore = sketch.details[i].shore;
    if (shore.empty()) continue;
    const Point seaward = sum_of(shore, [&](Point each) { return unit(each - sketch.at(i)); });
    sketch.region(i).coast = std::lround(bearing_of(seaward)) % 360;
  }
  sketch.open_water = find_open_water(lattice, sketch);
  return sketch;
}

}  // namespace vedette::generation
