#include "battle/play/rules.hpp"

#include "battle/play/methods.hpp"

namespace vedette {
namespace {

GeographyFilter read_filter(const Yaml& row) {
  row.allow_only({"ground", "hills", "woods", "allowed"});
  if (row["allowed"].items().empty()) row["allowed"].fail("allow at least one geography");
  return {row.maybe<Ground>("ground"), row.maybe<Hills>("hills"), row.maybe<Woods>("woods"),
          mapped(row["allowed"].items(), &Yaml::as<Geography>)};
}

}  // namespace

BattleRules BattleRules::read(const Yaml& book) {
  BattleRules rules{.ground = GroundRules::read(book["ground"]),
                    .mwan = mwan::Rules::read(book["mwan"]),
                    .glory = glory::Rules::read(book["glory"]),
                    .geography_filters = mapped(book["briefing"]["geographies"].items(), read_filter),
                    .ravage_at_odds = book["briefing"]["ravage_at_odds"].number(0, 100),
                    .elements = ElementRules::read(book["elements"])};
  for (const Method& method : methods()) {
    if (method.read_rules != nullptr) rules.of_methods.push_back(method.read_rules(book));
  }
  return rules;
}

}  // namespace vedette
