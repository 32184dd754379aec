#include "battle/scoring/result.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

void check_losses(const Battlefield& field, const std::string& id, const Losses& losses) {
  const Troops* unit = find_by(field.forces.first.units, &Troops::id, id);
  if (unit == nullptr) unit = find_by(field.forces.second.units, &Troops::id, id);
  if (unit == nullptr) refuse("there is no unit \"{}\" in this battle", id);
  if (std::min({losses.killed, losses.wounded, losses.captured, losses.unsorted}) < 0)
    refuse("losses cannot be less than none");
  if (losses.total() > unit->figures) {
    refuse("{} cannot lose {}: the unit has only {}", unit->name,
           counted(losses.total(), unit->element ? "element" : "figure"), unit->figures);
  }
}

void check_feature(const Battlefield& field, int id) {
  if (field.feature(id) != nullptr) return;
  const auto labels = mapped(objectives_of(field), &Feature::label);
  refuse("there is no feature {} on this table{}", id,
         labels.empty() ? "" : "; those that count are " + listed(labels));
}

Losses read_losses(const Yaml& entry) {
  constexpr int most = 1'000'000;
  if (!entry.is_map()) return {.unsorted = entry.whole(0, most)};
  entry.allow_only({"killed", "wounded", "captured"});
  return {entry.whole_or("killed", 0, 0, most), entry.whole_or("wounded", 0, 0, most),
          entry.whole_or("captured", 0, 0, most)};
}

}  // namespace

Hold Result::hold_of(const Battlefield& field, const Feature& feature) const {
  for (const int id : {feature.id, feature.parent}) {
    if (features.contains(id)) return features.at(id);
  }
  return held_by(field.owner_of(feature));
}

std::vector<const Feature*> objectives_of(const Battlefield& field) {
  return field.all([staged = field.is_scene()](const Feature& feature) {
    const bool prized = feature.kind == Kind::stronghold || feature.is(Tag::castle) || feature.is(Tag::major);
    if (!prized && (staged || feature.is(Tag::destroyed))) return false;
    if (feature.is_line()) return feature.kind == Kind::railroad;
    return prized || feature.is(Tag::junction) || feature.is_crossing() || feature.buildings > 0;
  });
}

void check_result(const Battlefield& field, const Result& result) {
  for (const auto& [unit, losses] : result.losses) check_losses(field, unit, losses);
  for (const auto& [id, hold] : result.features) check_feature(field, id);
}

BattleSide side_named(const Battlefield& field, std::string_view text) {
  const auto sides =
      mapped(both_sides, [&](BattleSide side) { return Named{field.forces[side].side, field.forces[side].name}; });
  if (const auto side = find_word<BattleSide>(text); side && !is_known(text, sides)) return *side;
  return match_name(text, sides, "side in this battle called") == field.forces.first.side ? BattleSide::first
                                                                                          : BattleSide::second;
}

Hold hold_named(const Battlefield& field, std::string_view text) {
  const std::string wanted = folded(text);
  const auto is_a_sides = [&](BattleSide side) { return folded(field.forces[side].name) == wanted; };
  if (wanted != "none" && std::ranges::any_of(both_sides, is_a_sides)) return held_by(side_named(field, text));
  if (wanted == "none" || wanted == "neither" || wanted == "nobody") return Hold::none;
  return wanted == "destroyed" ? Hold::destroyed : held_by(side_named(field, text));
}

std::string unit_named(const Battlefield& field, std::string_view text) {
  std::vector<Named> units;
  for (const BattleSide side : both_sides) {
    for (const Troops& unit : field.forces[side].units) units.push_back({unit.id, unit.name});
  }
  return match_name(text, units, "unit in this battle called");
}

Result read_result(const Yaml& file, const Battlefield& field) {
  file.allow_only({"holds_field", "losses", "features", "patrol_completed", "commanders", "named"});
  const auto read_hold = [&](const Yaml& entry) {
    return entry.through([&](const std::string& text) { return hold_named(field, text); });
  };
  Result result{.patrol_completed = file.flag_or("patrol_completed", false)};
  const Hold holder = read_hold(file["holds_field"]);
  if (holder == Hold::destroyed) file["holds_field"].fail("expected a side, or none");
  result.holds_field = holder_of(holder);

  for (const Yaml& entry : file.entries_of("losses")) {
    const std::string unit = entry.at_this_line([&] { return unit_named(field, entry.key()); });
    if (!result.losses.emplace(unit, read_losses(entry)).second) entry.fail("this unit's losses are given twice");
    entry.at_this_line([&] { check_losses(field, unit, result.losses.at(unit)); });
  }
  for (const Yaml& entry : file.entries_of("features")) {
    const auto id = parse_whole(entry.key());
    if (!id) entry.fail("expected a feature's number, as on the battle sheet");
    entry.at_this_line([&] { check_feature(field, *id); });
    if (!result.features.emplace(*id, read_hold(entry)).second) entry.fail("this feature is given twice");
  }
  for (const Yaml& entry : file.entries_of("commanders")) {
    result.commanders[entry.at_this_line([&] { return side_named(field, entry.key()); })] = entry.as<Fate>();
  }
  for (const Yaml& entry : file.entries_of("named")) result.named[entry.key()] = entry.as<Fate>();
  return result;
}

const Troops* fallen_bodyguard(const Force& force, const Result& result) {
  if (force.contingents.empty()) return nullptr;
  const Troops* unit = find_by(force.units, &Troops::id, force.contingents.front().commander_with);
  return unit != nullptr && result.losses_of(unit->id).total() >= unit->figures ? unit : nullptr;
}

}  // namespace vedette
