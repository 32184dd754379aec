// The pieces of land that water cuts the table into, in groups that crossings join.
#pragma once

#include "battle/model/battlefield.hpp"

namespace vedette {

class Banks {
 public:
  // `barriers` are the watercourses that cannot be waded. The sea, ponds and heavy forest bar the way as well.
  Banks(const Battlefield& field, const std::vector<Feature>& barriers);

  std::optional<int> group_under(Point point) const;  // none where troops cannot stand
  int group_nearest(Point point) const;

  void join(int group, int other);
  void join_by(const Feature& crossing);

 private:
  std::vector<Shape> land_;
  std::vector<int> group_;
};

}  // namespace vedette
