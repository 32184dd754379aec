// Doing a deed on the board of a battle that is set up.
#pragma once

#include "battle/methods/fantasygrid/deeds.hpp"
#include "battle/model/setup.hpp"
#include "battle/scoring/game.hpp"

namespace vedette::fantasygrid {

// Changes the board, its features and the game's tally, and gives a title for the deed. What happened is added to the
// board's log. Until the game's first turn, a move is only a change of deployment.
std::string play(Battlefield& field, Game& game, const Encounter& encounter, const BattleRules& rules,
                 const Deed& deed);

}  // namespace vedette::fantasygrid
