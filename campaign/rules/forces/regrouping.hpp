// Splitting and merging armies.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// Takes fit figures out of the army: so many of each unit, and `men` besides. Refuses more than it has, none, or all.
// The part has no id or name yet.
Army draw_from(const World& world, Army& army, const std::map<std::string, int>& figures,
               const std::vector<std::string>& men = {});

// Takes `joining` off the map, and puts its units and leaders in the army.
void absorb(World& world, Army& army, const ArmyId& joining);

void carry_out(Change& change, const Split& command);
void carry_out(Change& change, const Merge& command);

}  // namespace vedette
