// What men have built: houses, forts, castles, camps, earthworks, bridges and fords.
#include "base/geometry/lines.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/scenery_details.hpp"

namespace vedette {
namespace {

// The corners of a four-sided thing, starting with the side that lies most nearly along `way`.
Points starting_along(Points corners, Point way) {
  if (std::abs(dot(unit(corners[1] - corners[0]), way)) < std::abs(dot(unit(corners[2] - corners[1]), way)))
    std::ranges::rotate(corners, corners.begin() + 1);
  return corners;
}

// The way that troops go over a crossing: along its road, or else square to the water.
Point way_over(const Battlefield& field, const Feature& crossing) {
  const Point at = crossing.centre();
  for (const Feature* way : field.all(&Feature::is_way)) {
    if (way->gap_to(at) <= 0) return nearest_station(way->points, at).forward;
  }
  const auto waters = field.all(&Feature::is_watercourse);
  if (waters.empty()) return {0, 1};
  // The middle of a crossing may be on an island.
  const Feature* water = std::ranges::min(waters, {}, [&](const Feature* each) { return each->gap_to(at); });
  return left_of(nearest_station(water->points, at).forward);
}

void draw_house(Canvas& canvas, const Battlefield& field, const Points& walls) {
  const Pen edge{palette::ink, fine_line};
  canvas.fill(moved(walls, {0.16, -0.18}), palette::ink.faded(0.35));
  if (walls.size() != 4 || field.briefing.geography == Geography::desert) {
    canvas.shape(walls, palette::roof.towards(palette::sand, 0.35), edge);
    canvas.shape(scaled(walls, centre_of(walls), 0.7), palette::roof.towards(palette::sand, 0.6),
                 {palette::ink.faded(0.5), fine_line * 0.6});
    return;
  }
  const Points c = starting_along(
      walls,
      unit(distance(walls[0], walls[1]) > distance(walls[1], walls[2]) ? walls[1] - walls[0] : walls[2] - walls[1]));
  const Point ridge_start = between(c[0], c[3]);
  const Point ridge_end = between(c[1], c[2]);
  const bool first_is_lit = dot(c[0] - c[3], {-1, 1}) > 0;
  canvas.shape({c[0], c[1], ridge_end, ridge_start}, palette::roof.towards(palette::paper, first_is_lit ? 0.35 : 0),
               edge);
  canvas.shape({c[3], c[2], ridge_end, ridge_start}, palette::roof.towards(palette::paper, first_is_lit ? 0 : 0.35),
               edge);
}

// One slope of planks.
void draw_shed(Canvas& canvas, const Points& c) {
  canvas.fill(moved(c, {0.1, -0.12}), palette::shadow);
  canvas.shape(c, palette::road_ink.towards(palette::sand, 0.55), {palette::ink, fine_line});
  for (int plank = 1; plank < 6; ++plank)
    canvas.line({between(c[0], c[1], plank / 6.0), between(c[3], c[2], plank / 6.0)}, {palette::ink, fine_line * 0.6});
}

// Thatch, with a horseshoe on it.
void draw_stable(Canvas& canvas, const Points& walls) {
  const Point middle = centre_of(walls);
  const double radius = std::min(distance(walls[0], walls[1]), distance(walls[1], walls[2])) * 0.24;
  canvas.fill(moved(walls, {0.16, -0.18}), palette::ink.faded(0.35));
  canvas.shape(walls, palette::crops.darker(0.08), {palette::ink, fine_line});
  for (const auto& [at, forward] : steps_round(walls, 0.2))
    canvas.line({at, between(at, middle, 0.25)}, {palette::relief, fine_line * 0.6});
  Points shoe;
  for (int step = -6; step <= 6; ++step) shoe.push_back(middle + heading((step * 0.39) - (pi / 2)) * radius);
  canvas.line(shoe, {palette::ink, radius * 0.42, {}, true});
}

// A tankard on a signboard.
void draw_inn_sign(Canvas& canvas, Point at, double size) {
  const auto placed = [&](const Points& points) { return moved(scaled(points, {}, size), at); };
  canvas.disc(at, size, palette::paper, {palette::ink, fine_line * 1.3});
  canvas.fill(placed({{-0.5, -0.55}, {0.25, -0.55}, {0.2, 0.35}, {-0.45, 0.35}}), palette::ink);
  canvas.line(placed({{0.2, 0.2}, {0.58, 0.16}, {0.58, -0.28}, {0.2, -0.34}}), {palette::ink, size * 0.12});
  for (const double x : {-0.36, -0.12, 0.12})
    canvas.disc(at + Point{x, 0.44} * size, size * 0.16, palette::white, {palette::ink, fine_line * 0.6});
}

void draw_building(Canvas& canvas, const Battlefield& field, const Feature& building) {
  if (building.is(Tag::destroyed)) return draw_burnt_building(canvas, building);
  const Points& walls = building.points;
  if (walls.size() == 4 && building.is(Tag::shed)) return draw_shed(canvas, walls);
  if (walls.size() == 4 && building.is(Tag::stable)) return draw_stable(canvas, walls);
  draw_house(canvas, field, walls);
  if (const Feature* whole = field.feature(building.parent); whole != nullptr && whole->kind == Kind::inn)
    draw_inn_sign(canvas, building.centre(), std::sqrt(area(walls)) * 0.22);
}

void draw_battlements(Canvas& canvas, const Points& outline, double size) {
  canvas.fill(moved(outline, Point{0.4, -0.45} * size), palette::shadow);
  canvas.shape(outline, palette::stone.towards(palette::paper, 0.3), {palette::ink, fine_line});
  for (const auto& [at, forward] : steps_round(outline, size * 0.9))
    canvas.fill(rectangle(at + left_of(forward) * (size * 0.2), size * 0.48, size * 0.4, angle_of(forward)),
                palette::ink);
}

// A castle has a round tower at each corner of its wall. A stronghold is one great keep under its banner.
void draw_stronghold(Canvas& canvas, const Battlefield& field, const Feature& hold) {
  const Point middle = hold.centre();
  const double size = std::sqrt(area(hold.points));
  const bool castle = hold.is(Tag::castle);
  const Points walls = scaled(hold.points, middle, castle ? 0.76 : 0.97);
  draw_battlements(canvas, walls, size * 0.1);
  canvas.shape(scaled(walls, middle, 0.76), ground_colour(field).towards(palette::stone, 0.6),
               {palette::ink, fine_line});
  Points towers = walls;
  if (walls.size() > 8)
    towers = mapped(steps_round(walls, line_length(closed(walls)) / 5), &std::pair<Point, Point>::first);
  for (const Point at : castle ? towers : Points{}) {
    Points round;
    for (int step = 0; step < 20; ++step) round.push_back(at + heading(step * pi / 10) * (size * 0.12));
    draw_battlements(canvas, round, size * 0.085);
  }
  const double keep = size * (castle ? 0.3 : 0.45);
  draw_battlements(canvas, rectangle(middle, keep, keep, angle_of(grain_of(walls))), size * 0.085);
  const Point top = middle + Point{0, keep * 0.85};
  canvas.line({middle, top}, {palette::ink, fine_line * 1.5});
  canvas.shape({top, top + Point{0.75, -0.2} * keep, top + Point{0, -0.42} * keep},
               hold.owner ? Colour::of_side(field.forces[*hold.owner].colour) : palette::illegal,
               {palette::ink, fine_line});
}

void draw_fort(Canvas& canvas, const Battlefield& field, const Feature& fort) {
  const Points walls = scaled(fort.points, fort.centre(), 0.9);
  canvas.fill(walls, ground_colour(field).towards(palette::stone, 0.45));
  draw_masonry(canvas, closed(walls), 0.42);
  if (walls.size() > 8) return;
  for (const Point corner : walls) {
    const Point out = unit(corner - fort.centre());
    canvas.shape({corner + out * 0.85, corner + left_of(out) * 0.8 - out * 0.25, corner - out * 0.75,
                  corner - left_of(out) * 0.8 - out * 0.25},
                 palette::stone.darker(0.12), {palette::ink, fine_line * 1.2});
  }
}

// A thorn fence.
void draw_camp(Canvas& canvas, const Battlefield& field, const Feature& camp) {
  canvas.fill(camp.points, ground_colour(field).towards(palette::slope, 0.42));
  std::vector<Points> thorns;
  for (const auto& [at, forward] : steps_round(scaled(camp.points, camp.centre(), 0.95), 0.42)) {
    for (const double slant : {-0.9, 0.9})
      thorns.push_back({at - turned(forward, slant) * 0.3, at + turned(forward, slant) * 0.3});
  }
  canvas.lines(thorns, {palette::road_ink.darker(0.25), fine_line * 1.1});
}

// A parapet with its ditch outside. One too thin to stand in is all parapet.
void draw_earthwork(Canvas& canvas, const Battlefield& field, const Points& outline) {
  canvas.shape(outline, palette::slope.darker(0.1), {palette::ink, fine_line * 1.2});
  for (const auto& [at, forward] : steps_round(outline, 0.36))
    canvas.fill({at + forward * 0.1, at + left_of(forward) * 0.38, at - forward * 0.1}, palette::ink.faded(0.75));
  for (const Points& floor : Shape::outline(outline).repaired().grown(-0.65).all_rings())
    canvas.shape(floor, ground_colour(field), {palette::ink, fine_line * 1.6});
}

void draw_bridge(Canvas& canvas, const Points& c) {
  canvas.fill(moved(c, {0.16, -0.2}), palette::shadow);
  canvas.fill(c, palette::road.towards(palette::stone, 0.5));
  const Point along = unit(c[1] - c[0]) * 0.35;
  const Point out = unit(c[0] - c[3]) * 0.35;
  canvas.lines(
      {{c[0] - along + out, c[0], c[1], c[1] + along + out}, {c[3] - along - out, c[3], c[2], c[2] + along - out}},
      {palette::ink, 0.2});
}

void draw_ford(Canvas& canvas, const Points& c) {
  canvas.fill(smoothed_outline(resampled(closed(c), 0.7), 1), palette::sand.faded(0.72));
  for (const double across : {0.16, 0.5, 0.84}) {
    canvas.line({between(c[0], c[3], across), between(c[1], c[2], across)},
                {palette::faint_ink, across == 0.5 ? 0.3 : 0.18, {0.01, across == 0.5 ? 0.52 : 0.36}});
  }
}

}  // namespace

void draw_works(Canvas& canvas, const Battlefield& field, const Feature& feature) {
  if (feature.is_line()) return draw_boundary(canvas, feature);
  if (feature.points.size() < 3) return;
  if (feature.kind == Kind::stronghold || feature.is(Tag::castle)) return draw_stronghold(canvas, field, feature);
  if (feature.is_crossing() && feature.points.size() == 4) {
    const Points corners = starting_along(feature.points, way_over(field, feature));
    if (feature.is(Tag::destroyed)) return draw_broken_bridge(canvas, corners);
    return feature.kind == Kind::bridge ? draw_bridge(canvas, corners) : draw_ford(canvas, corners);
  }
  switch (feature.kind) {
    case Kind::fort: return draw_fort(canvas, field, feature);
    case Kind::camp: return draw_camp(canvas, field, feature);
    case Kind::building: return draw_building(canvas, field, feature);
    default: return draw_earthwork(canvas, field, feature.points);
  }
}

}  // namespace vedette
