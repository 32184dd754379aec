// The screen for the table's edge: the plan, and this turn's instructions in type as large as will fit.
#pragma once

#include "campaign/model/battle.hpp"
#include "campaign/model/saga.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/draw/table/solo_plan.hpp"

namespace vedette {

// Its battle is as the player may see it, and has its `solo`.
struct TableEdge {
  Battle battle;
  std::optional<Decision> card;
  Token chosen;
  std::vector<std::pair<std::string, std::string>> keys;
  std::string notice;
  bool is_a_refusal = false;
};

// From the table to the screen.
Lens edge_lens(const Battlefield& field, const Box& screen);
void draw_edge_plan(Canvas& canvas, const Battlefield& field, const Box& screen);
// Gives the size of the instructions' type.
double draw_edge_words(Canvas& canvas, const TableEdge& edge, const BattleRules& rules, const Box& screen);

}  // namespace vedette
