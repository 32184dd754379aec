#include "campaign/rules/contact/board_play.hpp"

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
  change.title =
      fantasygrid::play(*battle.field, battle.game, battle.encounter, change.world.rules->battle, command.deed);
}

}  // namespace vedette
