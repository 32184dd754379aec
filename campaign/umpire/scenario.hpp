// The umpire's own words for a battle.
#pragma once

#include "campaign/umpire/battle_edits.hpp"

namespace vedette {

// What he has written, which is empty wherever Vedette's draft stands.
std::vector<Property> scenario_properties(Battle battle);
Deed make(Change& change, Battle& battle, const WriteScenario& edit);

}  // namespace vedette
