// One condition or one effect of an event: a keyword and its values. docs/reference/events.md lists them.
#pragma once

#include <map>
#include <set>

#include "campaign/model/cast.hpp"

namespace vedette {

// clang-format off
WORDED_ENUM(Keyword,
  // Numbers, which can be tested and changed.
  stability, provisions, treasury, counter, regard, leadership,
  goodwill, spirits, purse, intelligence, walls, merit, grudge, enemy_men,
  // Numbers that can only be tested.
  turn, figures, wounded, regions, victories, defeats, prisoners, captives, tour_month, tours_served, prowess,
  game_turn,
  // Other conditions.
  holds, region_is, army_is, army_at, army_has, in_the_field, after, before, season, landscape, happened, side_is,
  side_has, stands_at, unit_is, has_gain, man_is, has_trait, chief_is, site_is, captive_is,
  // Conditions on the table.
  troops_are, group_is, piece_is, enemy_has, weather,
  // Other effects.
  then, lose, gain, heal, raise, order, delay, shake, arrives, fortifications, experience, boon, reveal, tempest,
  hand_over, build, battle, relation, free,
  action, patrol, remember, trait, man, chief, aim,
  hero, site, quest, monsters,
  group, alarm)
// clang-format on

struct Parameter {
  enum class Sort { number, text, word, date, region, side, army, counter, event, situation };

  std::string key;
  Sort sort = Sort::number;
  bool is_needed = false;
  std::vector<std::string> words;
};

// What a keyword takes. The first parameter may be written alone, as in {spirits: -1}.
struct KeywordTerms {
  std::vector<Parameter> parameters;
  std::vector<CastRole> roles;  // besides a region, an army or a side that it could have named
};

enum class Use { condition, effect };

// Null if the keyword cannot be used so.
const KeywordTerms* terms_of(Keyword keyword, Use use);
std::vector<std::string> keywords_for(Use use);

// What a region may be, for a condition or for a levy.
WORDED_ENUM(RegionTrait, fort, town, port, depot, home, frontier, besieged, conquered, garrisoned, open, hills,
            mountains, woods, desert, swamp, river, road)

struct Clause {
  Keyword keyword = Keyword::stability;
  std::map<std::string, std::string> values;  // regions, sides and armies by their ids
  bool is_denied = false;                     // a condition that must not hold

  bool operator==(const Clause&) const = default;
  FIELDS(keyword, values, is_denied)

  bool gives(const std::string& key) const { return values.contains(key); }
  const std::string& text(const std::string& key) const;  // empty if it is not given
  int number(const std::string& key, int otherwise = 0) const;
  template <Worded Enum>
  Enum as(const std::string& key) const {
    return stored_word<Enum>(text(key));
  }
  // Whom it needs to have been cast.
  std::set<CastRole> roles(Use use) const;
};

// In place of a side's id: whichever has been cast as the enemy.
inline constexpr const char* the_enemy = "enemy";

}  // namespace vedette
