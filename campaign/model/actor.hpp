// Who gives a command, and whose knowledge the answer keeps to.
#pragma once

#include "campaign/model/ids.hpp"

namespace vedette {

struct Actor {
  SideId side;      // none for the umpire
  PlayerId player;  // none for the side as a whole
  bool operator==(const Actor&) const = default;
  FIELDS(side, player)

  static Actor umpire() { return {}; }
  bool is_umpire() const { return !side; }
  // Allies share what they know, but neither speaks for the other.
  bool speaks_for(const SideId& other) const { return is_umpire() || side == other; }
};

}  // namespace vedette
