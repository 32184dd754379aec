#include "ui/draw/map/region_outlines.hpp"

#include <bit>
#include <map>

namespace vedette {
namespace {

// Points within a few metres have the same. The odd fraction keeps round numbers away from where it changes.
std::uint64_t key_of_place(Point at) {
  const auto whole = [](double km) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>((km * 50) + 1e9 + 0.63));
  };
  return (whole(at.x) << 32U) + whole(at.y);
}

}  // namespace

RegionOutlines::RegionOutlines(const Map& map, const std::vector<int>& regions) {
  std::size_t steps = 0;
  for (const int region : regions) {
    for (const Points& ring : map.regions()[region].shape) {
      rings_.push_back({&ring, region});
      steps += ring.size();
    }
  }
  across_.assign(steps, -1);
  // Steps by their middles, in an open table, as a standard one would allocate for each of hundreds of thousands.
  struct Step {
    std::uint64_t middle = 0;
    int number = -1;
    int ring = 0;
  };
  std::vector<Step> seen(std::bit_ceil(steps + 1));
  int number = 0;
  for (int ring = 0; ring < count_of(rings_); ++ring) {
    const Points& points = *rings_[ring].points;
    for (std::size_t i = 0; i < points.size(); ++i, ++number) {
      const std::uint64_t middle = key_of_place(between(points[i], points[i + 1 < points.size() ? i + 1 : 0]));
      std::size_t slot = (middle * 0x9e3779b97f4a7c15) >> 32U;
      for (slot &= seen.size() - 1; seen[slot].number >= 0 && seen[slot].middle != middle;)
        slot = (slot + 1) & (seen.size() - 1);
      if (seen[slot].number >= 0) {
        across_[number] = seen[slot].ring;
        across_[seen[slot].number] = ring;
      }
      seen[slot] = {middle, number, ring};
    }
  }
}

template <class Test>
std::vector<std::vector<Points>> RegionOutlines::stretches(int groups, const std::vector<int>& group_of_ring,
                                                           const Test& shows) const {
  std::vector<std::vector<Points>> found(groups);
  std::size_t first = 0;
  for (int ring = 0; ring < count_of(rings_); first += rings_[ring++].points->size()) {
    if (group_of_ring[ring] < 0) continue;
    const Points& points = *rings_[ring].points;
    std::vector<Points>& lines = found[group_of_ring[ring]];
    for (std::size_t i = 0; i < points.size(); ++i) {
      if (!shows(ring, across_[first + i])) continue;
      if (lines.empty() || lines.back().back() != points[i]) lines.push_back({points[i]});
      lines.back().push_back(points[(i + 1) % points.size()]);
    }
  }
  return found;
}

std::vector<Points> RegionOutlines::borders() const {
  return std::move(stretches(1, std::vector<int>(rings_.size()), std::greater_equal<>()).front());
}

std::vector<Points> RegionOutlines::seams(const std::function<bool(int, int)>& is_wanted) const {
  const auto shows = [&](int ring, int other) {
    return ring < other && is_wanted(rings_[ring].region, rings_[other].region);
  };
  return std::move(stretches(1, std::vector<int>(rings_.size()), shows).front());
}

std::vector<std::vector<Points>> RegionOutlines::frontiers(int groups, const std::function<int(int)>& group_of) const {
  const auto group = mapped(rings_, [&](const Ring& ring) { return group_of(ring.region); });
  return stretches(groups, group, [&](int ring, int other) { return other < 0 || group[ring] != group[other]; });
}

std::vector<Points> RegionOutlines::frontier(const std::function<bool(const Points&)>& is_within) const {
  const auto group = mapped(rings_, [&](const Ring& ring) { return is_within(*ring.points) ? 0 : -1; });
  return std::move(
      stretches(1, group, [&](int /*unused*/, int other) { return other < 0 || group[other] < 0; }).front());
}

// An even number of ends meet at each point, so a walk can stop only where it began.
std::vector<Points> joined_into_rings(const std::vector<Points>& frontier) {
  std::multimap<std::uint64_t, std::size_t> ends;
  for (std::size_t i = 0; i < frontier.size(); ++i) {
    for (const Point end : {frontier[i].front(), frontier[i].back()}) ends.emplace(key_of_place(end), i);
  }
  std::vector<bool> is_used(frontier.size());
  std::vector<Points> rings;
  for (std::size_t first = 0; first < frontier.size(); ++first) {
    if (is_used[first]) continue;
    is_used[first] = true;
    Points& ring = rings.emplace_back(frontier[first]);
    for (auto at = key_of_place(ring.back()); at != key_of_place(ring.front()); at = key_of_place(ring.back())) {
      const auto [from, to] = ends.equal_range(at);
      const auto next = std::find_if(from, to, [&](const auto& end) { return !is_used[end.second]; });
      if (next == to) break;
      is_used[next->second] = true;
      const Points& line = frontier[next->second];
      if (key_of_place(line.front()) == at) {
        ring.insert(ring.end(), line.begin() + 1, line.end());
      } else {
        ring.insert(ring.end(), line.rbegin() + 1, line.rend());
      }
    }
  }
  return rings;
}

}  // namespace vedette
