#include "battle/play/game.hpp"

namespace vedette {
namespace {

Chance game_dice(const Encounter& encounter) {
  return Chance(encounter.seed).branch(encounter.identity).branch("game");
}

}  // namespace

std::optional<Prompt> run_game(Game& game, const Encounter& encounter, const Battlefield& field,
                               const BattleRules& rules, bool finish) {
  Runner dice(game_dice(encounter), game.script, finish);
  game.news.clear();
  auto prompt = dice.run([&] { mwan::roll_arrivals(dice, field, rules.mwan.arrivals, game.turn, game.news); });
  game.script = dice.script();
  return prompt;
}

Role settle_dispute(Game& game, const Encounter& encounter, const BattleRules& rules) {
  Chance die = game_dice(encounter).branch("dispute").branch(count_of(game.disputes));
  game.disputes.push_back(die.whole(d6.lowest, d6.highest()));
  return rules.mwan.dispute.at(game.disputes.back());
}

}  // namespace vedette
