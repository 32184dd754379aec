// Who is on the table and when, and how the app's units are made up into groups.
#pragma once

#include "battle/solo/position.hpp"

namespace vedette::solo {

struct Arrival {
  int turn = 0;  // 0 if it is there at the start
  std::optional<Point> entry;
  bool may_fight = true;  // on that turn
};

// None while it is still to be rolled for.
std::optional<Arrival> arrival_of(const Battlefield& field, BattleSide side, const Troops& unit);
std::vector<Troops> there_at_the_start(const Battlefield& field, BattleSide side);

// Like with like. There are `most` groups, or one for each unit if that is fewer.
std::vector<std::vector<Troops>> grouped(const std::vector<Troops>& units, int most);

// Gives a group or a marker to each unit whose turn has come, and takes out those that the umpire has taken away.
// The new groups are still `to_come`.
void muster_latecomers(Position& position);

}  // namespace vedette::solo
