// What an earlier battle has left: burnt buildings and broken bridges.
#include "base/geometry/lines.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/scenery_details.hpp"

namespace vedette {

// A roofless shell on scorched ground, with its beams fallen in.
void draw_burnt_building(Canvas& canvas, const Feature& building) {
  const Points& walls = building.points;
  const Point middle = building.centre();
  const double size = std::sqrt(area(walls));
  Chance chance(static_cast<Seed>(std::lround(100 * size)));
  canvas.fill(smoothed_outline(ragged(middle, greatest_width(walls) * 0.68, 11, 0.25, chance), 2),
              palette::ink.faded(0.24));
  canvas.fill(walls, palette::stone.towards(palette::ink, 0.35));
  for (int beam = 0; beam < 4; ++beam) {
    const Point at = between(middle, chance.one_of(walls), 0.35);
    const Point half = heading(chance.between(0, pi)) * (size * 0.28);
    canvas.line({at - half, at + half}, {palette::ink, fine_line * 1.3});
  }
  canvas.outline(walls, {palette::ink, 0.18, {size * 0.75, size * 0.3, size * 0.35, size * 0.22}, true});
}

// A stump on each bank, and the stones of the arch in the water between them.
void draw_broken_bridge(Canvas& canvas, const Points& corners) {
  for (const Points& c : {corners, Points{corners[2], corners[3], corners[0], corners[1]}}) {
    const auto at = [&](double along, double across) {
      return between(between(c[0], c[1], along), between(c[3], c[2], along), across);
    };
    const Points stump{c[0], at(0.3, 0), at(0.22, 0.3), at(0.31, 0.5), at(0.2, 0.75), at(0.25, 1), c[3]};
    canvas.shape(stump, palette::stone.darker(0.15), {palette::ink, fine_line * 1.3});
    canvas.lines({{c[0], stump[1]}, {c[3], stump[5]}}, {palette::ink, 0.2});
    Chance chance(1);
    draw_rock(canvas, at(0.42, 0.2), 0.17, chance);
    draw_rock(canvas, at(0.46, 0.62), 0.12, chance);
  }
}

}  // namespace vedette
