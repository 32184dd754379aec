// What encloses a place: walls, fences, wagons and earthworks, with their gates and towers.
#include "base/geometry/lines.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/scenery_details.hpp"

namespace vedette {
namespace {

bool is_a_castle(const Feature& place) { return place.kind == Kind::stronghold || place.is(Tag::castle); }

PieceStyle style_of_works(const Look& look, const Feature& place) {
  PieceStyle style =
      look.land.style_of(is_a_castle(place) && place.like.empty() ? Feature{.kind = Kind::stronghold} : place);
  // A farm's wall is a part of its own, and a fortification is never an open yard.
  if (place.kind == Kind::farm && style.grouping != Grouping::row) style.walls = Walls::none;
  if (place.kind == Kind::fortification && style.walls == Walls::none) style.walls = Walls::earth;
  // A method that counts a village as cover, or walls it itself, has said what is round it.
  if (place.rolled != 0) style.walls = Walls::none;
  return style;
}

// Masons build in straight runs.
Points line_of_walls(const Feature& place, const PieceStyle& style) {
  Points line =
      scaled(place.points, place.centre(), style.towers != Towers::none || style.walls == Walls::earth ? 0.9 : 0.96);
  if (line.size() <= 8 || style.walls != Walls::masonry) return line;
  line = resampled(closed(scaled(line, place.centre(), 1.06)), line_length(closed(line)) / 7.6);
  line.pop_back();
  return line;
}

// The stretches between its gates. It has one wherever a road or a river goes through, and else one at the front.
std::vector<Points> between_gates(const Battlefield& field, const Points& walls) {
  Points steps;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const Points side = resampled({walls[i], walls[(i + 1) % walls.size()]}, 0.25);
    steps.insert(steps.end(), side.begin(), side.end() - 1);
  }
  const auto lines = field.all(
      [&](const Feature& each) { return (each.is_way() || each.is_watercourse()) && each.gap_to(walls, 0.1) <= 0; });
  const Point front = nearest_station(closed(walls), centre_of(walls) - Point{0, bounds(walls).height() * 0.3}).at;
  const auto is_open = [&](Point at) {
    if (lines.empty()) return distance(at, front) < 0.45;
    return std::ranges::any_of(lines, [&](const Feature* line) { return line->gap_to(at) < 0.1; });
  };
  std::ranges::rotate(steps, std::ranges::find_if(steps, is_open));
  std::vector<Points> stretches(1);
  for (const Point at : closed(steps)) is_open(at) ? void(stretches.emplace_back()) : stretches.back().push_back(at);
  std::erase_if(stretches, [](const Points& stretch) { return stretch.size() < 2; });
  return stretches;
}

void draw_thorn_fence(Canvas& canvas, const Look& look, const Points& line, double size, Chance& chance) {
  canvas.line(moved(line, shadow_of_an_inch * (0.3 * size)), {palette::shadow, 0.45 * size});
  canvas.line(line, {look.leaves.towards(look.earth, 0.55), 0.42 * size});
  std::vector<Points> thorns;
  for (const Point at : resampled(line, 0.17 * size)) {
    const Point half = heading(chance.between(0, pi)) * (0.3 * size);
    thorns.push_back({at - half, at + half});
  }
  canvas.lines(thorns, {palette::road_ink.darker(0.4), fine_line * 0.8});
}

void draw_palisade(Canvas& canvas, const Look& look, const Points& line) {
  canvas.line(moved(line, shadow_of_an_inch * 0.3), {palette::shadow, 0.35});
  const auto stakes =
      mapped(resampled(line, 0.2), [](Point at) { return Points{at - Point{0, 0.08}, at + Point{0, 0.42}}; });
  canvas.lines(stakes, {palette::ink, 0.2});
  canvas.lines(stakes, {look.paint("#c09a66"), 0.11});
}

void draw_wagons(Canvas& canvas, const Look& look, const Points& line) {
  const Points hitches = resampled(line, 1.5);
  for (std::size_t i = 1; i < hitches.size(); ++i) {
    const Point at = between(hitches[i - 1], hitches[i]);
    const double angle = angle_of(hitches[i] - hitches[i - 1]);
    canvas.fill(rectangle(at + shadow_of_an_inch * 0.3, 1.2, 0.6, angle), palette::shadow);
    for (const double axle : {-0.33, 0.33})
      canvas.fill(rectangle(at + heading(angle) * axle, 0.34, 0.8, angle), palette::ink);
    canvas.shape(rectangle(at, 1.2, 0.56, angle), look.paint("#f4eedc"), {palette::ink, fine_line * 0.8});
    canvas.line({at - heading(angle) * 0.45, at + heading(angle) * 0.45},
                {palette::faint_ink, 0.5, {0.04, 0.24}, true});
  }
}

void draw_walls(Canvas& canvas, const Look& look, const PieceStyle& style, const Points& line, Chance& chance) {
  switch (style.walls) {
    case Walls::none: return;
    case Walls::thorn: return draw_thorn_fence(canvas, look, line, 1, chance);
    case Walls::stakes: return draw_palisade(canvas, look, line);
    case Walls::wagons: return draw_wagons(canvas, look, line);
    case Walls::earth:
      return draw_boundary(canvas, look, {.kind = Kind::wall, .points = line, .width = 0.8, .tags = {Tag::rampart}});
    case Walls::masonry: return draw_masonry(canvas, line, 0.32, look.paint(style.colour, palette::stone));
    case Walls::bags: break;
  }
  canvas.line(moved(line, shadow_of_an_inch * 0.25), {palette::shadow, 0.4});
  canvas.line(line, {palette::ink, 0.42, {0.22, 0.36}});
  canvas.line(line, {look.paint("#e9dab2"), 0.3, {0.22, 0.36}});
}

void draw_towers(Canvas& canvas, const Look& look, const PieceStyle& style, Points corners, double size) {
  const Point middle = centre_of(corners);
  const std::string colour =
      !style.colour.empty() ? style.colour : (style.walls == Walls::stakes ? "#b08c5c" : "#c9c3b4");
  if (corners.size() > 8) corners = resampled(closed(corners), line_length(closed(corners)) / 5);
  std::ranges::stable_sort(corners, std::greater{}, &Point::y);
  for (const Point corner : corners) {
    const Point out = unit(corner - middle) * size;
    if (style.towers == Towers::bastions) {
      const Points bastion{corner + out * 0.8, corner + left_of(out) * 0.7 - out * 0.25, corner - out * 0.6,
                           corner - left_of(out) * 0.7 - out * 0.25};
      canvas.fill(moved(bastion, shadow_of_an_inch * 0.35), palette::shadow);
      canvas.shape(bastion, style.walls == Walls::earth ? look.earth : look.paint(colour),
                   {palette::ink, fine_line * 1.1});
    } else {
      draw_house(canvas, look,
                 style.towers == Towers::round ? circle(corner, 0.55 * size)
                                               : rectangle(corner, size, size, angle_of(out) + (pi / 4)),
                 {"", style.walls == Walls::stakes ? Roof::hip : Roof::battlements, colour, colour, 0.65});
    }
  }
}

// A stronghold is one great building under its banner.
void draw_keep(Canvas& canvas, const Look& look, const Feature& hold) {
  const BuildingStyle& style =
      look.land.building_of(hold.kind == Kind::stronghold ? hold : Feature{.kind = Kind::stronghold}, 0);
  const double side = std::sqrt(area(hold.points)) * (style.height > 1 ? 0.3 : 0.44);
  const Point foot = hold.centre() - Point{0, 0.3 * side};
  draw_house(canvas, look, rectangle(foot, side * std::max(1.0, style.length), side, 0), style);
  const Point top = foot + Point{side * 0.75, side * 1.5};
  canvas.line({top - Point{0, side * 1.5}, top}, {palette::ink, fine_line * 1.3});
  canvas.shape({top, top + Point{0.75, -0.2} * side, top + Point{0, -0.42} * side},
               hold.owner ? Colour::of_side(look.field.forces[*hold.owner].colour) : palette::illegal,
               {palette::ink, fine_line});
}

}  // namespace

