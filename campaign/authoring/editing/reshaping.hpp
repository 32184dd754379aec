// A map whose ground is changing hands. When that is done, everything that rests on the shapes is put right at once.
#pragma once

#include "campaign/authoring/shapes/borders.hpp"
#include "campaign/model/change.hpp"

namespace vedette::editing {

// Regions are known by their index, which holds until `finish`.
class ReshapedMap {
 public:
  explicit ReshapedMap(const Map& map);

  const Region& region(int index) const { return survey_.regions[index]; }
  Region& region(int index) { return survey_.regions[index]; }
  Shape ground_of(int index) const { return Shape::rings(region(index).shape); }
  const Shape& waters() const { return waters_; }
  std::vector<int> regions_meeting(const Box& box) const;

  int add(Region region);
  void give(int index, const Shape& ground);
  void take(int index, const Shape& ground);
  // From whoever has it.
  void hand_over(const Shape& ground, int to);
  // A region that is wholly drowned is removed.
  void flood(const Points& shore);
  void merge(int kept, int joining);
  void remove(int index);

  // Refuses if a region that is to stay has no ground left.
  void finish(Change& change);

 private:
  void set_ground(int index, const Shape& ground);
  void mend_seams();
  void mend_places();
  void mend_routes();
  void mend_borders();

  const Map& old_;
  Survey survey_;
  Shape waters_;
  std::vector<bool> changed_;
  std::map<RegionId, RegionId> heirs_;  // of each region that goes; none if its ground goes too
};

}  // namespace vedette::editing
