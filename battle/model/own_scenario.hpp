// What the umpire has written for a battle. Whatever is empty is as Vedette drafts it.
#pragma once

#include "base/fields.hpp"
#include "battle/model/sides.hpp"

namespace vedette {

struct OwnScenario {
  std::string title;
  std::string story;
  PerSide<std::string> missions;
  std::string special;
  int turns = 0;

  bool operator==(const OwnScenario&) const = default;
  FIELDS(title, story, missions, special, turns)

  // Whether either side is still asked what the draft asks of it.
  bool keeps_a_task() const { return missions.first.empty() || missions.second.empty(); }
  // Vedette cannot tell whether such a mission was done, so only the points or the umpire can give the verdict.
  bool has_missions() const { return !missions.first.empty() || !missions.second.empty(); }
};

}  // namespace vedette
