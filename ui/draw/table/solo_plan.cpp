#include "ui/draw/table/solo_plan.hpp"

#include "base/geometry/lines.hpp"
#include "battle/methods/mwan/state.hpp"
#include "battle/solo/position.hpp"
#include "ui/draw/signs.hpp"
#include "ui/draw/table/table_signs.hpp"
#include "ui/words/instructions.hpp"

namespace vedette {
namespace {

double radius_of_a_blind(const Lens& lens) { return std::clamp(1.5 * lens.scale, 11.0, 20.0); }

// So that the head is not lost under whatever it points at.
Points stopping_short(Points line, double by) {
  while (line.size() > 2 && distance(line[line.size() - 2], line.back()) <= by) line.erase(line.end() - 2);
  const Point last_leg = line.back() - line[line.size() - 2];
  line.back() = line.back() - unit(last_leg) * std::min(by, 0.7 * length(last_leg));
  return line;
}

void draw_spotted(Canvas& canvas, const Battlefield& field, const solo::Group& group, const Lens& lens) {
  const Point size = footprint_of(field, group);
  const Box box{group.at - size * 0.5, group.at + size * 0.5};
  const auto units = units_in(field, group);
  const double base = field.solo->base;
  if (base == 0) return draw_stand(canvas, field, field.solo->side, units.front(), lens.to_page(box.corners()));
  const solo::Ranks ranks = ranks_of(field, group);
  const Point grid = solo::as_elements_face(field, {1.0 * ranks.abreast, 1.0 * ranks.deep});
  const Point stand{size.x / grid.x, size.y / grid.y};
  int place = 0;
  for (const Troops& unit : units) {
    for (int element = 0; element < unit.figures; ++element, ++place) {
      const int rank = place / ranks.abreast;
      const Point cell = solo::as_elements_face(field, {1.0 * (place % ranks.abreast), 1.0 * rank});
      const Point corner = box.low + Point{cell.x * stand.x, cell.y * stand.y};
      draw_stand(canvas, field, field.solo->side, unit, lens.to_page(Box{corner, corner + stand}.corners()));
    }
  }
}

}  // namespace

Battlefield with_markers_as_stands(Battlefield field) {
  const solo::State& state = field.solo.value();
  if (!field.finished) return field;
  const auto set_out = std::exchange(field.stands, {});
  for (const solo::Marker& marker : state.markers) {
    if (marker.has_left) continue;
    const auto is_its = [&](const Stand& stand) { return stand.side == state.player() && stand.unit == marker.unit; };
    const Stand* own = find_by(set_out, is_its, true);
    // A marker stands for a whole unit, but a lone element is no wider than its base.
    const Troops* unit = find_by(field.forces[state.player()].units, &Troops::id, marker.unit);
    const Point bases{unit != nullptr && unit->figures == 1 ? 1.0 : 2.0, 0.8};
    const Point size = state.base > 0 ? solo::as_elements_face(field, bases * state.base) : Point{3.4, 1.8};
    field.stands.push_back({state.player(), marker.unit,
                            own != nullptr ? moved(own->outline, marker.at - centre_of(own->outline))
                                           : rectangle(marker.at, size.x, size.y, 0)});
  }
  // Once the game has begun, where each side began is only clutter.
  if (state.turn > 0) std::erase_if(field.marks, [](const Mark& mark) { return mark.style != Mark::Style::way_out; });
  if (auto* cards = field.state.find<mwan::State>()) {
    for (mwan::CommandCard& command : cards->commands) command.card.clear();
  }
  return field;
}

void draw_instructions(Canvas& canvas, const Battlefield& field, const Lens& lens) {
  const Colour colour = colour_of_side(field, field.solo->side).darker(0.25);
  for (const solo::Instruction& order : field.solo->instructions) {
    if (order.path.size() < 2) continue;
    const Points line = stopping_short(lens.to_page(order.path), order.leaves ? 0 : radius_of_a_blind(lens));
    if (order.moves == 0) {
      draw_arrow(canvas, line, {colour, 1.8, {2, 5}});
      continue;
    }
    canvas.line(line, {palette::paper.faded(0.7), order.is_melee() ? 7.0 : 5.5});
    canvas.disc(line.front(), 3.5, colour);
    draw_arrow(canvas, line, {order.is_melee() ? palette::illegal : colour, order.is_melee() ? 4.5 : 3});
  }
}

void draw_group_number(Canvas& canvas, const Battlefield& field, const solo::Group& group, Point at, double radius) {
  const Colour colour = colour_of_side(field, field.solo->side).darker(0.3);
  if (group.spotted) {
    canvas.shape(box_round(at, Point{1.7, 1.7} * radius).corners(), palette::white, {colour, radius / 6});
  } else {
    canvas.disc(at + Point{1, 1.3}, radius, palette::shadow);
    canvas.disc(at, radius, colour, {palette::white, radius / 7});
  }
  canvas.label(group.number > 0 ? std::to_string(group.number) : "?",
               {.size = radius * (group.number < 10 ? 1.4 : 1.1),
                .colour = group.spotted ? colour : palette::white,
                .bold = true,
                .sans = true},
               at);
}

void draw_groups(Canvas& canvas, const Battlefield& field, const Lens& lens, Lettering& lettering) {
  const double radius = radius_of_a_blind(lens);
  const Font font{
      .size = 10.5, .colour = colour_of_side(field, field.solo->side).darker(0.35), .bold = true, .sans = true};
  std::vector<std::pair<std::string, Box>> names;
  for (const solo::Group& group : field.solo->groups) {
    if (group.is_gone()) continue;
    const Point at = lens.to_page(group.at);
    Box box = box_round(at, {2 * radius, 2 * radius});
    if (group.spotted) {
      draw_spotted(canvas, field, group, lens);
      const Box stand = box_round(at, footprint_of(field, group) * lens.scale);
      // Elements are drawn base by base, which the number must not hide.
      const bool is_in_ranks = field.solo->base > 0;
      draw_group_number(canvas, field, group, is_in_ranks ? stand.low : at, is_in_ranks ? 9 : 0.8 * radius);
      if (group.has_commander) draw_star(canvas, {stand.high.x - 1, stand.low.y + 1}, 5.5, palette::chosen);
      box = stand.grown(2);
    } else {
      canvas.faded(group.is_on_table() ? 1 : 0.5, [&] { draw_group_number(canvas, field, group, at, radius); });
    }
    lettering.reserve(box);
    if (group.units.size() == 1) names.emplace_back(group_name(field, group), box);
  }
  for (const auto& [name, box] : names) lettering.write_beside(name, font, box);
}

Token token_at(const Battlefield& field, Point place, double reach) {
  Token nearest;
  const auto weigh = [&](const Token& token) {
    const auto at = place_of(field, token);
    if (!at || distance(*at, place) > reach) return;
    nearest = token;
    reach = distance(*at, place);
  };
  for (const solo::Group& group : field.solo->groups) weigh({group.number});
  for (const solo::Marker& marker : field.solo->markers) weigh({.unit = marker.unit});
  return nearest;
}

std::optional<Point> place_of(const Battlefield& field, const Token& token) {
  const solo::Group* group = field.solo->group(token.group);
  const solo::Marker* marker = find_by(field.solo->markers, &solo::Marker::unit, token.unit);
  if (group != nullptr && group->is_on_table()) return group->at;
  return marker != nullptr && !marker->has_left ? std::optional(marker->at) : std::nullopt;
}

}  // namespace vedette
