// Dealing the app's army into blinds, or under HOTT deploying it.
#pragma once

#include "battle/solo/position.hpp"

namespace vedette::solo {

// What the campaign knows of the side that the app is to play.
struct Opponent {
  BattleSide side = BattleSide::second;
  std::string habit;  // none for the usual
  Temperament temperament = Temperament::steady;
  bool has_blinds = true;
  int foreknown = 0;  // groups that the player's intelligence has found

  bool operator==(const Opponent&) const = default;
};

// The players' own, or else the rules' for a table of this size.
double move_on(const Battlefield& field, const Encounter& encounter, const Rules& rules);

// Gives the field its `solo`. Until the set-up is finished, that only keeps the enemy's secrets.
// The blinds and their places are settled before what is under them, and so say nothing of it.
void deal(Battlefield& field, Game& game, const Encounter& encounter, const BattleRules& rules,
          const Opponent& opponent);

}  // namespace vedette::solo
