#include "battle/model/glory_rules.hpp"

#include "base/text/decode.hpp"

namespace vedette::glory {
namespace {

Ratio read_ratio(const Yaml& entry) {
  const auto parts =
      mapped(split(entry.text(), ":"), [](const std::string& part) { return parse_whole(part).value_or(0); });
  if (parts.size() != 2 || std::ranges::min(parts) < 1 || std::ranges::max(parts) > 100) {
    entry.fail("expected a ratio such as \"3:2\", found \"{}\"", entry.text());
  }
  return {parts[1], parts[0]};
}

Content read_content(const Yaml& entry) {
  entry.allow_only({"kinds", "tags", "count", "optional", "needs_trees", "needs_high_hills", "predominant"});
  constexpr std::array allowed{Kind::hill, Kind::wood,   Kind::swamp, Kind::rough,   Kind::field,
                               Kind::pond, Kind::stream, Kind::road,  Kind::railroad};
  Content content{.kinds = mapped(entry["kinds"].items(), &Yaml::as<Kind>),
                  .tags = read_tags(entry),
                  .count = read_counts(entry["count"]),
                  .optional = entry.flag_or("optional", false),
                  .needs_trees = entry.flag_or("needs_trees", false),
                  .needs_high_hills = entry.flag_or("needs_high_hills", false),
                  .predominant = entry.flag_or("predominant", false)};
  if (content.kinds.empty() || !std::ranges::all_of(content.kinds, [&](Kind kind) { return has(allowed, kind); })) {
    entry["kinds"].fail("expected some of hill, wood, swamp, rough, field, pond, stream, road and railroad");
  }
  return content;
}

GeographyRule read_geography(const Yaml& entry) {
  GeographyRule rule{.major_features = entry["major_features"].whole(0, 10),
                     .contents = mapped(entry.items_of("contents"), read_content),
                     .adds = mapped(entry.items_of("adds"), read_content)};
  for (const Yaml& pair : entry.items_of("dress")) {
    if (pair.items().size() != 2) pair.fail("expected [kind, tag]");
    rule.dress[pair.items()[0].as<Kind>()] = pair.items()[1].as<Tag>();
  }
  return rule;
}

Region read_region(const Yaml& entry) {
  return {.name = entry["name"].text(),
          .trees = entry["trees"].flag(),
          .dry_summers = entry["dry_summers"].flag(),
          .geography = read_table<Geography>(entry["geography"], d10),
          .weather = read_table<Weather>(entry["weather"], d10)};
}

WeatherRule read_weather(const Yaml& entry) {
  return {.speed = entry["speed"].number(0.1, 1),
          .movement_penalty = entry["movement_penalty"].whole(0, 10),
          .visibility = entry["visibility"].whole(0, 10'000),
          .freezes = entry["freezes"].flag(),
          .floods = entry["floods"].flag(),
          .out_of_season = entry.maybe<Weather>("out_of_season"),
          .wording = trimmed(entry.text_or("wording"))};
}

std::array<double, 3> read_levels(const Yaml& levels) {
  const std::array<double, 3> steps{levels["tactical"].number(0.01, 1e6), levels["decisive"].number(0.01, 1e6),
                                    levels["strategic"].number(0.01, 1e6)};
  if (!std::ranges::is_sorted(steps)) levels["decisive"].fail("each level must need at least as much as the one below");
  return steps;
}

VictoryRule read_victory(const Yaml& entry) {
  return {.building = entry["building"].number(0, 1000),
          .crossing = entry["ford_or_bridge"].number(0, 1000),
          .railroad = entry["railroad"].number(0, 1000),
          .patrol = entry["patrol"].number(0, 1000),
          .major_feature = entry["major_feature"].number(0, 1000),
          .carried_wounded_score = entry["carried_wounded_score"].flag(),
          .thresholds = read_levels(entry["levels"]),
          .scaled_percent = read_levels(entry["scaled_percent"])};
}

MissionRule read_mission_limits(const Yaml& entry) {
  const auto percent = [&](const char* key) { return entry[key].number(0, 100); };
  return {.harass_ratio = entry["harass_ratio"].number(0, 20),
          .harass_percent = percent("harass_percent"),
          .defend_percent = {percent("colonial_defend_percent"), percent("native_defend_percent")},
          .search_percent = percent("search_percent"),
          .patrol_percent = percent("patrol_percent")};
}

}  // namespace

Rules Rules::read(const Yaml& file) {
  Rules rules{.force_ratio = read_table<Ratio>(file["force_ratio"], d10, read_ratio),
              .regions = file["regions"].keyed_by<GloryRegion>("region", read_region),
              .geographies = file["geographies"].keyed_by<Geography>("geography", read_geography),
              .major_features = read_table<Major>(file["major_features"], d10),
              .oasis_in_desert = mapped(file["oasis_in_desert"].items(), &Yaml::as<Major>),
              .roller_controls = file["roller_controls"].flag(),
              .farm_near_water = file["farm_near_water"].number(0, 48),
              .spacing = file["spacing"].number(0.1, 6),
              .weather = file["weather"].keyed_by<Weather>("weather", read_weather),
              .seasonal_weather_in_campaigns = file["seasonal_weather"]["campaigns"].flag(),
              .seasonal_weather_in_one_offs = file["seasonal_weather"]["one_off_battles"].flag(),
              .mission = read_mission_limits(file["mission_limits"]),
              .victory = read_victory(file["victory"])};
  for (const BattleSide side : both_sides) rules.missions[side] = read_table<Mission>(file["missions"][word(side)], d6);
  return rules;
}

}  // namespace vedette::glory
