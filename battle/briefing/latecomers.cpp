#include "battle/briefing/latecomers.hpp"

#include <cmath>
#include <limits>

#include "base/geometry/lines.hpp"

namespace vedette {
namespace {

constexpr double corner_room = 2;
// A road that leaves the table as near as this to the line of march is the one that they are marching by.
constexpr double same_road = 5;

Point where_it_meets_the_edge(const Table& table, Point direction) {
  const Point half = table.box().centre();
  return table.on_nearest_edge(
      half + direction * (1 / std::max(std::abs(direction.x) / half.x, std::abs(direction.y) / half.y)));
}

bool bars_the_way(const Feature& feature, Point at) {
  const bool bars = feature.is_watercourse() || feature.is(Tag::heavy) || (feature.is_piece() && feature.owner) ||
                    feature.kind == Kind::waterway || feature.kind == Kind::pond;
  return bars && feature.gap_to(at) < 1.5;
}

Point entry_near(const Battlefield& field, Point wanted) {
  const Table& table = field.table;
  for (const Feature* road : field.all(Kind::road)) {
    for (const Point end : {road->points.front(), road->points.back()}) {
      if (table.edge_at(end) && distance(end, wanted) < same_road) return end;
    }
  }
  Points places = resampled(closed(table.box().corners()), 1);
  std::ranges::stable_sort(places, {}, [&](Point at) { return distance(at, wanted); });
  places.insert(places.begin(), wanted);
  for (const Point at : places) {
    const auto is_near = [&](Point corner) { return distance(corner, at) < corner_room; };
    if (std::ranges::none_of(table.box().corners(), is_near) &&
        !field.has_any([&](const Feature& each) { return bars_the_way(each, at); }))
      return table.on_nearest_edge(at);
  }
  return wanted;
}

}  // namespace

Force from_its_first_army(Force force, const Circumstances& circumstances) {
  const bool relieves = circumstances.contains(Circumstance::relieving);
  double first = std::numeric_limits<double>::infinity();
  for (const Contingent& each : force.contingents) {
    const auto is_its = [&](const Troops& unit) { return &force.contingent_of(unit) == &each; };
    if (!(relieves && each.within) && std::ranges::any_of(force.units, is_its)) first = std::min(first, each.days_late);
  }
  for (Contingent& each : force.contingents) each.days_late = std::max(0.0, each.days_late - first);
  if (!force.contingents.empty() && force.contingents.front().is_late()) force.contingents.front().seen = true;
  return force;
}

void time_latecomers(Setup& setup) {
  const LatecomerRules& rule = setup.rules.situations.latecomers;
  const int latest = std::max(1, static_cast<int>(setup.field.briefing.situation->turns * rule.latest_percent / 100));
  for (const BattleSide side : both_sides) {
    for (Contingent& each : setup.field.forces[side].contingents) {
      if (!each.is_late() || each.arrives != 0) continue;
      const int face = setup.dice.roll(Setup::ask_secretly("late-arrival", side, "The march of " + each.name), d6);
      const int due = rule.earliest + static_cast<int>(std::lround(each.days_late * rule.turns_a_day));
      each.arrives = std::min(latest, std::max(rule.earliest, due + rule.give_or_take.at(face)));
      setup.dice.note(fmt::format("turn {}", each.arrives));
    }
  }
}

void find_entries(Battlefield& field) {
  const Table& table = field.table;
  for (const BattleSide side : both_sides) {
    for (Contingent& each : field.forces[side].contingents) {
      if (!each.is_late()) continue;
      const Point whence = each.bearing ? on_bearing(*each.bearing + table.north) : inward(field.edge_of(side)) * -1;
      // One that has a place already has it from the umpire.
      each.entry = rounded({each.entry ? table.on_nearest_edge(table.box().nearest(*each.entry))
                                       : entry_near(field, where_it_meets_the_edge(table, whence))})
                       .front();
      each.edge = table.nearest_edge(*each.entry);
    }
  }
}

}  // namespace vedette
