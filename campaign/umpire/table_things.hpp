// What the umpire can take hold of on a table: a feature, a unit, or a side's starting ground.
#pragma once

#include "battle/model/battlefield.hpp"

namespace vedette {

struct TableThing {
  enum class Sort { feature, unit, start };
  Sort sort = Sort::feature;
  std::string id;  // a feature's number, a unit's id, or start-1
  std::string name;
  Points points;     // none for a unit that is not on the table
  double width = 0;  // of a line
  BattleSide side = BattleSide::first;
  int number = 0;  // a feature's id, or the place of a start among the marks
};

std::vector<TableThing> things_on(const Battlefield& field);
// By its id or its name. Refuses any other.
TableThing thing_on(const Battlefield& field, std::string_view what);
// The one that a click there means: the smallest, and a whole village before its houses unless that is `held`.
std::optional<TableThing> thing_at(const Battlefield& field, Point at, double reach, const std::string& held);

// The kinds that can be added: those of features, `unit` and `start`.
std::vector<Named> kinds_to_add();

}  // namespace vedette
