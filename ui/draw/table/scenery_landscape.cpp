// Hills, woods, swamps, fields, still water, and the ground that settlements stand on.
#include "base/dice/chance.hpp"
#include "base/geometry/lines.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/scenery_details.hpp"

namespace vedette {
namespace {

std::vector<Points> inset(const Points& outline, double by) {
  return mapped(Shape::outline(outline).repaired().grown(-by).all_rings(),
                [](const Points& ring) { return smoothed_outline(resampled(closed(ring), 0.6), 2); });
}

void draw_palm(Canvas& canvas, Point at, double radius, Chance& chance) {
  const double start = chance.between(0, pi);
  canvas.disc(at + Point{0.2, -0.2} * radius, radius * 0.6, palette::shadow.faded(0.6));
  for (int frond = 0; frond < 7; ++frond) {
    const Point out = heading(start + (2 * pi * frond / 7)) * radius;
    canvas.shape({at, at + out * 0.6 + left_of(out) * 0.24, at + out, at + out * 0.55 - left_of(out) * 0.08},
                 palette::leaves.darker(0.12), {palette::tree_ink, fine_line * 0.6});
  }
}

// One level of a hill: a contour, with hachures that are heavier on the side away from the light.
void draw_terrace(Canvas& canvas, const Points& contour, Colour colour, double slope, double step) {
  canvas.fill(contour, colour);
  for (const Points& top : inset(contour, slope)) canvas.fill(top, colour.towards(palette::paper, 0.3));
  bool long_one = false;
  for (const auto& [at, forward] : steps_round(contour, step)) {
    const Point in = left_of(forward);
    const double shade = 0.5 + (0.5 * dot(in, unit({-1, 1})));
    const Point brow = at + in * slope;
    const Point half = forward * (0.035 + (0.055 * shade));
    long_one = !long_one;
    canvas.fill({brow + half, between(brow, at, long_one ? 0.97 : 0.6), brow - half},
                palette::relief.faded(0.5 + (0.35 * shade)));
  }
  canvas.outline(contour, {palette::relief, fine_line});
}

void draw_hill(Canvas& canvas, const Battlefield& field, const Feature& hill, Chance& chance) {
  const Colour colour = ground_colour(field).towards(palette::slope, hill.is(Tag::dune) ? 0.45 : 0.75);
  const double girth = 2 * area(hill.points) / line_length(closed(hill.points));
  const bool steep = hill.is(Tag::steep) || hill.is(Tag::crag);
  const bool two_levels = hill.is(Tag::two_contour);
  const double slope =
      hill.is(Tag::gentle) && !two_levels ? girth * 0.45 : std::min(girth * (two_levels || steep ? 0.2 : 0.3), 1.3);
  const double step = steep ? 0.2 : (hill.is(Tag::gentle) || hill.is(Tag::dune) ? 0.42 : 0.29);
  draw_terrace(canvas, hill.points, colour, slope, step);
  if (hill.is(Tag::steep)) {
    // A cliff line, with teeth that point down the slope.
    for (const Points& brow : inset(hill.points, slope)) {
      canvas.outline(brow, {palette::relief.darker(0.35), fine_line * 1.8});
      for (const auto& [at, forward] : steps_round(brow, 0.6))
        canvas.fill({at + forward * 0.16, at - left_of(forward) * (slope * 0.8), at - forward * 0.16},
                    palette::relief.darker(0.35));
    }
  }
  if (two_levels) {
    for (const Points& upper : inset(hill.points, girth * 0.4))
      draw_terrace(canvas, upper, colour.towards(palette::relief, 0.2), slope * 0.85, step);
  }
  if (hill.is(Tag::wooded)) {
    for (const Point at : scattered(hill.points, std::min(1.3, girth * 0.5), slope + 0.25, chance))
      draw_crown(canvas, at, std::min(0.68, girth * 0.27) * chance.between(0.8, 1.1), palette::leaves, chance);
  } else if (hill.is(Tag::crag)) {
    for (const Point at : scattered(hill.points, 1.3, slope * 1.6, chance))
      draw_rock(canvas, at, chance.between(0.3, 0.6), chance);
  } else if (hill.is(Tag::dune)) {
    for (const Point at : scattered(hill.points, 0.55, slope, chance))
      canvas.disc(at, 0.045, palette::relief.faded(0.6));
  }
}

void draw_scrub(Canvas& canvas, const Battlefield& field, const Feature& scrub, Chance& chance) {
  const Colour dry = palette::leaves.towards(palette::crops, 0.45);
  canvas.shape(scrub.points, ground_colour(field).towards(dry, 0.35),
               {palette::tree_ink.faded(0.7), fine_line, {0.05, 0.22}});
  std::vector<Points> twigs;
  for (const Point at : scattered(scrub.points, 1.1, 0.35, chance)) {
    if (chance.happens(0.3)) {
      draw_crown(canvas, at, chance.between(0.24, 0.38), dry, chance);
    } else {
      for (const double lean : {-1.0, -0.35, 0.35, 1.0}) twigs.push_back({at, at + heading((pi / 2) + lean) * 0.3});
    }
  }
  canvas.lines(twigs, {palette::tree_ink.faded(0.85), fine_line * 0.8});
}

void draw_wood(Canvas& canvas, const Battlefield& field, const Feature& wood, Chance& chance) {
  const bool heavy = wood.is(Tag::heavy);
  const Colour colour = heavy ? palette::leaves.towards(palette::tree_ink, 0.55) : palette::leaves;
  canvas.shape(wood.points, ground_colour(field).towards(colour, heavy ? 0.8 : 0.36),
               {palette::tree_ink.faded(0.8), fine_line, heavy ? std::vector<double>{} : std::vector{0.25, 0.22}});
  const double radius = 0.74;
  for (const Point at : scattered(wood.points, heavy ? 1.02 : 1.38, radius * 0.7, chance)) {
    if (wood.is(Tag::palms)) {
      draw_palm(canvas, at, 0.8, chance);
    } else {
      draw_crown(canvas, at, radius * chance.between(0.8, 1.15), colour, chance);
    }
  }
}

void draw_orchard(Canvas& canvas, const Battlefield& field, const Feature& orchard, Chance& chance) {
  canvas.shape(orchard.points, ground_colour(field).towards(palette::leaves, 0.22), {palette::tree_ink, fine_line});
  for (const Point at : in_rows(orchard.points, {1.3, 1.3}, 0.48)) {
    canvas.disc(at + Point{0.1, -0.12}, 0.44, palette::shadow);
    canvas.disc(at, 0.44, palette::leaves, {palette::tree_ink, fine_line * 0.8});
    for (const Point fruit : ragged(at, 0.25, 3, 0.3, chance)) canvas.disc(fruit, 0.065, palette::roof.darker(0.25));
  }
}

// Dark peat with black pools, where a swamp is pale and reedy.
void draw_bog(Canvas& canvas, const Feature& bog, Chance& chance) {
  canvas.shape(bog.points, palette::marsh.towards(palette::relief, 0.35), {palette::ink, fine_line, {0.25, 0.18}});
  std::vector<Points> tussocks;
  bool pool = false;
  for (const Point at : scattered(bog.points, 0.95, 0.42, chance)) {
    pool = !pool;
    if (pool) {
      const Points puddle =
          mapped(ragged({}, 0.48, 7, 0.35, chance), [&](Point p) { return at + Point{p.x, p.y * 0.55}; });
      canvas.fill(smoothed_outline(puddle, 2), palette::water_ink.darker(0.3));
    } else {
      tussocks.push_back({at + Point{-0.28, -0.15}, at + Point{0.28, -0.15}});
      for (const double lean : {-1.0, 0.0, 1.0})
        tussocks.push_back({at + Point{lean * 0.1, -0.15}, at + Point{lean * 0.24, 0.22}});
    }
  }
  canvas.lines(tussocks, {palette::tree_ink.darker(0.3), fine_line * 0.9});
}

void draw_swamp(Canvas& canvas, const Feature& swamp, Chance& chance) {
  canvas.shape(swamp.points, palette::marsh, {palette::water_ink.faded(0.8), fine_line, {0.25, 0.22}});
  std::vector<Points> ripples;
  std::vector<Points> reeds;
  for (const Point at : scattered(swamp.points, swamp.is(Tag::whole_board) ? 2.2 : 1.25, 0.55, chance)) {
    ripples.push_back({at + Point{-0.5, -0.1}, at + Point{0.5, -0.1}});
    ripples.push_back({at + Point{-0.2, -0.3}, at + Point{0.3, -0.3}});
    if (chance.happens(0.3)) continue;
    if (swamp.is(Tag::marsh)) canvas.line({at + Point{0, 0.35}, at + Point{0, 0.55}}, {palette::road_ink, 0.15});
    for (const double lean : {-1.0, 0.0, 1.0})
      reeds.push_back({at + Point{lean * 0.1, -0.1}, at + Point{lean * 0.3, 0.45 - (0.13 * std::abs(lean))}});
  }
  canvas.lines(ripples, {palette::water_ink.faded(0.75), fine_line * 0.8});
  canvas.lines(reeds, {palette::tree_ink, fine_line * 0.9});
}

// Broken timber among rubble.
void draw_debris(Canvas& canvas, const Battlefield& field, const Feature& debris, Chance& chance) {
  canvas.shape(debris.points, ground_colour(field).towards(palette::stone, 0.5),
               {palette::faint_ink, fine_line, {0.05, 0.22}});
  for (const Point at : scattered(debris.points, 0.7, 0.25, chance))
    draw_rock(canvas, at, chance.between(0.08, 0.2), chance);
  for (const Point at : scattered(debris.points, 1.15, 0.6, chance)) {
    const double span = chance.between(0.8, 1.5);
    canvas.shape(rectangle(at, span, 0.2, chance.between(0, pi)), palette::road_ink.towards(palette::sand, 0.4),
                 {palette::ink, fine_line * 0.8});
  }
}

void draw_rough(Canvas& canvas, const Battlefield& field, const Feature& rough, Chance& chance) {
  canvas.shape(rough.points, ground_colour(field).towards(palette::stone, 0.4),
               {palette::faint_ink, fine_line, {0.05, 0.22}});
  for (const Point at : scattered(rough.points, 1.0, 0.4, chance)) {
    if (rough.is(Tag::boulders) || chance.happens(0.7)) {
      draw_rock(canvas, at, chance.between(0.16, rough.is(Tag::boulders) ? 0.6 : 0.42), chance);
    } else {
      draw_crown(canvas, at, 0.28, palette::leaves, chance);
    }
  }
}

void draw_crops(Canvas& canvas, const Feature& plot, Chance& chance) {
  canvas.fill(plot.points, palette::crops.towards(palette::leaves, chance.between(0, 0.35)));
  const Point centre = centre_of(plot.points);
  const Point along = unit(plot.points[1] - plot.points[0]);
  const int rows = static_cast<int>(greatest_width(plot.points) / 0.42);
  std::vector<Points> furrows;
  for (int row = -rows; row <= rows; ++row) {
    const Point at = centre + left_of(along) * (row * 0.42);
    furrows.push_back({at - along * (rows * 0.42), at + along * (rows * 0.42)});
  }
  canvas.clipped(std::vector<Points>{plot.points}, [&] {
    canvas.lines(furrows, plot.is(Tag::cornfield) ? Pen{palette::tree_ink.faded(0.7), 0.16, {0.01, 0.3}}
                                                  : Pen{palette::relief.faded(0.55), fine_line * 0.8});
  });
  canvas.outline(plot.points, {palette::relief, fine_line});
}

void draw_still_water(Canvas& canvas, const Points& shore) {
  canvas.shape(shore, palette::water, {palette::water_ink, fine_line * 1.3});
  for (const double out : {0.3, 0.75})
    canvas.outlines(inset(shore, out), {palette::water_ink.faded(0.35), fine_line * 0.7});
}

// Ripples tell the sea or a great river from a pond.
void draw_waterway(Canvas& canvas, const Battlefield& field, const Points& shore, Chance& chance) {
  // It goes on past the table's edge, so it has no shallows there.
  draw_still_water(canvas, mapped(shore, [&](Point at) {
                     Point out;
                     for (const Edge edge : all_edges)
                       out += inward(edge) * (field.table.distance_from(edge, at) < 0.01 ? -1.0 : 0.0);
                     return at + out;
                   }));
  draw_mouths(canvas, field, shore);
  std::vector<Points> waves;
  for (const Point at : scattered(shore, 2.1, 1.1, chance))
    waves.push_back(smoothed_line(moved({{-0.6, 0}, {-0.3, 0.22}, {0, -0.08}, {0.3, 0.22}, {0.6, 0}}, at), 2));
  canvas.lines(waves, {palette::water_ink.faded(0.65), fine_line * 0.9});
}

void draw_island(Canvas& canvas, const Battlefield& field, const Feature& island, Chance& chance) {
  if (island.is(Tag::dry)) return canvas.shape(island.points, ground_colour(field), {palette::faint_ink, fine_line});
  canvas.shape(island.points, palette::sand.towards(palette::crops, 0.4), {palette::water_ink, fine_line * 1.3});
  for (const Points& turf : inset(island.points, 0.3))
    canvas.shape(turf, ground_colour(field).towards(palette::leaves, 0.25), {palette::relief, fine_line, {0.01, 0.2}});
  for (const Point at : scattered(island.points, 1.5, 0.65, chance))
    draw_crown(canvas, at, 0.3, palette::leaves, chance);
}

void draw_oasis(Canvas& canvas, const Battlefield& field, const Feature& oasis, Chance& chance) {
  canvas.shape(oasis.points, ground_colour(field).towards(palette::leaves, 0.45),
               {palette::tree_ink, fine_line, {0.25, 0.22}});
  draw_still_water(canvas, scaled(oasis.points, oasis.centre(), 0.48));
  for (const auto& [at, forward] : steps_round(scaled(oasis.points, oasis.centre(), 0.74), 1.5))
    draw_palm(canvas, at + forward * chance.between(-0.3, 0.3), chance.between(0.65, 0.9), chance);
}

}  // namespace

void draw_landscape(Canvas& canvas, const Battlefield& field, const Feature& feature) {
  if (feature.points.size() < 3) return;
  Chance chance(static_cast<Seed>(feature.parent != 0 ? feature.parent : feature.id));
  const Points& outline = feature.points;
  if (feature.is(Tag::brush) || feature.is(Tag::scrub)) return draw_scrub(canvas, field, feature, chance);
  if (feature.is(Tag::orchard)) return draw_orchard(canvas, field, feature, chance);
  if (feature.is(Tag::bog)) return draw_bog(canvas, feature, chance);
  if (feature.is(Tag::debris)) return draw_debris(canvas, field, feature, chance);
  switch (feature.kind) {
    case Kind::hill: return draw_hill(canvas, field, feature, chance);
    case Kind::wood: return draw_wood(canvas, field, feature, chance);
    case Kind::swamp: return draw_swamp(canvas, feature, chance);
    case Kind::rough: return draw_rough(canvas, field, feature, chance);
    case Kind::field: return draw_crops(canvas, feature, chance);
    case Kind::oasis: return draw_oasis(canvas, field, feature, chance);
    case Kind::pond: return draw_still_water(canvas, outline);
    case Kind::waterway: return draw_waterway(canvas, field, outline, chance);
    case Kind::island: return draw_island(canvas, field, feature, chance);
    case Kind::ruins:
    case Kind::garden:
    case Kind::inn:
    case Kind::graveyard:
    case Kind::earthworks: return draw_plot(canvas, field, feature);
    case Kind::beach:
      canvas.fill(outline, palette::sand.towards(palette::crops, 0.4));
      for (const Point at : scattered(outline, 0.5, 0.05, chance)) canvas.disc(at, 0.04, palette::relief.faded(0.6));
      return;
    default:
      canvas.shape(outline, ground_colour(field).towards(palette::slope, 0.42),
                   {palette::road_ink.faded(0.6), fine_line, {0.3, 0.25}});
  }
}

}  // namespace vedette
