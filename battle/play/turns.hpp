// Playing the game's turns, each as the battle's own method has it.
#pragma once

#include "battle/model/encounter.hpp"
#include "battle/model/rules.hpp"
#include "battle/scoring/game.hpp"

namespace vedette {

void begin_turn(Game& game, Battlefield& field, const BattleRules& rules);

// Makes the rolls up to the game's turn, and brings its script and the table up to date. Gives the open question.
std::optional<Prompt> run_game(Game& game, const Encounter& encounter, Battlefield& field, const BattleRules& rules,
                               bool finish = false);

// Whether the app plays a side, and has yet to say what that does this turn.
bool awaits_the_app(const Game& game, const Battlefield& field);
// Gives its instructions, or on a board plays its whole turn.
void play_the_apps_turn(Game& game, const Encounter& encounter, Battlefield& field, const BattleRules& rules);

// Settles an argument with a d6, and gives who is right.
BattleSide settle_dispute(Game& game, const Encounter& encounter, const BattleRules& rules);

}  // namespace vedette
