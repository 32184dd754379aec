#include "battle/model/rules.hpp"

namespace vedette {
namespace {

DiceTable<std::optional<GeneralTerrain>> read_chart(const Yaml& table) {
  auto chart =
      read_table<std::optional<GeneralTerrain>>(table, two_d6, [](const Yaml& row) -> std::optional<GeneralTerrain> {
        if (!row.is_map() && folded(row.text()) == "river") return std::nullopt;
        row.allow_only({"hills", "woods"});
        return GeneralTerrain{row["hills"].as<Hills>(), row["woods"].as<Woods>()};
      });
  if (!chart.at(7)) table.fail("a roll of 7 must give hills and woods, so that rolling again comes to an end");
  return chart;
}

GeographyFilter read_filter(const Yaml& row) {
  row.allow_only({"ground", "hills", "woods", "allowed"});
  if (row["allowed"].items().empty()) row["allowed"].fail("allow at least one geography");
  return {row.maybe<Ground>("ground"), row.maybe<Hills>("hills"), row.maybe<Woods>("woods"),
          mapped(row["allowed"].items(), &Yaml::as<Geography>)};
}

}  // namespace

BriefingRules BriefingRules::read(const Yaml& mwan, const Yaml& briefing) {
  const Yaml& scouting = mwan["scouting"];
  const Yaml& surprise = mwan["surprise"];
  return {.chart = read_chart(mwan["general_terrain"]),
          .zone_side = mwan["zone_side"].number(12, 72),
          .scouting_points = scouting["points"].keyed_by<UnitType>(
              "such entry as", [](const Yaml& points) { return points.whole(0, 20); }),
          .scouting_at_home = scouting["at_home"].whole(0, 100),
          .scouting_mission_factor = scouting["mission_factor"].whole(1, 10),
          .surprise_margin = surprise["margin"].whole(0, 10),
          .surprise_home_bonus = surprise["home_bonus"].whole(0, 6),
          .bonus_for_either_side = surprise["bonus_for_either_side"].flag(),
          .dispute = read_table<BattleSide>(mwan["dispute"], d6),
          .geography_filters = mapped(briefing["geographies"].items(), read_filter),
          .stand_ins = briefing["stand_ins"].for_every<UnitType>(
              [](const Yaml& types) { return mapped(types.items(), &Yaml::as<UnitType>); })};
}

}  // namespace vedette
