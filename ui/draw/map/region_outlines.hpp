// The outlines of some of the map's regions, with who lies across each step of them. Cairo's time goes by the steps
// that it is given, and most are shared by two regions, so this gives only those that will show.
#pragma once

#include <functional>

#include "campaign/model/map.hpp"

namespace vedette {

class RegionOutlines {
 public:
  // The map must outlive it.
  RegionOutlines(const Map& map, const std::vector<int>& regions);

  // Each stretch once.
  std::vector<Points> borders() const;
  // The stretches that are shared by two such regions.
  std::vector<Points> seams(const std::function<bool(int, int)>& is_wanted) const;
  // For each of the groups 0 to `groups` - 1, the stretches that no two of its regions share. A region in none has -1.
  std::vector<std::vector<Points>> frontiers(int groups, const std::function<int(int region)>& group_of) const;
  // The same for one group, of rings.
  std::vector<Points> frontier(const std::function<bool(const Points&)>& is_within) const;

 private:
  struct Ring {
    const Points* points;
    int region;
  };
  template <class Test>
  std::vector<std::vector<Points>> stretches(int groups, const std::vector<int>& group_of_ring,
                                             const Test& shows) const;

  std::vector<Ring> rings_;
  std::vector<int> across_;  // for each step of each ring in turn, the other ring that has it; or -1
};

// A frontier's stretches, end to end.
std::vector<Points> joined_into_rings(const std::vector<Points>& frontier);

}  // namespace vedette
