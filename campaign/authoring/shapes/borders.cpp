#include "campaign/authoring/shapes/borders.hpp"

#include <numeric>

#include "base/geometry/lines.hpp"
#include "campaign/authoring/shapes/clusters.hpp"
#include "campaign/model/rings.hpp"

namespace vedette {
namespace {

// Published maps have gaps and overlaps of a thousandth of a degree, which is up to this many kilometres.
constexpr double survey_error = 0.16;
// Two outlines that only meet at a corner run close for a few tolerances, and a border is longer.
constexpr double tolerances_in_a_border = 6;

// A few steps of an outline, so that those far from a border are passed over together.
struct OutlineStretch {
  Points points;
  Box box;
};

std::vector<OutlineStretch> stretches_of(const Region& region) {
  constexpr int steps = 16;
  std::vector<OutlineStretch> stretches;
  for (const Points& open : region.shape) {
    const Points ring = closed(open);
    for (int first = 0; first + 1 < count_of(ring); first += steps) {
      const Points points(ring.begin() + first, ring.begin() + std::min(first + steps + 1, count_of(ring)));
      stretches.push_back({points, bounds(points)});
    }
  }
  return stretches;
}

struct Closeness {
  double length = 0;  // of one outline that lies beside the other
  bool crosses = false;
};

using Shares = std::pair<double, double>;  // of a step, from and to

// Narrows `part` to where a value that goes evenly from `start` to `end` is between `low` and `high`.
void narrow_to(Shares& part, double start, double end, double low, double high) {
  if (start == end) {
    if (start < low || start > high) part = {1, 0};
    return;
  }
  const double enters = (low - start) / (end - start);
  const double leaves = (high - start) / (end - start);
  part = {std::max(part.first, std::min(enters, leaves)), std::min(part.second, std::max(enters, leaves))};
}

void measure_step(Point from, Point to, const std::vector<const OutlineStretch*>& others, double tolerance,
                  Closeness& closeness) {
  constexpr double hair = 1e-6;
  std::vector<Shares> parts;
  for (const OutlineStretch* other : others) {
    for (std::size_t i = 1; i < other->points.size(); ++i) {
      const Point start = other->points[i - 1];
      const double span = distance(start, other->points[i]);
      if (span == 0) continue;
      const Point forward = (other->points[i] - start) * (1 / span);
      const double from_aside = cross(forward, from - start);
      const double to_aside = cross(forward, to - start);
      Shares part{0, 1};
      narrow_to(part, from_aside, to_aside, -tolerance, tolerance);
      narrow_to(part, dot(forward, from - start), dot(forward, to - start), 0, span);
      if (part.first >= part.second) continue;
      parts.push_back(part);
      if (std::min(from_aside, to_aside) < -hair && std::max(from_aside, to_aside) > hair) closeness.crosses = true;
    }
  }
  std::ranges::sort(parts);
  double reached = 0;
  for (const auto& [first, last] : parts) {
    closeness.length += std::max(0.0, last - std::max(first, reached)) * distance(from, to);
    reached = std::max(reached, last);
  }
}

// It stops measuring once there is enough for a border.
Closeness closeness_of(const std::vector<OutlineStretch>& own, const std::vector<OutlineStretch>& others,
                       double tolerance) {
  Closeness closeness;
  for (const OutlineStretch& stretch : own) {
    const Box reach = stretch.box.grown(tolerance);
    std::vector<const OutlineStretch*> near;
    for (const OutlineStretch& other : others) {
      if (reach.meets(other.box)) near.push_back(&other);
    }
    for (std::size_t i = 1; i < stretch.points.size() && !near.empty(); ++i) {
      measure_step(stretch.points[i - 1], stretch.points[i], near, tolerance, closeness);
      if (closeness.length > tolerances_in_a_border * tolerance) return closeness;
    }
  }
  return closeness;
}

class BorderFinder {
 public:
  explicit BorderFinder(const std::vector<Region>& regions) : regions_(regions), stretches_(regions.size()) {
    for (const Region& region : regions) {
      double largest = 0;
      for (const Points& ring : region.shape) largest = std::max(largest, area(ring));
      sizes_.push_back(std::sqrt(largest));
      reaches_.push_back(bounds_of_rings(region.shape).grown(std::max(survey_error, sizes_.back() * drawing_error)));
    }
  }

  const Box& reach(int region) const { return reaches_[region]; }

  // The fine tolerance finds a short border that is drawn well, and the coarse a long one that is drawn badly.
  bool touch(int a, int b) {
    if (sizes_[a] == 0 || sizes_[b] == 0) return false;
    const double most = std::max(0.015, std::min(sizes_[a], sizes_[b]) * 0.02);
    const double fine = std::min(survey_error, most);
    const double coarse = std::clamp(std::max(sizes_[a], sizes_[b]) * drawing_error, fine, most);
    Closeness closeness = closeness_of(stretches(a), stretches(b), fine);
    if (closeness.length > tolerances_in_a_border * fine) return true;
    if (coarse > fine) closeness = closeness_of(stretches(a), stretches(b), coarse);
    if (closeness.length > tolerances_in_a_border * coarse) return true;
    if (!closeness.crosses && !has_part_inside(a, b) && !has_part_inside(b, a)) return false;
    // One is drawn over the other.
    const Shape overlap = Shape::rings(regions_[a].shape).within(Shape::rings(regions_[b].shape));
    return overlap.area() > 0 && overlap.length() > 2 * tolerances_in_a_border * coarse;
  }

