// FantasyGrid's numbers, from data/rules/fantasygrid.yaml.
#pragma once

#include "base/dice/dice.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/model/terms.hpp"

namespace vedette::fantasygrid {

// For avoiding battle and for ambush, whatever the combat die.
inline constexpr Dice d8{1, 8};

struct TreeCover {
  int battle = 0;
  int scouted = 0;
  int shooting = 0;
  int war_engine = 0;
};

// The least roll that succeeds. A unit with no entry may not try.
using Chances = std::map<std::pair<Terrain, Arm>, int>;

struct LayoutRules {
  double area_inches = 0;
  int home_rows = 0;
  int counts_for_areas = 0;
  std::map<Hills, int> hills;
  std::map<Woods, int> woods;
  double forested_percent = 0;
  std::map<Ground, int> rough;
  DiceTable<int> more_or_fewer;
  int town_buildings = 0;
  int river_on = 0;
  DiceTable<Terrain> works;
};

struct Rules {
  int die = 0;
  int hits_on = 0;

  int walls_from_troops = 0;
  int walls_from_war_engine = 0;
  int hill = 0;
  int hill_skirmisher = 0;
  std::map<Terrain, TreeCover> trees;
  int rough = 0;
  int river = 0;
  int inside_fortification = 0;
  int war_engine_on_hill = 0;
  int monster_token = 0;

  int for_each_ap = 0;  // by which the striker costs more than his target
  int most_for_cost = 0;
  int no_missiles = 0;
  std::map<Arm, int> moves;       // in areas, for the app
  std::map<Element, int> ranges;  // one with none has no missiles
  Chances avoids_on;
  int falls_back_on = 0;
  Chances ambushes_on;

  bool natural_rolls_decide = false;
  bool war_engine_cover_adds = false;
  bool fortification_stops_all = false;
  bool both_sides_get_cover = true;

  std::map<Element, Arm> arms;
  LayoutRules layout;

  static Rules read(const Yaml& file);
  int range_of(Element element) const { return ranges.contains(element) ? ranges.at(element) : 0; }
};

}  // namespace vedette::fantasygrid
