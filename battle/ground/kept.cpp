#include "battle/ground/kept.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

bool is_same_table(const Table& one, const Table& other) {
  return std::minmax(one.width, one.depth) == std::minmax(other.width, other.depth);
}

// Clockwise, from 0 to 3.
int quarter_turns_between(double north, double wanted_north) {
  return static_cast<int>(std::lround((wanted_north - north + 360) / 90)) % 4;
}

void turn_clockwise(KeptGround& ground) {
  Table& table = ground.table;
  for (Feature& each : ground.features)
    each.points = rounded(mapped(each.points, [&](Point at) { return Point{at.y, table.width - at.x}; }));
  std::swap(table.width, table.depth);
  table.north = std::fmod(table.north + 90, 360);
}

// What an army dug, brought or pitched goes when the army does.
bool was_for_one_battle(const Feature& feature) {
  return feature.is_marker() || feature.kind == Kind::stronghold || feature.kind == Kind::fortification ||
         (feature.kind == Kind::camp && feature.is(Tag::added));
}

// Only buildings and bridges stay ruined. A place is burnt out only while none of its buildings stands.
bool stays_ruined(const KeptGround& ground, const Feature& feature) {
  if (feature.kind == Kind::building || feature.kind == Kind::bridge) return true;
  return feature.buildings > 0 && std::ranges::none_of(ground.features, [&](const Feature& part) {
           return part.parent == feature.id && part.kind == Kind::building && !part.is(Tag::destroyed);
         });
}

// The club's list may have changed since. Lines, crossings and the sea are found models when the set-up ends.
bool still_has_model(const Setup& setup, const Feature& piece) {
  const Battlefield& field = setup.field;
  if (!field.scenery || piece.stock == 0 || piece.stock > count_of(field.scenery->pieces)) return false;
  if (piece.is_line() || piece.is_crossing() || piece.kind == Kind::waterway) return false;
  const Stock& model = field.model(piece.stock);
  const auto& substitutes = setup.rules.ground.substitutes;
  const bool suits =
      model.kind == piece.kind || (substitutes.contains(piece.kind) && has(substitutes.at(piece.kind), model.kind));
  const double across = greatest_width(piece.points);
  return suits && across > model.length - 0.1 && across < length({model.length, model.breadth}) + 0.1 &&
         std::ranges::count(field.features, piece.stock, &Feature::stock) < model.count;
}

void put_back(Setup& setup, const KeptGround& ground, Feature feature) {
  if (!stays_ruined(ground, feature)) feature.tags.erase(Tag::destroyed);
  if (!still_has_model(setup, feature)) feature.stock = 0;
  feature.tags.erase(Tag::patrol_route);
  feature.tags.erase(Tag::improvise);
  feature.tags.erase(Tag::edited);
  feature.worth = 0;
  feature.tags.insert(Tag::kept);
  feature.owner.reset();
  feature.zone = 0;
  // A whole keeps its number, so that the two battles' sheets agree.
  if (feature.parent == 0) {
    setup.field.features.push_back(std::move(feature));
  } else if (setup.field.feature(feature.parent) != nullptr) {
    setup.field.add(std::move(feature));
  }
}

bool is_map_crossing(const Battlefield& field, const Feature& crossing) {
  const auto met = field.all([&](const Feature& line) {
    return line.is(Tag::from_map) && line.is_line() && line.gap_to(crossing.points, 0) <= 0;
  });
  return std::ranges::any_of(met, &Feature::is_way) && std::ranges::any_of(met, &Feature::is_watercourse);
}

// What the map gives goes with the region, even in ruins. The situation says who holds anything else.
void give_holder(const Setup& setup, Feature& feature) {
  const Battlefield& field = setup.field;
  const auto region_owner = setup.encounter.site->owner;
  if (feature.is(Tag::from_map) && has(std::array{Kind::town, Kind::fort, Kind::railroad}, feature.kind)) {
    feature.tags.insert(Tag::major);
    feature.owner = region_owner;
  } else if (feature.is(Tag::destroyed)) {
    feature.tags.erase(Tag::major);
  } else if (feature.is_crossing() && is_map_crossing(field, feature)) {
    feature.owner = region_owner;
  }
}

