// The game itself, as kept beside the table: its turn, who has arrived, and the tally so far.
#pragma once

#include "battle/methods/mwan/arrivals.hpp"
#include "battle/model/encounter.hpp"
#include "battle/play/rules.hpp"
#include "battle/scoring/result.hpp"

namespace vedette {

struct Game {
  int turn = 0;  // 0 until it starts
  Script script;
  std::vector<mwan::ArrivalNews> news;
  Result tally;
  std::vector<int> disputes;  // the face that settled each

  bool operator==(const Game&) const = default;
};

// Makes the rolls up to the game's turn, and brings its script and news up to date. Gives the open question, if any.
std::optional<Prompt> run_game(Game& game, const Encounter& encounter, const Battlefield& field,
                               const BattleRules& rules, bool finish = false);

// Settles an argument with a d6, and gives who is right.
Role settle_dispute(Game& game, const Encounter& encounter, const BattleRules& rules);

}  // namespace vedette
