#include "ui/draw/table/scenery_details.hpp"

#include "base/geometry/lines.hpp"
#include "ui/draw/table/scenery.hpp"

namespace vedette {

Points scattered(const Points& outline, double step, double margin, Chance& chance) {
  const Box box = bounds(outline);
  const Points ring = closed(outline);
  Points spots;
  for (int row = 0; row * step * 0.87 < box.height(); ++row) {
    for (int column = 0; column * step < box.width(); ++column) {
      const Point at =
          Point{box.low.x, box.high.y} +
          (Point{column + (row % 2 * 0.5), row * -0.87} + chance.within({{-0.24, -0.24}, {0.24, 0.24}})) * step;
      if (encloses(outline, at) && nearest_station(ring, at).offset >= margin) spots.push_back(at);
    }
  }
  return spots;
}

Points ragged(Point centre, double radius, int corners, double unevenness, Chance& chance) {
  Points outline;
  const double start = chance.between(0, pi);
  for (int i = 0; i < corners; ++i)
    outline.push_back(centre + heading(start + (2 * pi * i / corners)) * (radius * chance.between(1 - unevenness, 1)));
  return outline;
}

void draw_crown(Canvas& canvas, Point at, double radius, Colour colour, Chance& chance) {
  const int lobes = chance.whole(6, 8);
  const double start = chance.between(0, pi);
  Points crown;
  for (int i = 0; i < lobes * 4; ++i)
    crown.push_back(at + heading(start + (pi * i / (2 * lobes))) *
                             (radius * (0.84 + (0.16 * std::abs(std::sin(i * pi / 4))))));
  canvas.fill(moved(crown, Point{0.2, -0.24} * radius), palette::shadow);
  canvas.shape(crown, colour.towards(palette::crops, chance.between(0, 0.28)), {palette::tree_ink, fine_line * 0.8});
  canvas.disc(at + Point{-0.2, 0.22} * radius, radius * 0.38, palette::white.faded(0.17));
}

void draw_rock(Canvas& canvas, Point at, double radius, Chance& chance) {
  const Points rock = ragged(at, radius, 6, 0.35, chance);
  canvas.fill(moved(rock, Point{0.22, -0.25} * radius), palette::shadow);
  canvas.shape(rock, palette::stone, {palette::faint_ink, fine_line * 0.8});
}

void draw_masonry(Canvas& canvas, const Points& line, double width) {
  canvas.line(moved(line, {0.14, -0.16}), {palette::shadow, width});
  canvas.line(line, {palette::ink, width + 0.12});
  canvas.line(line, {palette::stone, width});
}

Point grain_of(const Points& outline) {
  Point longest;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Point side = outline[(i + 1) % outline.size()] - outline[i];
    if (length(side) > length(longest) + 0.05) longest = side;
  }
  return unit(longest);
}

Points in_rows(const Points& outline, Point step, double margin) {
  const Point centre = centre_of(outline);
  const Point along = grain_of(outline);
  const Points ring = closed(outline);
  const int reach = static_cast<int>(greatest_width(outline) / std::min(step.x, step.y));
  Points spots;
  for (int row = -reach; row <= reach; ++row) {
    for (int column = -reach; column <= reach; ++column) {
      const Point at = centre + along * (column * step.x) + left_of(along) * (row * step.y);
      if (encloses(outline, at) && nearest_station(ring, at).offset >= margin) spots.push_back(at);
    }
  }
  return spots;
}

}  // namespace vedette