 private:
  static constexpr double drawing_error = 0.002;  // of a region's breadth

  const std::vector<OutlineStretch>& stretches(int region) {
    if (stretches_[region].empty()) stretches_[region] = stretches_of(regions_[region]);
    return stretches_[region];
  }

  bool has_part_inside(int inner, int outer) const {
    return std::ranges::any_of(regions_[inner].shape, [&](const Points& part) {
      return !part.empty() && reaches_[outer].holds(bounds(part)) && rings_enclose(regions_[outer].shape, part.front());
    });
  }

  const std::vector<Region>& regions_;
  std::vector<std::vector<OutlineStretch>> stretches_;
  std::vector<double> sizes_;
  std::vector<Box> reaches_;
};

}  // namespace

// Drawn shapes seldom meet exactly, so a border is a length of one outline that runs close to the other.
RegionPairs touching_regions(const std::vector<Region>& regions, const std::vector<bool>& wanted) {
  BorderFinder finder(regions);
  std::vector<int> from_west(regions.size());
  std::iota(from_west.begin(), from_west.end(), 0);
  std::ranges::sort(from_west, {}, [&](int region) { return finder.reach(region).low.x; });
  RegionPairs pairs;
  for (auto a = from_west.begin(); a != from_west.end(); ++a) {
    const Box& reach = finder.reach(*a);
    for (auto b = a + 1; b != from_west.end() && finder.reach(*b).low.x <= reach.high.x; ++b) {
      if (!reach.meets(finder.reach(*b)) || (!wanted[*a] && !wanted[*b])) continue;
      const auto [low, high] = std::minmax(*a, *b);
      if (finder.touch(low, high)) pairs.emplace(low, high);
    }
  }
  return pairs;
}

RegionPairs touching_over_the_edge(const std::vector<Region>& regions, const Projection& projection) {
  const double span = projection.round_the_world();
  const auto boxes = mapped(regions, [](const Region& region) { return bounds_of_rings(region.shape); });
  const double west = std::ranges::min(mapped(boxes, [](const Box& box) { return box.low.x; }));
  const double east = std::ranges::max(mapped(boxes, [](const Box& box) { return box.high.x; }));
  // The far east, and beside it the far west brought round.
  std::vector<Region> edges;
  std::vector<int> originals;
  std::vector<bool> brought_round;
  for (int region = 0; region < count_of(regions); ++region) {
    for (const bool round : {false, true}) {
      if ((round ? east - boxes[region].low.x : boxes[region].high.x - west) < span - 1) continue;
      const auto shift = [&](const Points& ring) { return moved(ring, {round ? span : 0, 0}); };
      edges.push_back({.shape = mapped(regions[region].shape, shift)});
      originals.push_back(region);
      brought_round.push_back(round);
    }
  }
  RegionPairs pairs;
  for (const auto& [a, b] : touching_regions(edges, brought_round)) {
    if (originals[a] != originals[b]) pairs.insert(std::minmax(originals[a], originals[b]));
  }
  return pairs;
}

std::vector<std::vector<int>> bodies_of_land(int regions, const RegionPairs& links) {
  std::vector<std::vector<int>> next_to(regions);
  for (const auto& [a, b] : links) {
    next_to[a].push_back(b);
    next_to[b].push_back(a);
  }
  return clusters(
      regions, [&](int region) -> const auto& { return next_to[region]; }, [](int /*unused*/) { return true; });
}

std::vector<Shape> waters_of(const std::vector<Sea>& seas) {
  return mapped(seas, [](const Sea& sea) { return Shape::rings({sea.shape}); });
}

std::optional<double> coast_bearing(const Region& region, const std::vector<Shape>& waters) {
  std::optional<double> bearing;
  const Shape about = Shape::outline(bounds(region.shape.front()).grown(0.2).corners());
  for (const Shape& sea : waters) {
    // A distance is measured from every corner to every other, so the rest of a long coast is cut away first.
    const Shape near = sea.within(about);
    if (near.empty() || near.distance(Shape::outline(region.shape.front())) > 0.1) continue;
    // Towards the bulk of the water nearby, as the nearest point may be up a creek.
    const Shape place = Shape::point(region.at);
    const Shape offshore = sea.within(place.grown(sea.distance(place) + (0.5 * std::sqrt(area(region.shape.front())))));
    if (!offshore.empty()) bearing = std::round(bearing_of(centre_of(offshore.all_rings().front()) - region.at));
  }
  return bearing;
}

Point middle_of(const Shape& shape) {
  const Shape largest = shape.pieces().at(0);
  const Point centre = centre_of(largest.all_rings().front());
  return rounded({largest.covers(Shape::point(centre)) ? centre : largest.inner_point()}).front();
}

double usual_breadth(const std::vector<Region>& regions) {
  auto areas = mapped(regions, [](const Region& region) { return area(region.shape.front()); });
  std::ranges::sort(areas);
  return std::max(0.1, std::sqrt(areas[areas.size() / 2]));
}

double usual_length(const Survey& survey, const Region& a, const Region& b) {
  return std::max(0.01, std::round(length(survey.way_between(a, b)) * 100) / 100);
}

}  // namespace vedette
