// Rivers, streams, roads and railroads.
#include "base/geometry/lines.hpp"
#include "ui/draw/table/scenery.hpp"

namespace vedette {
namespace {

// A line that ends on the table's edge is carried over it, so that it is cut off cleanly.
Points carried_off(Points line, const Table& table, double by) {
  if (table.edge_at(line.front())) line.insert(line.begin(), line.front() + unit(line.front() - line[1]) * by);
  if (table.edge_at(line.back())) line.push_back(line.back() + unit(line.back() - line[line.size() - 2]) * by);
  return line;
}

void draw_railroad(Canvas& canvas, const Feature& railroad) {
  const Points& line = railroad.points;
  const double width = railroad.width;
  canvas.line(line, {palette::stone, width});
  canvas.line(line, {palette::ink, width * 0.52});
  canvas.line(line, {palette::stone, (width * 0.52) - 0.18});
  canvas.line(line, {palette::ink.faded(0.7), width * 0.85, {0.1, 0.4}, true});
}

}  // namespace

void draw_waters(Canvas& canvas, const Battlefield& field, const std::vector<const Feature*>& waters) {
  const bool frozen = field.briefing.weather == Weather::snow;
  const auto course = [&](const Feature* water) { return carried_off(water->points, field.table, water->width); };
  for (const Feature* water : waters) {
    if (!water->is(Tag::dry)) canvas.line(course(water), {palette::leaves.faded(frozen ? 0 : 0.28), water->width + 1});
  }
  for (const Feature* water : waters) {
    canvas.line(course(water), water->is(Tag::dry) ? Pen{palette::relief, water->width, {0.4, 0.25}, true}
                                                   : Pen{palette::water_ink, water->width});
  }
  for (const bool dry : {true, false}) {
    for (const Feature* water : waters) {
      if (water->is(Tag::dry) != dry) continue;
      const Colour bed = dry ? palette::sand.towards(palette::slope, 0.4) : palette::water;
      canvas.line(course(water), {bed.towards(palette::white, frozen ? 0.55 : 0), water->width - 0.2});
    }
  }
  for (const Feature* water : waters) {
    if (water->is(Tag::dry)) continue;
    canvas.line(course(water), {palette::white.faded(0.22), water->width * 0.45});
    canvas.line(course(water), {palette::water_ink.faded(0.45), fine_line * 0.8, {1.1, 1.3, 0.4, 1.6}});
  }
}

void draw_mouths(Canvas& canvas, const Battlefield& field, const Points& shore) {
  const Feature sea{.points = shore};
  for (const Feature* water : field.all(&Feature::is_watercourse)) {
    const Points& line = water->points;
    for (const auto& [end, before] : {std::pair{line.front(), line[1]}, {line.back(), line[line.size() - 2]}}) {
      if (water->is(Tag::dry) || sea.gap_to(end) > water->width / 2) continue;
      canvas.line({end, end + unit(end - before) * 0.3}, {palette::water, water->width - 0.2});
    }
  }
}

void draw_ways(Canvas& canvas, const std::vector<const Feature*>& ways) {
  const auto roads = filtered(ways, [](const Feature* way) { return way->kind == Kind::road; });
  for (const Feature* road : roads) {
    if (road->is(Tag::causeway)) canvas.line(road->points, {palette::relief, road->width + 0.7, {0.09, 0.27}, true});
    canvas.line(road->points, road->is(Tag::track) ? Pen{palette::road_ink, road->width, {0.5, 0.35}, true}
                                                   : Pen{palette::road_ink, road->width});
  }
  for (const Feature* road : roads) canvas.line(road->points, {palette::road, road->width - 0.17});
  for (const Feature* way : ways) {
    if (way->kind == Kind::railroad) draw_railroad(canvas, *way);
  }
}

}  // namespace vedette
