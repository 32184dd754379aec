// How the automatic player finds a place for a piece: the legal one that he likes best.
#pragma once

#include "base/dice/chance.hpp"
#include "battle/ground/limits.hpp"

namespace vedette {

// How much he likes a piece centred on a point. Differences under 1 are often outweighed by whim.
using Liking = std::function<double(Point)>;

struct Wish {
  Liking liking;    // none: wherever such a piece would lie in real country
  int company = 1;  // how many pieces must share the zone; the more, the smaller and the tighter
};

// Shrinks the piece to the least size allowed before giving up. No points if there is no room even then.
// A piece that has points already keeps its shape.
Points find_site(const Battlefield& field, const Feature& piece, const Limits& limits, const Wish& wish, double grain,
                 Chance& chance);

// From 1 at the nearest feature that passes `test`, down to 0 at `reach` from it.
double nearness(const Battlefield& field, Point point, double reach, const std::function<bool(const Feature&)>& test);

// From 1 at `share` of the way across the table from the side's own edge, down to -1 and below elsewhere.
double at_depth(const Battlefield& field, BattleSide side, Point point, double share);

// Hills run in ridges, woods and fields keep to water, and settlements sit on roads.
double natural_liking(const Battlefield& field, Kind kind, Point point);

}  // namespace vedette
