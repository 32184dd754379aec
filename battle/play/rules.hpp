// All the numbers that a battle needs.
#pragma once

#include <any>
#include "battle/methods/mwan/rules.hpp"
#include "battle/model/element_rules.hpp"
#include "battle/model/glory_rules.hpp"
#include "battle/model/ground_rules.hpp"

namespace vedette {

// The geographies that suit some ground on the map. What a row leaves out matches anything.
struct GeographyFilter {
  std::optional<Ground> ground;
  std::optional<Hills> hills;
  std::optional<Woods> woods;
  std::vector<Geography> allowed;
};

struct BattleRules {
  GroundRules ground;
  mwan::Rules mwan;
  glory::Rules glory;
  std::vector<GeographyFilter> geography_filters;  // the first that matches applies
  double ravage_at_odds = 0;
  ElementRules elements;
  std::vector<std::any> of_methods;

  // The numbers that a method has read for itself.
  template <class Rules>
  const Rules& of() const {
    return std::any_cast<const Rules&>(
        *find_by(of_methods, [](const std::any& each) { return each.type() == typeid(Rules); }, true));
  }

  // `book` has a key for each file of data/rules.
  static BattleRules read(const Yaml& book);
};

}  // namespace vedette
