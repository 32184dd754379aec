// What there is to say about a battle before it is fought. Give these the battle as the reader may see it.
#pragma once

#include "battle/methods/mwan/state.hpp"
#include "campaign/knowledge/view.hpp"
#include "ui/reports/report.hpp"

namespace vedette {

// "96 figures, 120 points"
std::string strength_text(const Force& force);
// A guess has no sorts of troops, so it is counted as the viewer's own are.
std::string strength_text(const PerSide<Force>& forces, BattleSide side);
// A quick battle's ends with its seed.
Heading battle_heading(const View& view, const Battle& battle);
// For what players are handed: the seed would let them work out each other's secret rolls.
Heading heading_without_seed(const View& view, const Battle& battle);
// "delayed; comes as a reinforcement"
std::string whereabouts(const Battlefield& field, const mwan::CommandCard& command);
// To show, and never to store: the rules and the file keep to inches. A table agreed in centimetres stays so.
Battle measured_in(Measure measure, Battle battle);

// The table as it stands, which is bare before the set-up starts.
Battlefield field_of(const Battle& battle, const BattleRules& rules);
// The name of the side that a question is put to, or the umpire's.
std::string who_answers(const Battle& battle, const Question& question);
// The sides that people play, unless they say otherwise.
std::set<BattleSide> people_of(const View& view, const Battle& battle);

// Each line with its source. It links to its key.
Section briefing_section(const Battle& battle);
Report forces_report(const Battlefield& field);
// The pieces that found no room, or no model.
Section left_out_section(const Battlefield& field);
// Those, and the actions taken.
Report log_report(const Battlefield& field);
// Numbered as `RetypeRoll` counts them, if no roll is hidden. Each links to its number.
Section rolls_section(const Battle& battle);
// The last few rolls and choices, newest first.
Section latest_steps(const Battle& battle, int most);
// "4 2, typed: rolled again"
std::string answer_text(const Answer& answer);

}  // namespace vedette
