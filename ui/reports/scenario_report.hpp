// A battle as a magazine would set it out. Give these the table as the reader may see it.
#pragma once

#include "ui/reports/backdrop.hpp"

namespace vedette {

inline constexpr const char* special_rule = "Special rule";

struct Scenario {
  Section story;
  Section tasks;
  Section conditions;  // the weather, the game's length and any special rules
  Section victory;
  Section stakes;

  Report rules_of_play() const { return {tasks, conditions, victory}; }
  Report whole() const { return {story, tasks, conditions, victory, stakes}; }
};

// It grows as the table is set up.
Scenario scenario_of(const Battlefield& field, const BattleRules& rules, const Backdrop& backdrop = {});

// "Ambush at Abu Klea". It never has the seed.
Heading scenario_heading(const View& view, const Battle& battle);

// For one side's own page. With no `view`, it says nothing of its armies that the enemy does not know.
Section orders_section(const Battle& battle, BattleSide side, const BattleRules& rules, const View* view);
// The umpire's, for whichever sides the reader may see them for.
Section secret_notes_section(const Battle& battle);
Section enemy_section(const Battle& battle, BattleSide side);

}  // namespace vedette
