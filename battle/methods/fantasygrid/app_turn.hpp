// A whole turn on a board, played by the app. The published rules have no turn, so these limits are Vedette's own.
#pragma once

#include "battle/methods/fantasygrid/deeds.hpp"
#include "battle/model/encounter.hpp"
#include "battle/model/rules.hpp"
#include "battle/scoring/game.hpp"

namespace vedette::fantasygrid {

// With the area that it is in. It stops on meeting the enemy, and in any ground but open ground and hills.
std::vector<int> areas_in_reach(const Battlefield& field, const Rules& rules, const Counter& unit);

// Battles with the enemy in `area`, or if there is none there, shots at those in range. An engine that moves cannot
// shoot.
std::vector<Fight> fights_open_to(const Battlefield& field, const Rules& rules, const Counter& unit, int area);

// Each of the side's units may move and then fight once. It stops when an army breaks.
std::vector<solo::Instruction> play_a_turn(Battlefield& field, Game& game, const Encounter& encounter,
                                           const BattleRules& rules, BattleSide side);

// With the choices that are the target's to make.
Fight as_the_target_would_have_it(const Battlefield& field, const Rules& rules, Fight fight);

}  // namespace vedette::fantasygrid
