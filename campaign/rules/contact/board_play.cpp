#include "campaign/rules/contact/board_play.hpp"

#include "battle/methods/fantasygrid/app_turn.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "battle/methods/fantasygrid/play.hpp"
#include "campaign/rules/contact/preparation.hpp"

namespace vedette {

const Battlefield& field_with_board(const Battle& battle) {
  if (!battle.field || fantasygrid::board_of(*battle.field) == nullptr)
    refuse("battle {} has no board; set it up by the method fantasygrid", number(battle.id));
  return *battle.field;
}

void carry_out(Change& change, const PlayOnBoard& command) {
  Battle& battle = ready_battle(change.world, command.battle);
  field_with_board(battle);
  // A set-up can be changed until the game starts, and that would bring the fallen back.
  const bool draws_blood = std::holds_alternative<fantasygrid::Fight>(command.deed) ||
                           std::holds_alternative<fantasygrid::SetLost>(command.deed);
  if (draws_blood && battle.game.turn == 0) carry_out(change, NextGameTurn{command.battle, true});
  const BattleRules& rules = change.world.rules->battle;
  Battlefield& field = *battle.field;
  fantasygrid::Deed deed = command.deed;
  // With real dice the player has rolled for the choices that he ticked.
  if (auto* fight = std::get_if<fantasygrid::Fight>(&deed);
      fight != nullptr && fight->faces.empty() && field.solo &&
      counter_numbered(*fantasygrid::board_of(field), fight->target).side == field.solo->side)
    *fight = as_the_target_would_have_it(field, *rules.fantasygrid, *fight);
  change.title = fantasygrid::play(field, battle.game, battle.encounter, rules, deed);
}

}  // namespace vedette
