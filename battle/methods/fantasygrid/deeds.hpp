// What the players and the umpire can do on a board. Counters go by their ids.
#pragma once

#include <variant>

#include "battle/methods/fantasygrid/board.hpp"

namespace vedette::fantasygrid {

enum class Tactic { battle, shooting };
constexpr auto words_for(Tactic /*unused*/) { return std::array{"battle", "shooting"}; }

struct SetTerrain {
  int area = 0;
  Terrain terrain = Terrain::open;
};

struct Move {
  int counter = 0;
  int area = 0;
};

struct SetScouted {
  BattleSide side = glory::colonial;
  int area = 0;
  bool scouted = true;
};

struct SetToken {
  int counter = 0;
  bool held = true;
};

// For what the terrain rules do not cover, such as magic.
struct SetLost {
  int counter = 0;
  bool lost = true;
};

// Each choice is made before the dice, and counts only if the chance to use it comes.
struct Fight {
  int attacker = 0;
  int target = 0;
  Tactic tactic = Tactic::battle;
  bool avoid = false;
  bool fall_back = false;
  bool attacker_token = false;
  bool target_token = false;
  std::vector<int> faces;  // of real dice, in the order rolled; none for the app's
};

using Deed = std::variant<SetTerrain, Move, SetScouted, SetToken, SetLost, Fight>;

}  // namespace vedette::fantasygrid
