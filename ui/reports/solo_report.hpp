// A game against the app: its blinds and instructions, and afterwards its plan and what came of it. Give these the
// table as the reader may see it. Each is empty if the app plays no side.
#pragma once

#include "battle/model/rules.hpp"
#include "campaign/model/battle.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// "20 of 24 figures, with the commander"
std::string group_strength(const Battlefield& field, const solo::Group& group, const Result& tally);

// "3 is nobody: take it off."
std::string spotting_text(const Battlefield& field, const solo::Group& group, const Result& tally);

// This turn's incidents, and whether the enemy has broken off.
std::vector<std::string> news_of_the_turn(const Battlefield& field);
Section instructions_section(const Battlefield& field);
// Where each is, and what is known of it.
Section blinds_section(const Battlefield& field, const Result& tally, const BattleRules& rules);
// Where the app takes the player's units to be.
Section markers_section(const Battlefield& field, const Result& tally);

// Once the game is over, if the tally may rest on where the app only supposed them to be.
Section caution_section(const Battlefield& field);

// A line for each piece of cover and each turn, so that one can be read without the rest. It is all secret.
Report unmarked_parties(const Battlefield& field, const BattleRules& rules);

// These three are secrets until the game is over, and empty for a reader who does not have them.
Section plan_section(const Battlefield& field);
Section key_to_the_blinds(const Battlefield& field);
Section account_section(const Battlefield& field);

// The plan and the account, as paragraphs for the battle's report.
std::string drafted_report(const Battle& battle);

// All that there is to say of the enemy, as the game stands.
Report solo_report(const Battle& battle, const BattleRules& rules);

}  // namespace vedette
