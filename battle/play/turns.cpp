#include "battle/play/turns.hpp"
#include "battle/methods/fantasygrid/app_turn.hpp"
#include "battle/play/methods.hpp"
#include "battle/solo/instructing.hpp"
#include "battle/solo/reckoning.hpp"

namespace vedette {
namespace {

Chance game_dice(const Encounter& encounter) {
  return Chance(encounter.seed).branch(encounter.identity).branch("game");
}

}  // namespace

void begin_turn(Game& game, Battlefield& field, const BattleRules& rules) {
  ++game.turn;
  if (game.tally.turns > 0) game.tally.turns = std::clamp(game.turn, game.tally.turns, most_game_turns);
  if (const auto begin = method_named(field.method).begin_turn) begin(field, rules, game.turn);
}

std::optional<Prompt> run_game(Game& game, const Encounter& encounter, Battlefield& field, const BattleRules& rules,
                               bool finish) {
  const auto roll_for_turns = method_named(field.method).roll_for_turns;
  if (roll_for_turns == nullptr) return std::nullopt;
  Runner dice(game_dice(encounter), game.script, finish);
  Setup setup{encounter, rules, dice, field};
  auto prompt = dice.run([&] { roll_for_turns(setup, game.turn); });
  game.script = dice.script();
  return prompt;
}

bool awaits_the_app(const Game& game, const Battlefield& field) {
  return field.solo && !field.solo->is_over && field.solo->turn < game.turn;
}

void play_the_apps_turn(Game& game, const Encounter& encounter, Battlefield& field, const BattleRules& rules) {
  if (fantasygrid::board_of(field) == nullptr) {
    solo::Position position(field, game, encounter, rules);
    return solo::give_instructions(position);
  }
  const BattleSide side = field.solo->side;
  field.solo->turn = game.turn;
  // It plays as each turn begins, so a player who moves first has the first turn to himself.
  if (game.turn > 1 || field.briefing.first_move.value_or(field.attacker) == side)
    field.solo->instructions = fantasygrid::play_a_turn(field, game, encounter, rules, side);
  solo::Position position(field, game, encounter, rules);
  solo::end_if_decided(position);
}

BattleSide settle_dispute(Game& game, const Encounter& encounter, const BattleRules& rules) {
  Chance die = game_dice(encounter).branch("dispute").branch(count_of(game.disputes));
  game.disputes.push_back(die.whole(d6.lowest, d6.highest()));
  return rules.briefing.dispute.at(game.disputes.back());
}

}  // namespace vedette
