// MWAN's numbers, from data/rules/mwan.yaml.
#pragma once

#include "base/dice/dice.hpp"
#include "battle/model/ground_rules.hpp"
#include "battle/model/terms.hpp"

namespace vedette::mwan {

struct SurpriseRule {
  double river_shift = 0;
  int flank_commands = 0;
  int flank_leaders = 0;
};

struct ArrivalRule {
  int first_turn = 0;
  std::vector<int> highest_face;  // on each turn of rolling; the last goes on for ever
  double from_enemy = 0;
  DiceTable<int> flank_first_turn;
  int flank_highest_face = 0;
  double flank_reach = 0;
};

struct Rules {
  bool diagonals_adjacent = false;

  int river_zones_apart_over = 0;
  double river_from_edge = 0;
  DiceTable<bool> swamp;
  DiceTable<bool> village;

  std::map<Hills, int> hills_per_zone;
  std::map<Woods, int> woods_per_zone;
  double spacing = 0;
  int zone_limit = 0;
  bool rivers_count = false;
  double mountain_scale = 1;
  bool skirmishers_enter_heavy_forest = true;

  SurpriseRule surprise;

  int commands = 0;
  int actions = 0;
  Range<double> card;  // its short and long sides
  double deployment_reach = 0;
  ArrivalRule arrivals;

  static Rules read(const Yaml& file);
};

}  // namespace vedette::mwan
