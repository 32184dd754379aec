// What each side can see of the others.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Has every side look about it, and note the enemies in sight. What it no longer sees keeps its old date.
void observe(Change& change);

// For each region that can be seen, how far out an estimate there may be.
using Sight = std::map<int, double>;
Sight sight_of(const World& world, const std::vector<const Army*>& armies);
// What these armies of the side or its allies see, the umpire's phantoms among the rest. None has a number or a date.
std::vector<Sighting> enemies_in_sight(const World& world, const SideId& side, const std::vector<const Army*>& armies,
                                       const Sight& sight, Date today);
// In place of any earlier sighting of that army.
void enter_sighting(std::vector<Sighting>& known, int& forces_seen, Sighting seen, Date day);
bool is_in_elements(const World& world, const Sighting& seen);
// Those of the event that tells of it.
Facts sighting_facts(const World& world, const Sighting& seen);

// A count as it is reported: out by up to `error` either way, and rounded.
int estimate_of(int figures, double error, Chance chance);

// With the region itself.
std::set<int> regions_within(const Map& map, int region, int borders);

}  // namespace vedette
