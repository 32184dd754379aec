// Putting right whatever refers to a region that is leaving the map.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette::editing {

// What was there passes to `heir`. Refuses if a battle or a tour is tied to it, or an army with no heir to go to.
void forget_region(Change& change, const RegionId& gone, const RegionId& heir);

}  // namespace vedette::editing
