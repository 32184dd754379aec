#include "campaign/authoring/theatre/writing.hpp"

#include "campaign/authoring/theatre/editable_fields.hpp"
#include "campaign/authoring/theatre/writing_map.hpp"
#include "campaign/authoring/theatre/writing_story.hpp"
#include "campaign/rules/marching/orders.hpp"

namespace vedette {
namespace {

// Empty if there are none.
std::string changed_rules(const Yaml& own, const Yaml& shipped) {
  if (!shipped.is_map())
    return own.emit() == shipped.emit() ? "" : own.is_list() ? own.emit() : yaml_scalar(own.text());
  std::vector<std::string> changes;
  for (const Yaml& entry : own.entries()) {
    const Yaml* usual = shipped.find(entry.key());
    const std::string change = usual != nullptr ? changed_rules(entry, *usual) : "";
    if (!change.empty()) changes.push_back(yaml_scalar(entry.key()) + ": " + change);
  }
  return changes.empty() ? "" : "{" + joined(changes, ", ") + "}";
}

void write_settings(const World& world, const Yaml& shipped_rules, Entry& theatre) {
  const Settings& settings = world.settings;
  const Settings usual;
  Entry options;
  for (const auto& [key, value] : settings.options) options.text(key.c_str(), value);
  const auto months = mapped(settings.winter, [](int month) { return std::to_string(month); });
  theatre.text("name", settings.name)
      .text("background", settings.background)
      .value("start", std::optional(world.date()))
      .value("end", settings.end > world.date() ? settings.end : std::nullopt)
      .value("turn_months", settings.turn_months)
      .value("turn_days", settings.turn_months > 0 ? usual.turn_days : settings.turn_days, usual.turn_days)
      .yaml("winter", settings.winter == usual.winter ? "" : yaml_list(months))
      .value("method", settings.method, usual.method)
      .yaml("method_options", settings.options.empty() ? "" : options.on_one_line())
      .yaml("table", settings.table ? fmt::format("{}x{}in", settings.table->width, settings.table->depth) : "")
      .value("scoring", std::optional(settings.scoring))
      .value("fog", settings.fog, true)
      .value("supply", settings.supply, true)
      .value("recovery", settings.recovery, true)
      .value("couriers", settings.couriers)
      .value("by_post", settings.by_post, std::ranges::count_if(world.players, &Player::is_seated) > 1)
      .value("figure_cap", settings.figure_cap)
      .yaml("scenery", settings.scenery ? Entry::indented("\n" + trimmed(scenery_text(*settings.scenery)), 2) : "")
      .yaml("rules", changed_rules(world.rules->as_yaml(), shipped_rules));
}

std::string commander_entry(const Commander& commander, const std::vector<Unit>& units = {}) {
  const Unit* his = find_by(units, &Unit::serial, commander.element);
  return Entry()
      .text("name", commander.name)
      .with(editable_entry(commander))
      .value("calling", commander.calling)
      .text("with", his != nullptr ? his->id : "")
      .on_one_line();
}

std::string commanders_entry(const std::vector<Commander>& commanders, const std::vector<Unit>& units = {}) {
  return commanders.empty()
             ? ""
             : yaml_list(mapped(commanders, [&](const Commander& each) { return commander_entry(each, units); }));
}

// With the places that give the route that it has, and none if it could no longer be given.
std::string orders_entry(const World& world, const Army& army) {
  const Orders& orders = army.orders;
  if (army.in_fort) return word(OrderKind::garrison);
  if (takes_no_destination(orders.kind)) return "";
  const Army* partner = partner_of(world, army);
  if (orders.kind == OrderKind::support)
    return partner != nullptr ? Entry().text("support", partner->id.text).on_one_line() : "";
  Army idle = army;
  idle.shaken_until.reset();
  idle.orders = {};
  const std::vector<RegionId> all_the_way = orders.kind == OrderKind::patrol ? orders.onward : orders.route;
  for (const auto& places : {orders.route.empty() ? orders.route : std::vector{army.destination()}, all_the_way}) {
    try {
      const Orders planned =
          plan_order(Country(world, army.side), idle, {army.id, orders.kind, places}, world.date()).orders;
      if (planned.route != orders.route && places != all_the_way) continue;
      return places.empty() ? word(orders.kind)
                            : Entry()
                                  .yaml(word(orders.kind).c_str(), yaml_ids(places))
                                  .text("with", partner != nullptr ? partner->id.text : "")
                                  .on_one_line();
    } catch (const Refusal&) {
      continue;
    }
  }
  return "";
}

std::string unit_entry(const Unit& unit) {
  Entry ranks;
  for (const auto& [rank, men] : unit.ranks) ranks.yaml(word(rank).c_str(), std::to_string(men));
  Entry profile;
  for (const Trait& trait : unit.profile) profile.text(yaml_scalar(trait.heading).c_str(), trait.value);
  const bool fills_them = sum_of(unit.ranks, [](const auto& rank) { return rank.second; }) <= unit.strength();
  return Entry()
      .text("id", unit.id)
      .text("name", unit.name)
      .text("type", word(unit.type))
      .value("element", unit.element)
      .value("figures", unit.strength())
      .with(editable_entry(unit))
      .yaml("ranks", unit.ranks.empty() || !fills_them ? "" : ranks.on_one_line())
      .yaml("profile", unit.profile.empty() ? "" : profile.on_one_line())
      .text("notes", unit.notes)
      .on_one_line();
}

std::string army_entry(const World& world, const Army& army) {
  const auto units = filtered(army.units, [](const Unit& unit) { return unit.strength() > 0; });
  return Entry()
      .text("id", army.id.text)
      .text("name", army.name)
      .text("side", army.side.text)
      .text("region", army.region.text)
      .value("arrives", army.arrives)
      .yaml("commander", commander_entry(army.commander, units))
      .yaml("leaders", commanders_entry(army.leaders, units))
      .with(editable_entry(army))
      .yaml("orders", orders_entry(world, army))
      .lines("units", mapped(units, unit_entry))
      .as_block();
}

// Those on the map, and those that have a date to come on. A tour's enemy goes back into its pool.
std::vector<Army> armies_to_write(const World& world) {
  std::vector<Army> armies;
  for (const auto& [id, army] : world.armies) {
    if (!world.is_band(army) && !army.detached && !world.side(army.side).wild) armies.push_back(army);
  }
  for (const Side& side : world.sides)
    std::ranges::copy_if(side.expected, std::back_inserter(armies),
                         [](const Army& due) { return due.arrives && !due.units.empty(); });
  return armies;
}

std::string objective_entry(const Objective& objective) {
  Entry entry;
  const std::string aim = word(objective.aim);
  if (objective.aim == Aim::break_army) {
    entry.text(aim.c_str(), objective.army.text).value("to_percent", objective.level, 50);
  } else if (objective.aim == Aim::regions || objective.aim == Aim::stability) {
    entry.value(aim.c_str(), objective.level).yaml("in", objective.places.empty() ? "" : yaml_ids(objective.places));
  } else {
    entry.yaml(aim.c_str(), objective.aim == Aim::tour ? "true" : yaml_ids(objective.places));
  }
  return entry.value("by", objective.by).with(editable_entry(objective)).text("text", objective.text).on_one_line();
}

std::vector<std::string> objective_entries(const World& world, const std::vector<Objective>& objectives,
                                           const std::vector<Army>& armies) {
  const auto still_stands = [&](const Objective& objective) {
    const auto is_its_quarry = [&](const Army& each) { return each.id == objective.army; };
    return !objective.is_settled() && (!objective.by || *objective.by > world.date()) &&
           (objective.aim != Aim::break_army || std::ranges::any_of(armies, is_its_quarry));
  };
  return mapped(filtered(objectives, still_stands), objective_entry);
}

// A theatre is for passing round, so it has no mail addresses.
std::vector<std::string> player_entries(const World& world, const std::vector<Army>& armies, bool seated) {
  return mapped(
      filtered(world.players, [&](const Player& each) { return each.is_seated() == seated; }),
      [&](const Player& player) {
        auto own = mapped(
            filtered(armies, [&](const Army& army) { return army.player == player.id && army.side == player.side; }),
            &Army::id);
        std::ranges::stable_partition(own, [&](const ArmyId& id) { return id == player.headquarters; });
        return Entry()
            .text("id", player.id.text)
            .text("name", seated ? player.name : player.title)
            .text("title", seated ? player.title : "")
            .text("side", player.side.text)
            .value("chief", player.chief)
            .yaml("armies", own.empty() ? "" : yaml_ids(own))
            .lines("aims", objective_entries(world, player.aims, armies))
            .as_block();
      });
}

std::string side_entry(const World& world, const Side& side, const std::vector<Army>& armies) {
  const Side usual;
  Entry collection;
  for (const Owned& owned : side.collection)
    collection.yaml(word(owned.type).c_str(),
                    Entry().value("figures", owned.figures).value("unit", owned.unit).on_one_line());
  return Entry()
      .text("id", side.id.text)
      .text("name", side.name)
      .value("role", side.role)
      .text("colour", side.colour)
      .value("automatic", side.automatic)
      .value("temperament", side.temperament, usual.temperament)
      .text("habit", side.habit)
      .text("player", side.player)
      .text("alliance", side.alliance)
      .yaml("transport", side.transport == usual.transport ? "" : yaml_list(mapped(side.transport, word<Conveyance>)))
      .text("names", side.names)
      .yaml("collection", side.collection.empty() ? "" : collection.on_one_line())
      .with(story_of_a_side(world, side))
      .yaml("successors", commanders_entry(side.successors))
      .lines("objectives", objective_entries(world, side.objectives, armies))
      .as_block();
}

// It starts afresh, so the garrison and the district must still be fit to be posted.
std::vector<std::string> tour_entries(const World& world) {
  std::vector<std::string> entries;
  for (const Tour& tour : world.tours) {
    const auto is_held = [&](const RegionId& id) { return world.holds(tour.side, id); };
    if (tour.ended || !world.armies.contains(tour.garrison) || world.army(tour.garrison).region != tour.fort ||
        !is_held(tour.fort))
      continue;
    const std::string enemy = Entry()
                                  .text("side", tour.pool.side.text)
                                  .text("name", tour.pool.name)
                                  .yaml("leader", commander_entry(tour.pool.leader))
                                  .value("figures", tour.pool.figures)
                                  .value("points", tour.pool.points)
                                  .on_one_line();
    entries.push_back(Entry()
                          .text("garrison", tour.garrison.text)
                          .value("months", tour.months)
                          .yaml("district", yaml_ids(filtered(tour.district, is_held)))
                          .yaml("enemy", enemy)
                          .as_block());
  }
  return entries;
}

}  // namespace

std::string theatre_text(const World& world, const Yaml& shipped_rules) {
  if (world.settings.one_off) refuse("this is a single battle, which has no theatre");
  if (world.regions.empty()) refuse("a theatre needs at least one region");
  const auto armies = armies_to_write(world);
  Entry theatre;
  write_settings(world, shipped_rules, theatre);
  theatre
      .lines("sides", mapped(filtered(world.sides, std::not_fn(&Side::wild)),
                             [&](const Side& side) { return side_entry(world, side, armies); }))
      .lines("armies", mapped(armies, [&](const Army& due) { return army_entry(world, due); }))
      .lines("tours", tour_entries(world))
      .lines("players", player_entries(world, armies, true))
      .lines("commands", player_entries(world, armies, false));
  write_story(world, armies, theatre);
  write_geography(world, theatre);
  return theatre.as_block() + "\n";
}

}  // namespace vedette
