// A FantasyGrid board as it stands: its areas, and the units on them.
#pragma once

#include <map>
#include <set>
#include "battle/model/battlefield.hpp"

namespace vedette::fantasygrid {

enum class Terrain { open, castle, fortification, hill, forest, forested_hill, rough, river };
constexpr auto words_for(Terrain /*unused*/) {
  return std::array{"open", "castle", "fortification", "hill", "forest", "forested-hill", "rough", "river"};
}

enum class Arm { infantry, cavalry, skirmisher, hero, monster, war_engine };
constexpr auto words_for(Arm /*unused*/) {
  return std::array{"infantry", "cavalry", "skirmisher", "hero", "monster", "war-engine"};
}

// One element of a unit.
struct Counter {
  int id = 0;
  BattleSide side = glory::colonial;
  std::string unit;
  Arm arm = Arm::infantry;
  int area = 0;
  bool lost = false;
  bool token = false;     // a monster's, from a hill
  bool moved_in = false;  // and has not yet fought here
  bool tried_to_avoid = false;
  bool avoiding = false;
  int arrived = 0;  // orders the moves of the game; 0 if it has stood here from the start
  int fights = 0;   // in which it could have rolled, which fixes its next dice
  bool operator==(const Counter&) const = default;
  FIELDS(id, side, unit, arm, area, lost, token, moved_in, tried_to_avoid, avoiding, arrived, fights)
};

// Areas are numbered from 0, row by row from the bottom left.
struct Board {
  int columns = 0;
  int rows = 0;
  std::vector<Terrain> terrain;
  std::vector<Counter> counters;
  PerSide<std::set<int>> scouted;
  PerSide<std::set<int>> held;  // the fortifications and castles that each side is inside
  std::vector<std::string> log;
  PerSide<int> last_moved{};  // the turn in which each side last moved a unit
  bool operator==(const Board&) const = default;
  FIELDS(columns, rows, terrain, counters, scouted, held, log, last_moved)
};

// Null on another method's table.
inline const Board* board_of(const Battlefield& field) { return field.state.find<Board>(); }
inline Board* board_of(Battlefield& field) { return field.state.find<Board>(); }

}  // namespace vedette::fantasygrid
