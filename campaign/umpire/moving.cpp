#include "campaign/umpire/moving.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/ground/limits.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/methods/mwan/state.hpp"

namespace vedette {
namespace {

// The turn, growth and shift that take one outline to another.
std::function<Points(const Points&)> carriage(const Points& from, const Points& to) {
  const Point was = centre_of(from);
  const Point now = centre_of(to);
  const double angle = angle_of(to.front() - now) - angle_of(from.front() - was);
  const double growth = distance(to.front(), now) / std::max(distance(from.front(), was), 0.01);
  return
      [=](const Points& points) { return rounded(moved(scaled(turned(points, was, angle), was, growth), now - was)); };
}

Points within_the_table(const Table& table, const Points& line) {
  if (table.box().holds(bounds(line))) return line;
  const auto stretches = Shape::line(line).within(Shape::outline(table.box().corners())).all_lines();
  if (stretches.empty()) refuse("that would be off the table");
  return std::ranges::max(stretches, {}, line_length);
}

// Each goes to where its road now meets its water, or else to the nearest of the water.
void carry_crossings(Battlefield& field, const Feature& was) {
  for (Feature& crossing : field.features) {
    if (!crossing.is_crossing() || was.gap_to(crossing.points, 0) > 0) continue;
    const auto line_under = [&](bool (Feature::*is_one)() const) -> const Feature* {
      if ((was.*is_one)()) return field.feature(was.id);
      const auto lines =
          field.all([&](const Feature& each) { return (each.*is_one)() && each.gap_to(crossing.points, 0) <= 0; });
      return lines.empty() ? nullptr : lines.front();
    };
    const Feature* water = line_under(&Feature::is_watercourse);
    const Feature* way = line_under(&Feature::is_way);
    if (water == nullptr) continue;
    const Point at = crossing.centre();
    auto places = way != nullptr ? crossings(water->points, way->points) : std::vector<Station>{};
    if (places.empty()) places = {nearest_station(water->points, at)};
    const Station place = std::ranges::min(places, {}, [&](const Station& each) { return distance(each.at, at); });
    const Point forward = nearest_station(was.is_watercourse() ? was.points : water->points, at).forward;
    crossing.points =
        rounded(moved(turned(crossing.points, at, angle_of(place.forward) - angle_of(forward)), place.at - at));
  }
}

// MWAN says where a command is by its card.
void follow_with_cards(Battlefield& field, const std::string& unit) {
  mwan::State* state = field.state.find<mwan::State>();
  if (state == nullptr) return;
  for (mwan::CommandCard& command : state->commands) {
    if (!has(command.units, unit)) continue;
    if (command.card.empty() || find_by(field.stands, &Stand::unit, unit) == nullptr) std::erase(command.units, unit);
    Points middles;
    for (const Stand& stand : field.stands) {
      if (has(command.units, stand.unit)) middles.push_back(centre_of(stand.outline));
    }
    if (!middles.empty() && !command.card.empty())
      command.card = rounded(moved(command.card, bounds(middles).centre() - centre_of(command.card)));
  }
  // One with nobody left in it has nothing to roll for.
  if (state->arrivals.empty())
    std::erase_if(state->commands, [](const mwan::CommandCard& command) { return command.units.empty(); });
}

void carry_defenders(Battlefield& field, const Feature& place, Point by) {
  const auto& situation = field.briefing.situation;
  if (!situation || !place.owner) return;
  const auto start = field.start_of(*place.owner);
  const bool is_held_by_all = (start == Start::objective && place.id == situation->objective) ||
                              (start == Start::walls && place.id == situation->walls);
  for (Mark& mark : field.marks) {
    const bool goes = mark.style == Mark::Style::garrison ? place.id == situation->walls
                                                          : is_held_by_all && mark.style == Mark::Style::deployment;
    if (!goes || mark.side != place.owner) continue;
    for (Stand& stand : field.stands) {
      const Point at = centre_of(stand.outline);
      if (stand.side != place.owner || !encloses(mark.outline, at)) continue;
      stand.outline = rounded(moved(stand.outline, field.table.box().grown(-1).nearest(at + by) - at));
      follow_with_cards(field, stand.unit);
    }
    mark.outline = rounded(moved(mark.outline, by));
  }
}

void move_feature(Setup& setup, int id, const Points& points) {
  Battlefield& field = setup.field;
  Feature& feature = *field.feature(id);
  const Feature was = feature;
  feature.points = rounded(was.is_line() ? within_the_table(field.table, points) : points);
  if (was.is_line() ? line_length(feature.points) < 0.5 : broken_outline(feature.points).has_value())
    refuse("that would leave nothing of {}", was.title());
  feature.tags.insert(Tag::edited);
  if (was.is_line()) {
    carry_crossings(field, was);
    if (&feature == field.line_of_march()) let_the_plan_say(field);
    return bridge_crossings(setup, Feature(feature));
  }
  if (feature.zone != 0) feature.zone = home_zone(field.table, feature.points);
  if (feature.stock != 0 && std::abs(greatest_width(was.points) - greatest_width(points)) > 0.1) {
    feature.stock = 0;
    feature.tags.insert(Tag::improvise);
  }
  const auto carry = carriage(was.points, feature.points);
  for (Feature& part : field.features) {
    if (part.parent == id) part.points = carry(part.points);
  }
  carry_defenders(field, was, feature.centre() - was.centre());
}

// `feature` is a copy, as it is still wanted once it is off the table.
void take_off_feature(Battlefield& field, const Feature& feature) {
  auto& situation = field.briefing.situation;
  const int id = feature.id;
  const bool is_needed = field.feature(id) == field.line_of_march() ||
                         (situation && (situation->objective == id || situation->walls == id));
  if (is_needed && !field.finished)
    refuse("the rest of the set-up needs {}; move it, or finish the set-up first", feature.title());
  if (is_needed || feature.is(Tag::major)) let_the_plan_say(field);
  if (situation) {
    if (situation->objective == id && situation->prize != Prize::road) situation->prize = Prize::none;
    if (situation->walls == id) situation->garrison.clear();
    for (int* part : {&situation->objective, &situation->walls, &situation->road}) *part = *part == id ? 0 : *part;
  }
  if (Feature* whole = field.feature(feature.parent); whole != nullptr && feature.kind == Kind::building)
    --whole->buildings;
  field.remove(id);
  // A ford or a bridge goes with the last water under it, unless it is what is fought for.
  const auto is_left_dry = [&](const Feature& each) {
    const auto is_under = [&](const Feature& water) {
      return water.is_watercourse() && water.gap_to(each.points, 0) <= 0;
    };
    return each.is_crossing() && is_under(feature) && !field.has_any(is_under) && &each != field.objective();
  };
  for (const int crossing : mapped(field.all(is_left_dry), &Feature::id)) field.remove(crossing);
}

}  // namespace

void require_on_the_table(const Table& table, Point at) {
  if (!table.box().grown(0.01).holds(at))
    throw MeasuredRefusal(
        phrase("that is off the table, which is {} wide and {} deep", Inches{table.width}, Inches{table.depth}));
}

Point middle_of(const TableThing& thing) { return Feature{.points = thing.points, .width = thing.width}.centre(); }

void move_to(Setup& setup, const TableThing& thing, Points points) {
  Battlefield& field = setup.field;
  if (count_of(points) < (thing.width > 0 ? 2 : 3)) refuse("that would leave nothing of {}", thing.name);
  if (thing.width == 0) require_on_the_table(field.table, centre_of(points));
  if (thing.sort == TableThing::Sort::feature) return move_feature(setup, thing.number, points);
  points = rounded(std::move(points));
  if (thing.sort == TableThing::Sort::start) {
    field.marks.at(thing.number).outline = points;
    return let_the_plan_say(field, thing.side);
  }
  Stand* stand = find_by(field.stands, &Stand::unit, thing.id);
  (stand != nullptr ? *stand : field.stands.emplace_back()) = {thing.side, thing.id, points, true};
  follow_with_cards(field, thing.id);
}

void move_whole(Setup& setup, const TableThing& thing, Points points) {
  const Table& table = setup.field.table;
  const auto run_on = [&](Point was) {
    const Point way = unit(points.back() - points[points.size() - 2]);
    if (table.distance_from_edge(was) < 0.1) points.push_back(points.back() + way * (table.width + table.depth));
    std::ranges::reverse(points);
  };
  if (thing.width > 0) {
    run_on(thing.points.back());
    run_on(thing.points.front());
  }
  move_to(setup, thing, std::move(points));
}

void take_off(Battlefield& field, const TableThing& thing) {
  if (thing.sort == TableThing::Sort::feature) return take_off_feature(field, Feature(*field.feature(thing.number)));
  if (thing.sort == TableThing::Sort::unit) {
    if (thing.points.empty()) refuse("{} is not on the table", thing.name);
    return lift_unit(field, thing.id);
  }
  field.marks.erase(field.marks.begin() + thing.number);
  let_the_plan_say(field, thing.side);
}

void lift_unit(Battlefield& field, const std::string& unit) {
  std::erase_if(field.stands, [&](const Stand& stand) { return stand.unit == unit; });
  follow_with_cards(field, unit);
  if (field.briefing.situation) std::erase(field.briefing.situation->garrison, unit);
  fantasygrid::Board* board = fantasygrid::board_of(field);
  if (board == nullptr) return;
  std::erase_if(board->counters, [&](const fantasygrid::Counter& each) { return each.unit == unit; });
  for (int number = 0; fantasygrid::Counter & counter : board->counters) counter.id = ++number;
}

void let_the_plan_say(Battlefield& field, std::optional<BattleSide> side) {
  for (BriefingLine& line : field.briefing.lines) {
    if (line.topic != Topic::start || (side && line.side != side)) continue;
    const auto start = field.start_of(*line.side);
    const bool is_by_an_edge = start ? start == Start::edge || start == Start::all_round : line.names.empty();
    if (is_by_an_edge && !side) continue;
    line.free_text =
        field.marked(Mark::Style::deployment, *line.side).empty() ? "As the umpire says" : "As shaded on the plan";
  }
}

}  // namespace vedette
