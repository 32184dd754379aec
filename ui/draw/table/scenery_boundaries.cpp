// Hedges, walls, ditches and ramparts, section by section.
#include "base/geometry/lines.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/scenery_details.hpp"

namespace vedette {
namespace {

// Each straight is a section, drawn a little short so that the joints show. A curve is all one.
std::vector<Points> sections_of(const Points& line, double joint) {
  if (line_length(line) < 1.6 * (count_of(line) - 1)) return {line};
  std::vector<Points> sections;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Point trim = unit(line[i] - line[i - 1]) * std::min(joint, distance(line[i], line[i - 1]) / 3);
    sections.push_back({line[i - 1] + trim, line[i] - trim});
  }
  return sections;
}

// Calls `draw` with each place along the section, and the way to its left.
template <class Draw>
void along_section(const Points& section, double step, const Draw& draw) {
  for (const Point at : resampled(section, step)) draw(at, left_of(nearest_station(section, at).forward));
}

void draw_hedge(Canvas& canvas, const Points& section, double width, Chance& chance) {
  for (const Point at : resampled(section, width * 0.75))
    draw_crown(canvas, at, width * chance.between(0.6, 0.74), palette::leaves.towards(palette::tree_ink, 0.45), chance);
}

void draw_wall(Canvas& canvas, const Points& section, double width) {
  canvas.line(moved(section, {0.12, -0.14}), {palette::shadow, width, {}, true});
  canvas.line(section, {palette::ink, width + 0.12, {}, true});
  canvas.line(section, {palette::stone.towards(palette::paper, 0.4), width - 0.02, {0.5, 0.07}, true});
}

// Hachures point down the slope: inwards for a ditch, and outwards from the crest for a rampart.
void draw_dug(Canvas& canvas, const Points& section, double width, bool sunken) {
  canvas.line(section, {sunken ? palette::slope.darker(0.05) : palette::slope.darker(0.14), width, {}, true});
  along_section(section, 0.33, [&](Point at, Point left) {
    for (const double side : {-width / 2, width / 2}) {
      const Point rim = at + left * side;
      const Point top = sunken ? rim : at;
      const Point foot = sunken ? between(rim, at, 0.8) : between(at, rim, 1.35);
      canvas.fill({top + left_of(left) * 0.09, foot, top - left_of(left) * 0.09}, palette::ink.faded(0.8));
    }
  });
  if (!sunken) return canvas.line(section, {palette::ink, fine_line * 1.6});
  for (const double side : {-width / 2, width / 2}) {
    Points rim;
    along_section(section, 0.5, [&](Point at, Point left) { rim.push_back(at + left * side); });
    canvas.line(rim, {palette::ink, fine_line});
  }
}

}  // namespace

void draw_boundary(Canvas& canvas, const Feature& line) {
  Chance chance(static_cast<Seed>(line.parent != 0 ? line.parent : line.id));
  const double joint = line.kind == Kind::hedge ? line.width * 0.7 : 0.1;
  // What encloses a yard is not laid in set lengths.
  const bool encloses_a_yard = line.parent != 0 && !line.is(Tag::rampart);
  for (const Points& section : encloses_a_yard ? std::vector<Points>{line.points} : sections_of(line.points, joint)) {
    if (line.kind == Kind::hedge) {
      draw_hedge(canvas, section, line.width, chance);
    } else if (line.kind == Kind::ditch || line.is(Tag::rampart)) {
      draw_dug(canvas, section, line.width, line.kind == Kind::ditch);
    } else {
      draw_wall(canvas, section, line.width);
    }
  }
}

}  // namespace vedette
