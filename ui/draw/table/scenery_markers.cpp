// The umpire's markers: an objective's flag, and a train of wagons. A note is only lettering.
#include "base/geometry/lines.hpp"
#include "ui/draw/table/scenery.hpp"

namespace vedette {
namespace {

void draw_flag(Canvas& canvas, const Look& look, const Points& ground) {
  const Point middle = centre_of(ground);
  const double size = std::min(greatest_width(ground), 4.0) / 2;
  canvas.shape(ground, palette::white.faded(0.75), {palette::ink, fine_line * 1.5});
  const Point foot = middle + Point{-0.25, -0.6} * size;
  const Point top = middle + Point{-0.25, 0.7} * size;
  canvas.shape({top, top + Point{0.85, -0.3} * size, top + Point{0, -0.6} * size},
               look.plain ? palette::ink : palette::chosen, {palette::ink, fine_line});
  canvas.line({foot, top}, {palette::ink, fine_line * 2});
}

// Nose to tail, along the first side of their ground.
void draw_wagon_train(Canvas& canvas, const Look& look, const Points& ground) {
  const Point along = ground[1] - ground[0];
  const double breadth = 0.5 * distance(ground[1], ground[2]);
  const int count = std::clamp(static_cast<int>(length(along) / (1.8 * breadth)), 1, 12);
  const double each = length(along) / count;
  const double angle = angle_of(along);
  const Pen pen{palette::ink, fine_line};
  for (int place = 0; place < count; ++place) {
    const Point at = centre_of(ground) + along * (((place + 0.5) / count) - 0.5);
    const auto part = [&](double forward, double aside) {
      return at + turned(Point{forward * each, aside * breadth}, angle);
    };
    canvas.line({part(0.3, 0), part(0.5, 0)}, {palette::ink, 2 * fine_line});
    for (const Point wheel : {Point{-0.25, 0.6}, {-0.25, -0.6}, {0.17, 0.6}, {0.17, -0.6}})
      canvas.fill(rectangle(part(wheel.x, wheel.y), 0.22 * each, 0.14 * breadth, angle), palette::ink);
    const Points tilt = rectangle(part(-0.04, 0), 0.74 * each, breadth, angle);
    canvas.fill(moved(tilt, shadow_of_an_inch * 0.4), palette::shadow);
    canvas.shape(tilt, look.plain ? palette::white : palette::paper, pen);
    for (const double hoop : {-0.22, -0.04, 0.14})
      canvas.line({part(hoop, -0.5), part(hoop, 0.5)}, {palette::faint_ink, fine_line});
  }
}

}  // namespace

void draw_marker(Canvas& canvas, const Look& look, const Feature& marker) {
  if (marker.kind == Kind::objective) draw_flag(canvas, look, marker.points);
  if (marker.kind == Kind::wagons) draw_wagon_train(canvas, look, marker.points);
}

}  // namespace vedette
