// Who and what an event is about.
#pragma once

#include <functional>
#include <optional>

#include "base/fields.hpp"
#include "campaign/model/ids.hpp"

namespace vedette {

// In the order in which they are cast. A hero, a magician and a leader are all cast as the `leader`.
WORDED_ENUM(CastRole, side, tour, enemy, hero, magician, village, site, captive, levy, road, army, region, unit, man,
            leader, troops, group, piece)

struct Cast {
  SideId side;
  int tour = 0;
  SideId enemy;
  RegionId region;
  RegionId beyond;  // the far end of a road
  ArmyId army;
  Serial unit{};
  Serial leader{};
  std::string man;
  bool man_is_away = false;  // so that a story about a missing man ends if he comes back, and the reverse
  std::string levy;
  int site = 0;
  int captive = 0;
  BattleId battle{};  // if it happens on the table
  std::string troops;
  int group = 0;
  int piece = 0;

  bool operator==(const Cast&) const = default;
  FIELDS(side, tour, enemy, region, beyond, army, unit, leader, man, man_is_away, levy, site, captive, battle, troops,
         group, piece)

  bool has(CastRole role) const;
};

// The names between braces in an event's text, in order.
std::vector<std::string> gaps_in(const std::string& text);
// With what `name_for` gives in each gap, and a capital for a "the" that then begins a sentence.
std::string with_gaps_filled(const std::string& text, const std::function<std::string(const std::string&)>& name_for);
// Each gap that the cast fills, and who must be cast for it.
const std::vector<std::pair<std::string, CastRole>>& cast_gaps();

}  // namespace vedette
