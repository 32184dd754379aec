// Making a force up from the figures that the club owns, in whole units of its usual size.
#pragma once

#include "battle/model/collection.hpp"
#include "battle/model/rules.hpp"

namespace vedette {

// The least scale, from `scale` up, at which the collection has enough for those of the force whom the enemy knows of.
// Where no scale would do, it is the one past which nothing more is gained.
double scale_to_fit(const Force& force, const Collection& owned, const BriefingRules& rules, double scale);

// Fields the contingents that are `wanted` at this scale, from what the rest have left of the collection. A unit that
// is too small to be one of the club's is joined to another of its army and type.
void field_from(const Collection& owned, const BriefingRules& rules, double scale, Force& force,
                const std::function<bool(const Contingent&)>& wanted);

}  // namespace vedette
