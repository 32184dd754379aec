#include "campaign/authoring/theatre/line_limits.hpp"

#include "base/progress.hpp"

namespace vedette {

// A sweep from west to east, which stops at the limit.
void LineLimits::count_crossings(const std::vector<Points>& rings) {
  struct Stretch {
    Point west;
    Point east;
    bool parts(const Stretch& other) const {
      return cross(east - west, other.west - west) * cross(east - west, other.east - west) < 0;
    }
  };
  std::vector<Stretch> stretches;
  for (const Points& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Point a = ring[i];
      const Point b = ring[(i + 1) % ring.size()];
      stretches.push_back(a.x < b.x ? Stretch{a, b} : Stretch{b, a});
    }
  }
  std::sort(stretches.begin(), stretches.end(), [](const Stretch& a, const Stretch& b) { return a.west.x < b.west.x; });
  for (auto one = stretches.begin(); one != stretches.end() && crossings.allows(crossings_); ++one) {
    checkpoint();
    for (auto other = one + 1; other != stretches.end() && other->west.x < one->east.x; ++other) {
      if (one->parts(*other) && other->parts(*one)) ++crossings_;
    }
  }
}

}  // namespace vedette
