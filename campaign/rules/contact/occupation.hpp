// Taking a region, how many it takes to do so, and how firmly it is held.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Whether these armies together are too few to take a region. An element is a body of troops, so an army of them is
// never a token.
template <class Armies = std::vector<const Army*>>
bool is_token(const CampaignRules& rules, const Armies& armies) {
  const auto has_elements = [](const Army* army) { return army->units.front().element.has_value(); };
  return sum_of(armies, &Army::figures) < rules.token_force_under && std::ranges::none_of(armies, has_elements);
}

// Armies that are alone in a region which is not their friends' take it, at a new stability plus `gain`. A token force,
// scouts and raiders do not. An ally's home goes back to him. Gives whether it changed hands.
bool occupy(Change& change, const std::vector<Army*>& present, Date day, int gain = 0);

// Within its limits, and on the record. `cause` is more facts for that.
void shift_stability(Change& change, const RegionId& region, int gain, Facts cause = {});

}  // namespace vedette
