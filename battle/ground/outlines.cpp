#include "battle/ground/outlines.hpp"

#include "base/geometry/lines.hpp"

namespace vedette {
namespace {

struct Form {
  double narrowest;  // breadth against length
  double broadest;
  double lumpiness;
  double bend;  // towards a kidney or a crescent
};

Form form_of(const Feature& piece) {
  if (piece.is(Tag::dune)) return {0.42, 0.6, 0.05, 0.5};
  if (piece.is(Tag::crag)) return {0.55, 0.85, 0.17, 0.2};
  switch (piece.kind) {
    case Kind::hill: return {0.48, 0.95, 0.14, 0.42};
    case Kind::pond:
    case Kind::oasis: return {0.7, 0.92, 0.08, 0.15};
    case Kind::camp: return {0.8, 0.95, 0.03, 0};
    case Kind::village:
    case Kind::town: return {0.74, 0.86, 0.04, 0};
    default: return {0.52, 0.98, 0.19, 0.4};
  }
}

Points blob(const Form& form, double squareness, Chance& chance) {
  constexpr int corners = 28;
  const double breadth = chance.between(form.narrowest, form.broadest);
  const double bend = chance.between(-form.bend, form.bend);
  std::array<Point, 3> lumps;  // the size and the phase of each wave round the rim
  for (Point& lump : lumps) lump = chance.within({{0.2, 0}, {1, 2 * pi}});
  Points outline;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * pi * i / corners;
    double radius = 1 - (squareness * std::cos(4 * angle));
    for (int waves = 3; const Point lump : lumps) {
      radius += form.lumpiness * lump.x * std::cos((waves * angle) + lump.y) * 2.2 / waves;
      ++waves;
    }
    const Point point = heading(angle) * radius;
    outline.push_back({point.x, (point.y * breadth) + (bend * point.x * point.x)});
  }
  return outline;
}

Points unscaled(const Feature& piece, Chance& chance) {
  switch (piece.kind) {
    case Kind::fort: return rectangle({}, 1, chance.between(0.85, 1), 0);
    case Kind::farm: return rectangle({}, 1, chance.between(0.62, 0.75), 0);
    case Kind::field:
    case Kind::garden:
    case Kind::inn:
    case Kind::graveyard:
    case Kind::earthworks:
    case Kind::building: return rectangle({}, 1, chance.between(0.55, 0.8), 0);
    case Kind::fortification: return rectangle({}, 1, 0.55, 0);
    default: return blob(form_of(piece), piece.is_settlement() ? 0.06 : 0, chance);
  }
}

}  // namespace

Points cut_outline(const Feature& piece, double across, Chance& chance) {
  const Points outline = unscaled(piece, chance);
  return scaled(about_origin(outline), {}, across / greatest_width(outline));
}

}  // namespace vedette
