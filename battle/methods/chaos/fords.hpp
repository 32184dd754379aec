// The ford or bridge that every river gets, and the one more that each player may try for.
#pragma once

#include "battle/methods/chaos/river_course.hpp"
#include "battle/model/setup.hpp"

namespace vedette::chaos {

struct LaidRiver {
  int id = 0;
  Points course;  // from end to end, through the middle of any island
  double width = 0;
  std::vector<Island> islands;
};

// `player` laid the river, and is the first to try for another crossing. What has been `answered` is not asked again.
void place_crossings(Setup& setup, const LaidRiver& river, BattleSide player, std::span<const Answer> answered = {});

}  // namespace vedette::chaos