void brief_ground(Setup& setup, int battle, int turns) {
  const auto ruined = [&](Kind kind) {
    return 1.0 *
           count_of(setup.field.all([&](const Feature& each) { return each.kind == kind && each.is(Tag::destroyed); }));
  };
  constexpr std::array how{Basis::unturned, Basis::quarter_turn, Basis::half_turn, Basis::three_quarter_turn};
  setup.brief({.topic = Topic::ground,
               .numbers = {1.0 * battle, ruined(Kind::building), ruined(Kind::bridge)},
               .source = {how.at(static_cast<std::size_t>(turns))}});
}

// What only some countries do to a piece.
std::vector<Tag> looks_of(const Feature& piece) {
  return filtered(std::array{Tag::gentle, Tag::steep, Tag::dune, Tag::crag, Tag::scrub, Tag::palms},
                  [&](Tag tag) { return piece.is(tag); });
}

bool accounts_for(const glory::GeographyRule& rule, const Feature& piece) {
  if (rule.dress.contains(piece.kind) && piece.is(rule.dress.at(piece.kind))) return true;
  const auto calls_for_it = [&](const glory::Content& content) {
    return has(content.kinds, piece.kind) && std::ranges::is_permutation(content.tags, looks_of(piece));
  };
  return std::ranges::any_of(rule.contents, calls_for_it) || std::ranges::any_of(rule.adds, calls_for_it);
}

}  // namespace

void recall_ground(Setup& setup, const Method& method) {
  const Encounter& encounter = setup.encounter;
  if (!encounter.site || !encounter.site->kept) return;
  KeptGround ground = *encounter.site->kept;
  Battlefield& field = setup.field;
  if (!method.keeps_ground)
    return setup.log("{} cannot use the ground of battle {}, so it is laid out afresh.", method.name, ground.battle);
  if (!is_same_table(ground.table, field.table)) {
    return setup.log("Battle {} was fought here on a table of {}, so the ground is laid out afresh.", ground.battle,
                     TableSize{ground.table.width, ground.table.depth}.text());
  }
  const int turns = quarter_turns_between(ground.table.north, field.table.north);
  for (int turn = 0; turn < turns; ++turn) turn_clockwise(ground);
  field.table = Table::divided({ground.table.width, ground.table.depth}, setup.rules.briefing.zone_side);
  field.table.north = ground.table.north;
  field.marks.clear();
  if (method.prepare != nullptr) method.prepare(field, encounter, setup.rules);

  std::ranges::stable_sort(ground.features, {}, &Feature::parent);
  for (const Feature& each : ground.features) {
    if (!was_for_one_battle(each)) put_back(setup, ground, each);
  }
  for (Feature& each : field.features) give_holder(setup, each);
  brief_ground(setup, ground.battle, turns);
}

bool on_kept_ground(const Battlefield& field) {
  return field.has_any([](const Feature& each) { return each.is(Tag::kept); });
}

Geography geography_shown(const Setup& setup, const std::vector<Geography>& geographies) {
  const auto pieces = setup.field.all(
      [](const Feature& each) { return each.parent == 0 && !each.is(Tag::major) && !each.is(Tag::from_map); });
  return std::ranges::max(geographies, {}, [&](Geography geography) {
    const glory::GeographyRule& rule = setup.rules.glory->geographies.at(geography);
    const auto explained = filtered(pieces, [&](const Feature* piece) { return accounts_for(rule, *piece); });
    // One dune says more than any number of plain woods.
    return std::pair(sum_of(explained, [](const Feature* piece) { return looks_of(*piece).size(); }), explained.size());
  });
}

bool is_cut(const Battlefield& field, const Feature& way) {
  return way.is_way() && std::ranges::any_of(field.all(Kind::bridge), [&](const Feature* bridge) {
           return bridge->is(Tag::destroyed) && way.shape().meets(bridge->shape());
         });
}

}  // namespace vedette
