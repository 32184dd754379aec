// The figures that a club owns for one side.
#pragma once

#include "battle/model/forces.hpp"

namespace vedette {

inline constexpr int most_owned = 100'000;

struct Owned {
  UnitType type = UnitType::infantry;
  int figures = 0;
  int unit = 0;  // the club's usual size of one

  bool operator==(const Owned&) const = default;
  FIELDS(type, figures, unit)

  int units() const { return figures / unit; }
};

// In order of type, with each once. A side that has none listed is taken to own whatever it needs.
using Collection = std::vector<Owned>;

// In place of what it had of that type; no figures takes the type out. Refuses too few for one unit.
void set_owned(Collection& collection, const Owned& owned);
// `{infantry: {figures: 80, unit: 20}}`. Its refusals give the line.
Collection read_collection(const Yaml& entry);

}  // namespace vedette