void draw_yard(Canvas& canvas, const Look& look, const Feature& place) {
  const PieceStyle style = style_of_works(look, place);
  const Colour trodden =
      look.plain ? palette::white : look.tints[0].towards(look.earth, 0.3).towards(palette::paper, 0.2);
  if (style.walls != Walls::none) return canvas.fill(line_of_walls(place, style), trodden);
  canvas.shape(place.points, trodden.faded(0.75), {palette::road_ink.faded(0.55), fine_line, {0.3, 0.25}});
}

void draw_works(Canvas& canvas, const Look& look, const Feature& place) {
  const PieceStyle style = style_of_works(look, place);
  Chance chance(static_cast<Seed>(place.id));
  const Points walls = line_of_walls(place, style);
  if (style.pen && style.grouping == Grouping::ring) {
    // A track ends at the gate.
    draw_yard(canvas, look, place);
    const Points pen = scaled(place.points, place.centre(), place.buildings > 8 ? 0.56 : 0.28);
    canvas.fill(pen, look.earth.towards(palette::paper, 0.2));
    for (const Points& stretch : between_gates({}, pen)) draw_thorn_fence(canvas, look, stretch, 0.6, chance);
  }
  if (style.walls == Walls::none) return is_a_castle(place) ? draw_keep(canvas, look, place) : void();
  for (const Points& stretch : between_gates(look.field, walls)) draw_walls(canvas, look, style, stretch, chance);
  if (style.towers != Towers::none)
    draw_towers(canvas, look, style, walls, std::min(1.25, 0.2 * std::sqrt(area(walls))));
  if (is_a_castle(place)) draw_keep(canvas, look, place);
}

}  // namespace vedette
