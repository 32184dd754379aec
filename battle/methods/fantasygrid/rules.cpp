#include "battle/methods/fantasygrid/rules.hpp"

namespace vedette::fantasygrid {
namespace {

int read_modifier(const Yaml& value) { return value.whole(-20, 20); }

TreeCover read_tree_cover(const Yaml& entry) {
  return {read_modifier(entry["battle"]), read_modifier(entry["scouted"]), read_modifier(entry["shooting"]),
          read_modifier(entry["war_engine"])};
}

Chances read_chances(const Yaml& table) {
  Chances chances;
  for (const Yaml& terrain : table.entries()) {
    for (const Yaml& arm : terrain.entries())
      chances[{parse_word<Terrain>(terrain.key(), "terrain"), parse_word<Arm>(arm.key(), "arm")}] =
          arm.whole(1, d8.highest() + 1);
  }
  return chances;
}

int read_amount(const Yaml& areas) { return areas.whole(0, 64); }

Terrain read_works(const Yaml& result) {
  const auto terrain = result.as<Terrain>();
  if (!has(std::array{Terrain::open, Terrain::fortification, Terrain::castle}, terrain))
    result.fail("expected open, fortification or castle");
  return terrain;
}

LayoutRules read_layout(const Yaml& entry) {
  return {.area_inches = entry["area_inches"].number(2, 20),
          .home_rows = entry["home_rows"].whole(1, 8),
          .counts_for_areas = entry["counts_for_areas"].whole(16, 256),
          .hills = entry["hills"].for_every<Hills>(read_amount),
          .woods = entry["woods"].for_every<Woods>(read_amount),
          .forested_percent = entry["forested_percent"].number(0, 100),
          .rough = entry["rough"].for_every<Ground>(read_amount),
          .more_or_fewer = read_table<int>(entry["more_or_fewer"], d6, read_modifier),
          .town_buildings = entry["town_buildings"].whole(1, 15),
          .river_on = entry["river_on"].whole(1, 7),
          .works = read_table<Terrain>(entry["works"], d6, read_works)};
}

}  // namespace

Rules Rules::read(const Yaml& file) {
  const Yaml& cover = file["cover"];
  const Yaml& bonuses = file["bonuses"];
  return {.die = file["die"].whole(2, 100),
          .hits_on = file["hits_on"].whole(1, 100),
          .walls_from_troops = read_modifier(cover["fortification"]["troops"]),
          .walls_from_war_engine = read_modifier(cover["fortification"]["war_engine"]),
          .hill = read_modifier(cover["hill"]["all"]),
          .hill_skirmisher = read_modifier(cover["hill"]["skirmisher_from_war_engine"]),
          .trees = {{Terrain::forest, read_tree_cover(cover["forest"])},
                    {Terrain::forested_hill, read_tree_cover(cover["forested-hill"])}},
          .rough = read_modifier(cover["rough"]["shooting"]),
          .river = read_modifier(cover["river"]["moved_in"]),
          .inside_fortification = read_modifier(bonuses["inside_fortification"]),
          .war_engine_on_hill = read_modifier(bonuses["war_engine_on_hill"]),
          .monster_token = read_modifier(bonuses["monster_token"]),
          .for_each_ap = file["cost"]["for_each_ap"].whole(0, 20),
          .most_for_cost = file["cost"]["most"].whole(0, 20),
          .no_missiles = read_modifier(file["no_missiles"]),
          .moves = file["moves"].for_every<Arm>([](const Yaml& areas) { return areas.whole(1, 16); }),
          .ranges = file["ranges"].keyed_by<Element>("element", [](const Yaml& areas) { return areas.whole(0, 32); }),
          .avoids_on = read_chances(file["avoids_on"]),
          .falls_back_on = file["falls_back_on"].whole(1, d8.highest() + 1),
          .ambushes_on = read_chances(file["ambushes_on"]),
          .natural_rolls_decide = file["natural_rolls_decide"].flag(),
          .war_engine_cover_adds = file["war_engine_cover_adds"].flag(),
          .fortification_stops_all = file["fortification_stops_all"].flag(),
          .both_sides_get_cover = file["both_sides_get_cover"].flag(),
          .arms = file["arms"].for_every<Element>(&Yaml::as<Arm>),
          .layout = read_layout(file["layout"])};
}

}  // namespace vedette::fantasygrid
