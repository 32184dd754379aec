// GLORY's major terrain features: rolled in turn, native first, each placed by whoever rolled it.
#pragma once

#include "battle/ground/limits.hpp"
#include "battle/model/setup.hpp"

namespace vedette::glory {

void place_major_features(Setup& setup, const LimitsByKind& limits_for);

// Lays a road through the town or village, unless one runs there already.
void bring_road_to(Setup& setup, BattleSide side, int settlement);

// Puts buildings at each junction that this road has made.
void build_at_junctions(Setup& setup, int road);

}  // namespace vedette::glory
