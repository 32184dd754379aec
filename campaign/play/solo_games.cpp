#include "campaign/play/solo_games.hpp"

#include "battle/methods/fantasygrid/board.hpp"
#include "battle/play/turns.hpp"
#include "battle/solo/reckoning.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/rules/contact/solo_play.hpp"
#include "campaign/story/cards.hpp"
#include "campaign/story/teller.hpp"

namespace vedette {
namespace {

bool is_the_same_table(Battlefield one, Battlefield other) {
  one.solo.reset();
  other.solo.reset();
  return one == other;
}

bool needs_a_new_deal(const World& before, const World& world, const Battle& battle) {
  if (!battle.field || battle.game.turn > 0) return false;
  const auto was = before.battles.find(battle.id);
  if (was == before.battles.end() || !was->second.field) return true;
  const Battle& old = was->second;
  const auto opponent = opponent_at(world, battle);
  if (old.encounter.solo != battle.encounter.solo || opponent_at(before, old) != opponent) return true;
  return opponent && ((old.field->solo && !battle.field->solo) || !is_the_same_table(*old.field, *battle.field));
}

void tell_an_incident_at(Change& change, const Battle& battle) {
  const World& world = change.world;
  const Battlefield& field = *battle.field;
  const BattleSide player = field.solo->player();
  Chance chance = solo::dice_for(battle.encounter).branch("incident").branch(battle.game.turn);
  if (battle.game.turn < 2 || field.solo->ending || fantasygrid::board_of(field) != nullptr ||
      chance.whole(1, 100) > world.rules->battle.solo->incident_percent)
    return;
  const SideId side{field.forces[player].side};
  const Tour* tour = find_by(world.tours, &Tour::id, battle.tour);
  Teller(change, false)
      .tell(Moment::table, {.side = side,
                            .tour = tour != nullptr && tour->side == side && !tour->ended ? tour->id : 0,
                            .enemy = {field.forces[field.solo->side].side},
                            .region = battle.region,
                            .army = battle.armies[player].empty() ? ArmyId{} : battle.armies[player].front(),
                            .battle = battle.id});
}

}  // namespace

void keep_up_solo_games(const World& before, Change& change) {
  World& world = change.world;
  const BattleRules& rules = world.rules->battle;
  for (auto& [id, battle] : world.battles) {
    if (needs_a_new_deal(before, world, battle)) {
      battle.field->solo.reset();
      if (const auto opponent = opponent_at(world, battle))
        deal(*battle.field, battle.game, battle.encounter, rules, *opponent);
    }
    if (!battle.field || !battle.field->solo) continue;
    if (battle.field->solo->is_over) take_defaults(change, id);
    // Who comes on must be known first.
    if (!awaits_the_app(battle.game, *battle.field) || open_question(battle, world.rules)) continue;
    take_defaults(change, id);
    tell_an_incident_at(change, battle);
    play_the_apps_turn(battle.game, battle.encounter, *battle.field, rules);
  }
  for (Battle& battle : change.finished) {
    std::erase_if(world.saga.decisions, [&](const auto& card) { return card.second.cast.battle == battle.id; });
    if (!battle.field || !battle.field->solo) continue;
    // It was not played against the app after all.
    if (battle.game.turn == 0 && !battle.field->solo->is_over) {
      battle.field->solo.reset();
    } else {
      solo::end_the_game(*battle.field, solo::Ending::called);
    }
  }
}

}  // namespace vedette
