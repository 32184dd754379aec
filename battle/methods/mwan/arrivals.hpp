// Reinforcements and flanking attacks, turn by turn through the game.
#pragma once

#include "base/dice/runner.hpp"
#include "battle/methods/mwan/rules.hpp"
#include "battle/model/battlefield.hpp"

namespace vedette::mwan {

// What happened on one turn to one group that was off the table.
struct ArrivalNews {
  int turn = 0;
  Role side = Role::colonial;
  std::vector<int> commands;
  bool flanking = false;
  bool entered = false;
  std::optional<Point> entry;  // none if anywhere along the side's edge will do
  std::string text;

  bool operator==(const ArrivalNews&) const = default;
};

// The highest face of a d6 that brings reinforcements on; 0 before they may roll.
int arrives_on(const ArrivalRule& rule, int turn);

// Rolls for every group on turns 1 to `last_turn`, adding to `news` as it goes.
void roll_arrivals(Runner& dice, const Battlefield& field, const ArrivalRule& rule, int last_turn,
                   std::vector<ArrivalNews>& news);

}  // namespace vedette::mwan
