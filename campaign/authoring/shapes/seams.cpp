#include "campaign/authoring/shapes/seams.hpp"

#include <unordered_map>

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"
#include "campaign/model/rings.hpp"

namespace vedette {
namespace {

bool comes_before(Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }

std::int64_t key_of_square(std::int64_t column, std::int64_t row) { return (column * 4'000'000'000LL) + row; }
std::int64_t key_of_point(Point at) { return key_of_square(std::llround(at.x * 100), std::llround(at.y * 100)); }

// Keeps the old ring if too little is left of the new.
void replace_ring(Points& ring, Points fresh) {
  fresh = without_repeated_points(std::move(fresh));
  if (fresh.size() > 1 && fresh.front() == fresh.back()) fresh.pop_back();
  if (fresh.size() >= 3 && area(fresh) > area(ring) / 2) ring = std::move(fresh);
}

// The regions' corners, filed by the square of a grid that each lies in.
class CornerGrid {
 public:
  explicit CornerGrid(double side) : side_(side) {}

  void add(const Region& region) {
    for (const Points& ring : region.shape) {
      for (const Point at : ring) squares_[key_of_square(step(at.x), step(at.y))].emplace_back(at, &region);
    }
  }

  template <class Visit>
  void each_in(const Box& box, const Region& but, const Visit& visit) const {
    for (auto column = step(box.low.x); column <= step(box.high.x); ++column) {
      for (auto row = step(box.low.y); row <= step(box.high.y); ++row) {
        const auto square = squares_.find(key_of_square(column, row));
        if (square == squares_.end()) continue;
        for (const auto& [at, region] : square->second) {
          if (region != &but && box.holds(at)) visit(at);
        }
      }
    }
  }

 private:
  std::int64_t step(double value) const { return std::llround(value / side_); }

  double side_;
  std::unordered_map<std::int64_t, std::vector<std::pair<Point, const Region*>>> squares_;
};

// The points next to each point, along every outline that passes through it.
class Joints {
 public:
  explicit Joints(const std::vector<Region>& regions) {
    for (const Region& region : regions) {
      for (const Points& ring : region.shape) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
          const Point next = ring[(i + 1) % ring.size()];
          next_to_[key_of_point(ring[i])].push_back(next);
          next_to_[key_of_point(next)].push_back(ring[i]);
        }
      }
    }
  }

  bool is_shared(Point from, Point to) const { return std::ranges::count(next_to_.at(key_of_point(from)), to) > 1; }

  bool is_meeting(Point at) const {
    Points others = next_to_.at(key_of_point(at));
    std::ranges::sort(others, comes_before);
    return std::unique(others.begin(), others.end()) - others.begin() != 2;
  }

 private:
  std::unordered_map<std::int64_t, Points> next_to_;
};

double usual_step(const std::vector<Region>& regions) {
  double total = 0;
  double steps = 1;
  for (const Region& region : regions) {
    total += sum_of(region.shape, line_length);
    steps += sum_of(region.shape, count_of<Points>);
  }
  return total / steps;
}

// Other regions' corners that lie along the step, in order.
Points corners_along(Point from, Point to, const Region& own, const CornerGrid& grid, double tolerance) {
  const Point forward = unit(to - from);
  Points found;
  grid.each_in(bounds({from, to}).grown(tolerance), own, [&](Point at) {
    const double along = dot(at - from, forward);
    if (at != to && along > 0 && along < distance(from, to) && std::abs(cross(forward, at - from)) <= tolerance)
      found.push_back(at);
  });
  std::ranges::sort(found, {}, [&](Point at) { return std::tuple(dot(at - from, forward), at.x, at.y); });
  return found;
}

}  // namespace

bool weld_seams(std::vector<Region>& regions, double tolerance) {
  CornerGrid grid(std::max(4 * tolerance, 2 * usual_step(regions)));
  bool changed = false;
  for (Region& region : regions) {
    for (Points& ring : region.shape) {
      replace_ring(ring, mapped(ring, [&](Point own) {
                     std::optional<Point> nearest;
                     grid.each_in(Box{own, own}.grown(tolerance), region, [&](Point at) {
                       if (!nearest || distance(at, own) < distance(*nearest, own)) nearest = at;
                     });
                     changed = changed || nearest.value_or(own) != own;
                     return nearest.value_or(own);
                   }));
    }
    grid.add(region);
  }
  const Joints joints(regions);
  for (Region& region : regions) {
    for (Points& ring : region.shape) {
      Points fuller;
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point next = ring[(i + 1) % ring.size()];
        fuller.push_back(ring[i]);
        if (joints.is_shared(ring[i], next)) continue;
        for (const Point at : corners_along(ring[i], next, region, grid, tolerance)) {
          if (!has(ring, at)) fuller.push_back(at);
        }
      }
      replace_ring(ring, std::move(fuller));
    }
  }
  return changed;
}

void redraw_seams(std::vector<Region>& regions, const std::function<Points(const Points&)>& redraw) {
  const Joints joints(regions);
  const auto is_meeting = [&](Point at) { return joints.is_meeting(at); };
  // Both neighbours draw a seam from the same end, and so get the same line.
  const auto redrawn = [&](Points seam) {
    const bool backwards =
        std::lexicographical_compare(seam.rbegin(), seam.rend(), seam.begin(), seam.end(), comes_before);
    if (backwards) std::ranges::reverse(seam);
    seam = rounded(redraw(seam));
    if (backwards) std::ranges::reverse(seam);
    return seam;
  };
  for (Region& region : regions) {
    for (Points& ring : region.shape) {
      const auto meeting = std::ranges::find_if(ring, is_meeting);
      std::ranges::rotate(ring, meeting != ring.end() ? meeting : std::ranges::min_element(ring, comes_before));
      Points fresh;
      Points seam{ring.front()};
      for (std::size_t i = 1; i <= ring.size(); ++i) {
        seam.push_back(ring[i % ring.size()]);
        if (i < ring.size() && !is_meeting(ring[i])) continue;
        std::ranges::copy(redrawn(seam), std::back_inserter(fresh));
        seam = {seam.back()};
      }
      replace_ring(ring, std::move(fresh));
    }
  }
}

}  // namespace vedette
