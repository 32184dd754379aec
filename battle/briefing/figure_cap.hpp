// Scaling two armies down to the figures that a side may put on the table.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

// If either force is over the cap, or has a collection, scales both alike and briefs the scale. Call it once the odds
// are known. Every unit keeps a figure, and its `per_element` makes the whole of it on the table the whole of it in the
// army.
void cap_figures(Setup& setup);
// Those that are `wanted`, at a scale that is settled.
void scale_contingents(Force& force, double scale, const Collection& owned, const BriefingRules& rules,
                       const std::function<bool(const Contingent&)>& wanted);

// The points of the force as it was before any cap, on figures or on AP.
double uncapped_worth(const Force& force);

}  // namespace vedette
