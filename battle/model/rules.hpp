// All the numbers that a battle needs.
#pragma once

#include <memory>
#include "battle/model/element_rules.hpp"
#include "battle/model/glory_rules.hpp"
#include "battle/model/ground_rules.hpp"
#include "battle/model/landscape.hpp"
#include "battle/model/situation.hpp"

namespace vedette {

// Each method defines its own, in its folder. GLORY's are in this one, as every method uses its tables.
// clang-format off
namespace mwan { struct Rules; }
namespace hott { struct Rules; }
namespace chaos { struct Rules; }
namespace fantasygrid { struct Rules; }
namespace solo { struct Rules; }
// clang-format on

// The geographies that suit some ground on the map. What a row leaves out matches anything.
struct GeographyFilter {
  std::optional<Ground> ground;
  std::optional<Hills> hills;
  std::optional<Woods> woods;
  std::vector<Geography> allowed;
};

// What a battle by any method takes from MWAN, and from data/rules/briefing.yaml.
struct BriefingRules {
  DiceTable<std::optional<GeneralTerrain>> chart;  // none: a river, and roll again
  double zone_side = 0;
  std::map<UnitType, int> scouting_points;
  int scouting_at_home = 0;
  int scouting_mission_factor = 1;
  int surprise_margin = 0;
  int surprise_home_bonus = 0;
  bool bonus_for_either_side = true;
  DiceTable<BattleSide> dispute;
  std::vector<GeographyFilter> geography_filters;       // the first that matches applies
  std::map<UnitType, std::vector<UnitType>> stand_ins;  // for a type that a collection lacks, best first

  static BriefingRules read(const Yaml& mwan, const Yaml& briefing);
};

struct BattleRules {
  GroundRules ground;
  BriefingRules briefing;
  ElementRules elements;
  SituationRules situations;
  std::shared_ptr<const mwan::Rules> mwan;
  std::shared_ptr<const glory::Rules> glory;
  std::shared_ptr<const hott::Rules> hott;
  std::shared_ptr<const chaos::Rules> chaos;
  std::shared_ptr<const fantasygrid::Rules> fantasygrid;
  std::shared_ptr<const solo::Rules> solo;
  std::shared_ptr<const Landscapes> landscapes;
};

}  // namespace vedette
