// GLORY's rules for major features, missions, and what each geography holds.
#include "base/geometry/lines.hpp"
#include "tests/battle/checker/checker.hpp"

namespace vedette::test {
namespace {

void check_built_up(Inspection& table, const Feature& place) {
  const Battlefield& field = table.field;
  const auto parts = field.all([&](const Feature& each) { return each.parent == place.id; });
  const auto houses = std::ranges::count(parts, Kind::building, &Feature::kind);
  const auto any_within = [&](double reach, const auto& test) {
    return !field.all([&](const Feature& each) { return test(each) && clearance(place, each) <= reach; }).empty();
  };
  if (place.kind == Kind::town) {
    table.require(houses >= 10 && houses <= 15, "{} has {} buildings", place.label(), houses);
    table.require(any_within(0, [](const Feature& each) { return each.kind == Kind::road; }), "no road runs to {}",
                  place.label());
  }
  if (place.kind == Kind::farm || place.kind == Kind::fort)
    table.require(houses >= 1 && houses <= 3, "{} has {} buildings", place.label(), houses);
  if (place.kind == Kind::farm) {
    const auto is_wet = [](const Feature& each) {
      return (each.is_watercourse() && !each.is(Tag::dry)) || each.kind == Kind::pond;
    };
    table.require(any_within(6 + leeway, is_wet), "{} has no water", place.label());
  }
}

void check_major_features(Inspection& table) {
  const Battlefield& field = table.field;
  const Geography geography = field.briefing.geography.value();
  constexpr std::array rolls{3, 3, 2, 2, 2, 1, 1, 2};
  const auto majors = field.all([&](const Feature& each) {
    return each.is(Tag::major) && !each.is(Tag::from_map) && !each.is(Tag::added) && &each != field.objective();
  });
  // The objective and the region's landmarks take the place of rolls.
  const int given = count_of(field.all([&](const Feature& each) {
    return each.is(Tag::landmark) || (&each == field.objective() && each.is(Tag::added));
  }));
  const int wanted = table.staged() ? 0 : std::max(0, rolls.at(static_cast<std::size_t>(geography)) - given);
  table.require(count_of(majors) == wanted - table.logged("without a major feature"),
                "there are {} major features, not {}", majors.size(), wanted);
  for (const Feature* major : majors) {
    const bool wet_or_high = major->is_watercourse() || major->kind == Kind::farm || major->kind == Kind::hill;
    table.require(geography == Geography::desert ? !wet_or_high : major->kind != Kind::oasis,
                  "{} does not belong in this geography", major->label());
    table.require(!major->is_way() || table.runs_edge_to_edge(*major), "{} does not cross the table", major->label());
    // In a campaign, the situation says what each side holds.
    const bool neutral = table.encounter.site || major->kind == Kind::road || major->is_watercourse();
    table.require(major->owner.has_value() != neutral, "{} has the wrong holder", major->label());
  }
  for (const Feature* piece : table.pieces()) {
    if (piece->rolled == 0) check_built_up(table, *piece);
  }
}

void check_missions(Inspection& table) {
  const Battlefield& field = table.field;
  const PerSide<Mission> missions = field.briefing.missions.value();
  const auto holds_something = [&](BattleSide side) {
    return !field.all([&](const Feature& each) { return each.is(Tag::major) && each.owner == side; }).empty();
  };
  table.require(
      has(std::array{Mission::harass, Mission::defend, Mission::ravage}, missions[glory::native]) &&
          has(std::array{Mission::defend, Mission::patrol, Mission::search_and_destroy}, missions[glory::colonial]),
      "a side has the other's mission");
  table.require(missions[glory::native] != missions[glory::colonial], "both sides defend");
  table.require(
      missions[glory::native] != Mission::ravage || holds_something(glory::colonial) || table.is_one_of({"meeting"}),
      "there is nothing to ravage");
  for (const BattleSide side : both_sides)
    table.require(missions[side] != Mission::defend || holds_something(side), "there is nothing to defend");
}

void check_geography(Inspection& table) {
  const Battlefield& field = table.field;
  const auto is_basic = [](const Feature& each) {
    return each.parent == 0 && !each.is(Tag::major) && !each.is(Tag::from_map) && !each.is(Tag::whole_board) &&
           !each.is(Tag::added);
  };
  const auto require_count = [&](const std::vector<Kind>& kinds, int least, int most) {
    const auto count =
        count_of(field.all([&](const Feature& each) { return is_basic(each) && has(kinds, each.kind); })) +
        std::ranges::count_if(field.discarded, [&](const Discard& each) { return has(kinds, each.kind); });
    table.require(count >= least && count <= most, "{} geography has {} of {}", word(*field.briefing.geography), count,
                  word(kinds.front()));
  };
  constexpr int many = 99;
  switch (field.briefing.geography.value()) {
    case Geography::flat: require_count({Kind::hill, Kind::wood, Kind::rough, Kind::swamp, Kind::stream}, 0, 0); break;
    case Geography::rolling_hills: require_count({Kind::hill}, 3, 6); break;
    case Geography::light_woods: require_count({Kind::wood}, 3, 6); break;
    case Geography::mixed:
      require_count({Kind::stream}, 1, 1);
      require_count({Kind::road, Kind::railroad}, 1, many);
      require_count({Kind::wood}, 1, 3);
      require_count({Kind::rough}, 2, 4);
      break;
    case Geography::rough: require_count({Kind::rough}, 6, 10); break;
    case Geography::heavy_woods:
      require_count({Kind::wood}, 6, 10);
      require_count({Kind::pond, Kind::stream}, 0, 3);
      break;
    case Geography::swamp:
      require_count({Kind::wood, Kind::rough, Kind::island}, 6, 10);
      for (const Feature* road : field.all(Kind::road))
        table.require(road->is(Tag::causeway), "{} is not raised above the swamp", road->label());
      break;
    case Geography::desert: require_count({Kind::wood, Kind::swamp, Kind::stream, Kind::pond}, 0, 0); break;
  }
}

}  // namespace

void check_glory(Inspection& table) {
  // On a campaign map, only MWAN and GLORY roll for major features. The other methods have just the map's.
  const std::string& method = table.encounter.method;
  if (!table.encounter.site || method == "mwan" || method == "glory") check_major_features(table);
  check_missions(table);
  if (table.encounter.method == "glory") check_geography(table);
}

}  // namespace vedette::test
