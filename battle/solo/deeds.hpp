// What the player can tell the app of a game against it. Each is about a group, by its number, or else a unit of his.
#pragma once

#include <variant>

#include "battle/model/solo.hpp"

namespace vedette::solo {

struct Spot {
  int blind = 0;
};

// It now stands here. A unit of his that is put off the table has left it.
struct Place {
  int group = 0;
  std::string unit;
  Point at;
};

// The unit may be a spotted one of the enemy's. It has lost so many more; or with less than none, so many fewer.
struct Lose {
  int group = 0;
  std::string unit;
  int figures = 0;
};

struct Befall {
  int group = 0;
  Mishap mishap = Mishap::shot_at;
};

struct End {};

using Deed = std::variant<Spot, Place, Lose, Befall, End>;

}  // namespace vedette::solo
