#include "battle/scoring/result.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/short_form.hpp"

namespace vedette {
namespace {

auto sides_of(const Battlefield& field) {
  return mapped(both_sides, [&](BattleSide side) { return Named{field.forces[side].side, field.forces[side].name}; });
}

auto units_of(const Battlefield& field) {
  std::vector<Named> units;
  for (const BattleSide side : both_sides) {
    for (const Troops& unit : field.forces[side].units) units.push_back({unit.id, unit.name});
  }
  return units;
}

// A unit that has a side's name is the one that is meant.
bool is_a_side(const Battlefield& field, const std::string& name) {
  return !is_known(name, units_of(field)) && (is_known(name, sides_of(field)) || find_word<BattleSide>(name));
}

void check_losses(const Battlefield& field, const std::string& id, const Losses& losses) {
  const Troops* unit = find_by(field.forces.first.units, &Troops::id, id);
  const Force& force = unit != nullptr ? field.forces.first : field.forces.second;
  if (unit == nullptr) unit = find_by(force.units, &Troops::id, id);
  if (unit == nullptr) refuse("there is no unit \"{}\" in this battle", id);
  if (std::min({losses.killed, losses.wounded, losses.captured, losses.unsorted}) < 0)
    refuse("losses cannot be less than none");
  if (losses.total() > unit->figures) {
    refuse("{} cannot lose {}: the unit has only {}", unit->name, counted(losses.total(), force.one_in(*unit)),
           unit->figures);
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

// By a side for its commander, or by any leader's name.
void read_fate(Result& result, const Battlefield& field, const Yaml& entry) {
  const std::string& key = entry.key();
  const auto sides = sides_of(field);
  const auto fate = entry.as<Fate>();
  if (is_known(key, sides) || find_word<BattleSide>(key)) {
    if (std::exchange(result.commanders[entry.at_this_line([&] { return side_named(field, key); })], fate))
      entry.fail("this commander's fate is given twice");
    return;
  }
  const auto called_so = leaders_called(field, key);
  if (called_so.empty()) {
    auto known = mapped(sides, &Named::id);
    for (const BattleSide side : both_sides) std::ranges::copy(field.forces[side].leaders(), std::back_inserter(known));
    entry.fail("there is no side or leader in this battle called \"{}\"{}", key, suggestion(key, known));
  }
  if (called_so.size() > 1) {
    entry.fail("this could be {}; give a whole name, or a side for its commander",
               listed(mapped(called_so, [](const auto& each) { return each.second; }), "or"));
  }
  const auto& [side, leader] = called_so.front();
  if (result.fate_of(field, side, leader)) entry.fail("the fate of {} is given twice", leader);
  result.set_fate(field, side, leader, fate);
}

bool commands(const Force& force, const std::string& leader) {
  const auto all = force.leaders();
  return !all.empty() && all.front() == leader;
}

std::optional<Fate> fate_in(const Result& result, const std::string& leader) {
  return result.leaders.contains(leader) ? std::optional(result.leaders.at(leader)) : std::nullopt;
}

bool is_a_casualty(std::optional<Fate> fate) { return fate.value_or(Fate::unhurt) != Fate::unhurt; }

bool is_stormed(const Battlefield& field, const Feature& fastness) {
  const auto& situation = field.briefing.situation;
  if (!situation || fastness.owner == field.attacker) return false;
  // If it is the town that is fought for, its fort is another matter.
  if (fastness.kind == Kind::fort && situation->objective != 0) return situation->objective == fastness.id;
  return situation->prize == Prize::walls;
}

}  // namespace

Hold Result::hold_of(const Battlefield& field, const Feature& feature) const {
  const bool is_named = features.contains(feature.id) || features.contains(feature.parent);
  return is_named || field.scoring != Scoring::printed ? hold_for_tasks(field, feature)
                                                       : held_by(field.owner_of(feature));
}

Hold Result::hold_for_tasks(const Battlefield& field, const Feature& feature) const {
  for (const int id : {feature.id, feature.parent}) {
    if (features.contains(id)) return features.at(id);
  }
  const auto owner = field.owner_of(feature);
  const Feature* parent = feature.parent != 0 ? field.feature(feature.parent) : nullptr;
  const Feature& whole = parent != nullptr ? *parent : feature;
  const bool holds_out = owner && is_fastness(whole) && !is_stormed(field, whole);
  const auto master = holds_out ? std::nullopt : master_of(field, *this);
  return held_by(master ? master : owner);
}

std::optional<Fate> Result::fate_of(const Battlefield& field, BattleSide side, const std::string& leader) const {
  return commands(field.forces[side], leader) ? commanders[side] : fate_in(*this, leader);
}

void Result::set_fate(const Battlefield& field, BattleSide side, const std::string& leader, std::optional<Fate> fate) {
  if (commands(field.forces[side], leader)) {
    commanders[side] = fate;
  } else if (fate) {
    leaders[leader] = *fate;
  } else {
    leaders.erase(leader);
  }
}

bool was_hit(const Force& force, const Contingent& contingent, const Result& result) {
  const auto has_losses = [&](const Troops& unit) {
    return result.losses_of(unit.id).total() > 0 && &force.contingent_of(unit) == &contingent;
  };
  const auto has_fallen = [&](const std::string& leader) { return is_a_casualty(fate_in(result, leader)); };
  return std::ranges::any_of(force.units, has_losses) || std::ranges::any_of(contingent.leaders, has_fallen);
}

bool has_come_on(const Force& force, const Contingent& contingent, const Result& result) {
  return contingent.arrives <= result.turns || was_hit(force, contingent, result);
}

double points_fielded(const Force& force, const Result& result) {
  const auto is_late = [](const Contingent& each) { return each.arrives > 0; };
  if (std::ranges::none_of(force.contingents, is_late)) return force.worth();
  double points = sum_of(force.units, [&](const Troops& unit) {
    return has_come_on(force, force.contingent_of(unit), result) ? unit.worth() : 0.0;
  });
  for (const Contingent& each : force.contingents) points += has_come_on(force, each, result) ? each.unspotted : 0;
  return points > 0 ? points : force.worth();
}

double at_most(double points, const Force& force) {
  const auto divides_them_all = [&](double step) {
    return std::ranges::all_of(force.units, [&](const Troops& unit) { return std::fmod(unit.points, step) == 0; });
  };
  const double step = divides_them_all(1) ? 1 : (divides_them_all(0.5) ? 0.5 : 0.25);
  return std::floor((points / step) + 1e-9) * step;
}

double at_least(double points, const Force& force) { return -at_most(-points, force); }

double points_lost(const Force& force, const Result& result) {
  return sum_of(force.units, [&](const Troops& unit) { return result.losses_of(unit.id).total() * unit.points; });
}

bool has_nobody_left(const Force& force, const Result& result) {
  const double lost = points_lost(force, result);
  return lost > 0 && reaches(lost, result.turns > 0 ? points_fielded(force, result) : force.worth());
}

std::optional<BattleSide> master_of(const Battlefield& field, const Result& result) {
  if (result.holds_field) return result.holds_field;
  return side_with_more(
      PerSide<bool>{!has_nobody_left(field.forces.first, result), !has_nobody_left(field.forces.second, result)});
}

bool is_blank(const Battlefield& field, const Result& result) {
  const auto is_untouched = [&](BattleSide side) {
    return points_lost(field.forces[side], result) == 0 && !is_a_casualty(result.commanders[side]);
  };
  const auto is_as_it_began = [&](const auto& held) {
    const Feature* feature = field.feature(held.first);
    return feature == nullptr || held.second == held_by(field.owner_of(*feature));
  };
  return !result.holds_field && !result.patrol_completed && std::ranges::all_of(both_sides, is_untouched) &&
         std::ranges::all_of(result.features, is_as_it_began) &&
         std::ranges::none_of(result.leaders, [](const auto& leader) { return is_a_casualty(leader.second); });
}

const Feature* objective_of(const Battlefield& field) {
  const Feature* feature = field.briefing.situation ? field.feature(field.briefing.situation->objective) : nullptr;
  return feature != nullptr && !feature->is_line() ? feature : nullptr;
}

bool is_fastness(const Feature& feature) {
  return (feature.kind == Kind::fort && feature.is(Tag::from_map)) || feature.kind == Kind::stronghold ||
         feature.is(Tag::castle);
}

bool can_be_destroyed(const Feature& feature) {
  return !has(std::array{Kind::hill, Kind::oasis, Kind::rough, Kind::swamp, Kind::river, Kind::stream}, feature.kind);
}

std::vector<const Feature*> objectives_of(const Battlefield& field) {
  return field.all([staged = field.is_scene(), objective = objective_of(field)](const Feature& feature) {
    if (&feature == objective || feature.worth > 0) return true;
    const bool prized = feature.kind == Kind::stronghold || feature.is(Tag::castle) || feature.is(Tag::major);
    if (!prized && (staged || feature.is(Tag::destroyed))) return false;
    if (feature.is_line()) return feature.kind == Kind::railroad;
    return prized || feature.is(Tag::junction) || feature.is_crossing() || feature.buildings > 0;
  });
}

void check_result(const Battlefield& field, const Result& result) {
  for (const auto& [unit, losses] : result.losses) check_losses(field, unit, losses);
  for (const auto& [id, hold] : result.features) check_feature(field, id);
  for (const auto& entry : result.leaders) {
    const auto is_of = [&](BattleSide side) {
      return has(field.forces[side].leaders(), entry.first) && !commands(field.forces[side], entry.first);
    };
    if (std::ranges::none_of(both_sides, is_of))
      refuse("there is no leader called \"{}\" under either commander in this battle", entry.first);
  }
  if (result.turns < 0 || result.turns > most_game_turns)
    refuse("a game cannot have {} turns: the most is {}", result.turns, most_game_turns);
}

BattleSide side_named(const Battlefield& field, std::string_view text) {
  const auto sides = sides_of(field);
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
  return match_name(text, units_of(field), "unit in this battle called");
}

std::vector<std::pair<BattleSide, std::string>> leaders_called(const Battlefield& field, std::string_view name) {
  std::vector<std::pair<BattleSide, std::string>> wholly;
  std::vector<std::pair<BattleSide, std::string>> partly;
  const std::string ending = "-" + slug(name);
  for (const BattleSide side : both_sides) {
    for (const std::string& leader : field.forces[side].leaders()) {
      if (folded(leader) == folded(name)) wholly.emplace_back(side, leader);
      if (ending.size() > 1 && ("-" + slug(leader)).ends_with(ending)) partly.emplace_back(side, leader);
    }
  }
  return wholly.empty() ? partly : wholly;
}

Result read_result(const Yaml& file, const Battlefield& field) {
  file.allow_only({"holds_field", "turns", "losses", "features", "patrol_completed", "commanders", "named", "victor",
                   "level", "consequences"});
  const auto read_hold = [&](const Yaml& entry) {
    return entry.through([&](const std::string& text) { return hold_named(field, text); });
  };
  Result result{.patrol_completed = file.flag_or("patrol_completed", false),
                .turns = file.whole_or("turns", 0, 0, most_game_turns)};
  if (file.find("victor") != nullptr || file.find("level") != nullptr) {
    const std::string level = file.text_or("level");
    result.declared =
        file["victor"].through([&](const std::string& text) { return declaration_of(field, text, level); });
  }
  const bool goes_to_the_victor = result.declared && file.find("holds_field") == nullptr;
  const Hold holder = goes_to_the_victor ? held_by(result.declared->victor) : read_hold(file["holds_field"]);
  if (holder == Hold::destroyed) file["holds_field"].fail("expected a side, or none");
  result.holds_field = holder_of(holder);

  for (const Yaml& entry : file.entries_of("losses")) {
    if (is_a_side(field, entry.key())) {
      const BattleSide side = entry.at_this_line([&] { return side_named(field, entry.key()); });
      const auto parse = [&](const std::string& text) { return parse_losses_in_all(field.forces[side], result, text); };
      if (std::exchange(result.losses_in_all[side], entry.through(parse)))
        entry.fail("this side's losses are given twice");
      continue;
    }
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
  for (const Yaml& entry : file.entries_of("commanders")) read_fate(result, field, entry);
  for (const Yaml& entry : file.entries_of("named")) result.named[entry.key()] = entry.as<Fate>();
  for (const Yaml& entry : file.entries_of("consequences")) result.consequences[entry.key()] = entry.text();
  return result;
}

const Troops* fallen_bodyguard(const Force& force, const Result& result) {
  if (force.contingents.empty()) return nullptr;
  const Troops* unit = find_by(force.units, &Troops::id, force.contingents.front().commander_with);
  return unit != nullptr && result.losses_of(unit->id).total() >= unit->figures ? unit : nullptr;
}

}  // namespace vedette
