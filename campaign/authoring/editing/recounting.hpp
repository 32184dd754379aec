// Changing what a campaign counts in: figures, bases or units.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette::editing {

// Brings every army from how it was counted `before` to how the world's rules now say. Each unit keeps its points.
// Refuses while a battle is open, or anybody is followed by name. The caller balances the ledgers.
void recount(World& world, const CountingRules& before);

}  // namespace vedette::editing
