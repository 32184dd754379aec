#include "battle/methods/mwan/river.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/courses.hpp"
#include "battle/ground/laying.hpp"
#include "battle/ground/limits.hpp"
#include "battle/methods/mwan/zones.hpp"

namespace vedette::mwan {
namespace {

// Where a river meets the table's edge.
struct Gate {
  int zone = 0;
  Edge edge = Edge::left;
};

Point middle_of(const Table& table, Gate gate) { return on_edge(table.zone(gate.zone), gate.edge, 0.5); }

bool passes(const Table& table, Gate gate, Point end) {
  return std::abs(table.distance_from(gate.edge, end)) < 0.02 && table.zone(gate.zone).grown(0.02).holds(end);
}

// Where the centre line keeps to, away from its ends.
Box inland(const Setup& setup) { return setup.field.table.box().grown(-setup.rules.mwan->river_from_edge); }

int roll_edge_zone(Setup& setup, const std::string& key, const std::string& text,
                   const std::function<bool(int)>& stands) {
  const Table& table = setup.field.table;
  constexpr std::array usual_dice{4, 6, 8, 12, 20};
  const auto* sides = std::ranges::lower_bound(usual_dice, table.zones());
  const int zone = setup.dice.roll_until(
      {key, the_umpire, text}, {1, sides != usual_dice.end() ? *sides : table.zones()},
      [&](int face) { return face <= table.zones() && !table.edges_of(face).empty() && stands(face); });
  setup.dice.note(fmt::format("zone {}", zone));
  return zone;
}

std::pair<Gate, Gate> roll_gates(Setup& setup) {
  const Table& table = setup.field.table;
  if (table.zones() == 1) return {{1, Edge::left}, {1, Edge::right}};
  const bool keep_apart = table.zones() > setup.rules.mwan->river_zones_apart_over;
  const auto pairs_with = [&](int first) {
    return [&setup, first, keep_apart](int second) {
      return second != first && !(keep_apart && zones_adjacent(setup, first, second));
    };
  };
  const auto has_partner = [&](int first) {
    return std::ranges::any_of(table.all_zones(),
                               [&](int zone) { return !table.edges_of(zone).empty() && pairs_with(first)(zone); });
  };
  if (std::ranges::none_of(table.all_zones(), has_partner)) return {{1, Edge::left}, {table.zones(), Edge::right}};
  const int first = roll_edge_zone(setup, "river-entry", "The zone where the river enters", has_partner);
  const int second = roll_edge_zone(setup, "river-exit", "The zone where the river leaves", pairs_with(first));
  std::vector<std::pair<Gate, Gate>> pairs;
  for (const Edge from : table.edges_of(first)) {
    for (const Edge to : table.edges_of(second)) pairs.push_back({{first, from}, {second, to}});
  }
  return std::ranges::max(pairs, {}, [&](const auto& pair) {
    const double same_edge = pair.first.edge == pair.second.edge ? 1000 : 0;
    return distance(middle_of(table, pair.first), middle_of(table, pair.second)) - same_edge;
  });
}

// A point in the gate, and the point straight in from it where the river is far enough from every edge.
Points run_from(const Setup& setup, Gate gate, Chance& chance) {
  const Table& table = setup.field.table;
  const Point inner = inland(setup).nearest(on_edge(table.zone(gate.zone), gate.edge, chance.between(0.2, 0.8)));
  return {table.zone(gate.zone).nearest(inner - inward(gate.edge) * 1000), inner};
}

Points proposed_course(const Setup& setup, Gate from, Gate to) {
  Chance chance = setup.dice.decoration("river");
  const Points in = run_from(setup, from, chance);
  const Points out = run_from(setup, to, chance);
  // Bends are kept inland, so the guide leans to the middle to leave them room.
  const Box bends = inland(setup);
  const Point middle = between(between(in.back(), out.back()), bends.centre(), 0.4);
  Points line = resampled(meander({in.back(), middle, out.back()}, 4.5, bends, chance), 4);
  line.insert(line.begin(),
              {in.front(), between(in.front(), in.back()) + left_of(inward(from.edge)) * chance.between(-1.5, 1.5)});
  line.insert(line.end(),
              {between(out.front(), out.back()) + left_of(inward(to.edge)) * chance.between(-1.5, 1.5), out.front()});
  return rounded(resampled(smoothed_line(line, 3), 1.5));
}

LineRule course_rule(const Setup& setup, Gate from, Gate to) {
  return [table = setup.field.table, from, to, inner = inland(setup),
          clear = setup.rules.mwan->river_from_edge](const Points& course) -> Fault {
    for (const auto& [gate, end] : {std::pair{from, course.front()}, {to, course.back()}}) {
      if (!passes(table, gate, end))
        return fmt::format("the river must meet the {} edge in zone {}", word(gate.edge), gate.zone);
    }
    for (const Point at : resampled(course, 1)) {
      const bool in_a_run = std::min(distance(at, course.front()), distance(at, course.back())) < clear * 1.5;
      if (!in_a_run && !inner.grown(0.5).holds(at))
        return phrase("away from its ends the river keeps {} from the edges", Inches{clear});
    }
    const double direct = distance(course.front(), course.back()) + (2 * clear);
    return line_length(course) > 1.5 * direct ? Fault("the river must run fairly directly between its zones")
                                              : std::nullopt;
  };
}

Gate branch_gate(Setup& setup, const Feature& river) {
  const Table& table = setup.field.table;
  const auto wet = river_zones(setup.field);
  const auto is_spare = [&](int zone) {
    return !table.edges_of(zone).empty() && zone != table.zone_at(river.points.front()) &&
           zone != table.zone_at(river.points.back());
  };
  auto zones = filtered(table.all_zones(), [&](int zone) { return is_spare(zone) && !has(wet, zone); });
  if (zones.empty()) zones = filtered(table.all_zones(), is_spare);
  if (zones.empty()) {
    zones = table.all_zones();
  } else {
    zones = {roll_edge_zone(setup, "river-branch", "The zone where the branch enters",
                            [&](int zone) { return has(zones, zone); })};
  }
  std::vector<Gate> gates;
  for (const int zone : zones) {
    for (const Edge edge : table.edges_of(zone)) gates.push_back({zone, edge});
  }
  return std::ranges::max(gates, {}, [&](Gate gate) { return river.gap_to(middle_of(table, gate)); });
}

}  // namespace

void lay_river(Setup& setup) {
  const Battlefield& field = setup.field;
  const auto [from, to] = roll_gates(setup);
  Feature river = line_of(setup, Kind::river);
  river.points = proposed_course(setup, from, to);
  if (!owns_enough(setup, river)) return;
  const LineRule rule = course_rule(setup, from, to);
  const BattleSide first = field.whose_half(river.points.front());
  const std::string text = fmt::format("Lay the river from zone {} to zone {}", from.zone, to.zone);
  river.points = ask_course(setup, Setup::ask("lay-river", first, text), river, "MWAN", rule);
  river.points = ask_other_half(setup, "lay-river-half", opponent(first), river, "MWAN", rule);
  lay(setup, river);
}

void lay_branch(Setup& setup) {
  const Table& table = setup.field.table;
  const Feature river = *setup.field.all(Kind::river).front();
  const Gate gate = branch_gate(setup, river);
  const Point start = middle_of(table, gate);
  const Point mouth = nearest_station(river.points, start + inward(gate.edge) * 3).at;
  Chance chance = setup.dice.decoration("branch");
  Feature branch = line_of(setup, Kind::river, {Tag::branch});
  branch.points =
      ended_at_water(setup.field, meander({start, start + inward(gate.edge) * 3, mouth}, 2, table.box(), chance));
  if (!owns_enough(setup, branch)) return;
  const LineRule rule = [table, gate, river](const Points& course) -> Fault {
    if (!passes(table, gate, course.front()))
      return fmt::format("the branch must meet the {} edge in zone {}", word(gate.edge), gate.zone);
    if (river.gap_to(course.back()) > 0) return "the branch must join the river";
    const double shortest = nearest_station(river.points, course.front()).offset;
    return distance(course.front(), course.back()) > shortest + 4
               ? Fault("the branch joins the river at the nearest point")
               : std::nullopt;
  };
  const Question question =
      Setup::ask("lay-branch", setup.field.whose_half(start), fmt::format("Lay the branch from zone {}", gate.zone));
  branch.points = ask_course(setup, question, branch, "MWAN", rule);
  lay(setup, branch);
}

}  // namespace vedette::mwan
