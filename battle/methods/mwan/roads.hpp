// MWAN's roads: every village linked, and a road off each player's side.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

void lay_roads(Setup& setup);

// Where a road leaves by the side's own edge, if one does.
std::optional<Point> road_exit_of(const Battlefield& field, BattleSide side);

}  // namespace vedette::mwan
