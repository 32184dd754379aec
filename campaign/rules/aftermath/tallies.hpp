// What a finished battle left of each army that fought it, worked out again from its result.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// What the day's fortune did to a native unit, beyond its losses.
struct Followers {
  int deserters = 0;
  int recruits = 0;
};

struct ArmyTally {
  ArmyId army;
  int brought = 0;                         // fit figures
  int left = 0;                            // before any recruits
  std::map<std::string, Followers> units;  // by their ids in the battle
};

std::vector<ArmyTally> tallies_after(const World& world, const Battle& battle, BattleSide role);

}  // namespace vedette
