// GLORY's numbers, from data/rules/glory.yaml.
#pragma once

#include "base/dice/dice.hpp"
#include "battle/model/ground_rules.hpp"
#include "battle/model/terms.hpp"

namespace vedette::glory {

enum class Major { fort, hilltop, road, farm, river, town, oasis };
constexpr auto words_for(Major /*unused*/) {
  return std::array{"fort", "hilltop", "road", "farm", "river", "town", "oasis"};
}

// Some pieces of one sort that a geography calls for.
struct Content {
  std::vector<Kind> kinds;  // with more than one, each piece is any of them
  std::set<Tag> tags;
  Range<int> count;
  bool optional = false;
  bool needs_trees = false;
  bool needs_high_hills = false;  // on the map
  bool predominant = false;
};

struct GeographyRule {
  int major_features = 0;
  std::vector<Content> contents;
  std::map<Kind, Tag> dress;  // how another method's pieces look here
  std::vector<Content> adds;  // to another method's table, when it has none of the kind
};

struct Region {
  std::string name;
  bool trees = true;
  bool dry_summers = true;
  DiceTable<Geography> geography;
  DiceTable<Weather> weather;
};

struct WeatherRule {
  double speed = 1;
  int movement_penalty = 0;
  int visibility = 0;  // yards; 0 for no limit
  bool freezes = false;
  bool floods = false;
  std::optional<Weather> out_of_season;
  std::string wording;  // the club's own, in place of all these effects
};

struct VictoryRule {
  double building = 0;
  double crossing = 0;
  double railroad = 0;
  double patrol = 0;
  double major_feature = 0;
  bool carried_wounded_score = true;
  std::array<double, 3> thresholds{};  // tactical, decisive, strategic
  std::array<double, 3> scaled_percent{};
};

struct MissionRule {
  double harass_ratio = 0;
  double harass_percent = 0;
  PerSide<double> defend_percent;
  double search_percent = 0;
  double patrol_percent = 0;
};

struct Rules {
  DiceTable<Ratio> force_ratio;
  std::map<GloryRegion, Region> regions;
  std::map<Geography, GeographyRule> geographies;
  DiceTable<Major> major_features;
  std::vector<Major> oasis_in_desert;
  bool roller_controls = true;
  double farm_near_water = 0;
  double spacing = 0;
  std::map<Weather, WeatherRule> weather;
  bool seasonal_weather_in_campaigns = true;
  bool seasonal_weather_in_one_offs = false;
  PerSide<DiceTable<Mission>> missions;
  MissionRule mission;
  VictoryRule victory;

  static Rules read(const Yaml& file);
};

}  // namespace vedette::glory
