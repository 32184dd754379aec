// What the players are told before a battle, and where each part of it came from. ui/words puts it into words.
#pragma once

#include "base/dice/prompt.hpp"
#include "battle/model/forces.hpp"
#include "battle/model/situation.hpp"
#include "battle/model/terms.hpp"

namespace vedette {

// clang-format off
WORDED_ENUM(Topic,
  scene, situation, ground, terrain, odds, geography, weather, scale, armies, mission, start, command, scouting,
  surprise, deploys_first, first_move, board, defender, pieces, edge, deployment, segments)

WORDED_ENUM(Basis,
  free_text, umpire, map, tour, incident, circumstances, situation, own_mission, missions, rolled, low_roll, chart,
  map_and_chart, column, out_of_season, unsuited_column, kept_ground, points, ratio_table, cap, cap_exceeded, agreed_ap,
  collections,
  greater_numbers, leadership, tied_leadership, scouting_points, not_eligible, surprise_roll, lying_in_wait, commander,
  has_command, has_surprise, surprised, outscouted, defending, unturned, quarter_turn, half_turn, three_quarter_turn,
  figure_scale, allowance, preferred_edge, edges, shore, bids)
// clang-format on

struct Throw {
  std::string dice;  // none if the result was drawn, after too many throws that did not stand
  std::vector<int> faces;
  Source by = Source::app;
  bool operator==(const Throw&) const = default;
  FIELDS(dice, faces, by)
};

// What the values mean, here and in a line, is plain from their words in ui/words/briefing.cpp.
struct LineSource {
  Basis basis = Basis::umpire;
  std::vector<double> numbers;
  std::vector<std::string> names;
  Throw thrown;
  bool operator==(const LineSource&) const = default;
  FIELDS(basis, numbers, names, thrown)
};

struct BriefingLine {
  Topic topic = Topic::scene;
  std::optional<BattleSide> side;  // that it is about, or that has what it gives
  std::vector<double> numbers;
  std::vector<std::string> names;
  LineSource source;
  std::string choice;     // the value as the umpire would choose it; empty if he cannot
  std::string roll;       // the key of the roll that decided it, if one did
  std::string free_text;  // in place of its values, if it has only words

  bool operator==(const BriefingLine&) const = default;
  FIELDS(topic, side, numbers, names, source, choice, roll, free_text)
  // What users call it: native-mission, or "Mission: The Mahdists".
  std::string key() const;
  std::string label(const PerSide<Force>& forces) const;
};

struct Briefing {
  std::optional<GeneralTerrain> terrain;
  int rivers = 0;  // from MWAN's chart: 1 for a river, 2 for one with a branch
  std::optional<Geography> geography;
  std::optional<Weather> weather;
  std::optional<Ratio> ratio;
  std::optional<PerSide<Mission>> missions;
  std::optional<BattleSide> command;
  std::optional<BattleSide> scouting;
  std::optional<BattleSide> surprise;
  std::optional<BattleSide> first_move;
  std::vector<BriefingLine> lines;
  std::optional<Situation> situation;  // none in a one-off battle

  bool operator==(const Briefing&) const = default;
  FIELDS(terrain, rivers, geography, weather, ratio, missions, command, scouting, surprise, first_move, lines,
         situation)
  // Null if it has not been briefed. Each side has its own mission and start, so give one for those.
  const BriefingLine* line(Topic topic, std::optional<BattleSide> side = {}) const;
};

}  // namespace vedette
