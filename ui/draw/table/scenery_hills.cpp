// Hills: a height for each point, from how far it is inside the outline; then light, shadow and hachures from that.
#include <set>

#include "base/geometry/lines.hpp"
#include "base/pictures/raster.hpp"
#include "ui/draw/sketches.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/scenery_details.hpp"

namespace vedette {
namespace {

// The share of the way in at which a second contour, or a cliff, stands.
constexpr double upper_step = 0.45;

// A hill that the table's edge cuts goes on rising beyond it.
Points carried_on(const Feature& hill, const Table& table) {
  if (!hill.is(Tag::spur)) return hill.points;
  const Points& rim = hill.points;
  Points whole;
  for (std::size_t i = 0; i < rim.size(); ++i) {
    const Point out = beyond_the_edge(table, rim[i]);
    const auto is_inland = [&](std::size_t other) {
      return beyond_the_edge(table, rim[other % rim.size()]) == Point{};
    };
    if (out == Point{} || is_inland(i + rim.size() - 1)) whole.push_back(rim[i]);
    if (out != Point{}) whole.push_back(rim[i] + out * 14);
    if (out != Point{} && is_inland(i + 1)) whole.push_back(rim[i]);
  }
  return whole;
}

HillForm form_of(const Feature& hill, const PieceStyle& style) {
  if (hill.is(Tag::dune)) return HillForm::dune;
  if (hill.is(Tag::gentle) && style.form != HillForm::dune) return HillForm::rounded;
  return hill.is(Tag::crag) && style.form == HillForm::rounded ? HillForm::rocky : style.form;
}

// `in` is from 0 at the foot to 1 at the middle, and so is the height. `rough` is noise.
double profile_of(HillForm form, double in, double rough) {
  const double dome = in * (2 - in);
  switch (form) {
    case HillForm::rounded: return eased_between(-0.25, 1.05, in) * eased_between(0, 0.2, in) * (1 + (0.12 * rough));
    case HillForm::dune: return in * (0.8 + (0.25 * rough));
    case HillForm::rocky: return dome * (0.85 + (0.55 * std::abs(rough)));
    case HillForm::ridge: return in * (1.25 - (0.75 * std::abs(rough) * (1.1 - in)));
    case HillForm::peak: return in * (1.2 + (0.5 * in) - (0.6 * std::abs(rough) * (1 - in)));
    case HillForm::crater: return (1.5 * std::min(in, 1.3 - in)) * (1 - (0.3 * std::abs(rough)));
    case HillForm::flat_topped: break;
  }
  const double worn = in * (1 + (0.3 * rough));
  return (0.55 * std::min(1.0, worn / upper_step)) + (0.5 * eased_between(upper_step - 0.05, upper_step + 0.05, worn)) +
         (0.02 * rough);
}

// Rows of them, each from one level down to the next, heavier where it is steep and away from the light.
void draw_hachures(Canvas& canvas, const Raster& height, const std::vector<double>& levels, double apart, Colour ink) {
  std::vector<Points> hachures;
  for (double below = 0.03; const double level : levels) {
    std::set<std::pair<std::int64_t, std::int64_t>> taken;
    for (const Points& stroke : height.contour(level)) {
      const Point top = stroke.front();
      if (!taken.emplace(std::lround(top.x / apart), std::lround(top.y / apart)).second) continue;
      const Point slope = height.slope_at(top);
      if (length(slope) < 0.08) continue;
      const Point down = unit(slope) * -1;
      const double shade = 0.5 - (0.5 * dot(down, unit(towards_the_light)));
      double run = 0.2;
      while (run < 1.1 && height.at(top + down * (run + 0.15)) > below) run += 0.15;
      const Point half = left_of(down) * ((0.016 + (0.03 * shade)) * (0.7 + std::min(length(slope), 1.0)));
      hachures.push_back({top + half, top + down * run, top - half});
    }
    below = level;
  }
  canvas.fill_rings(hachures, ink);
}

}  // namespace

void draw_hill(Canvas& canvas, const Look& look, const Feature& hill) {
  const PieceStyle& style = look.land.style_of(hill);
  const HillForm form = form_of(hill, style);
  const Points whole = carried_on(hill, look.field.table);
  const Box box = bounds(hill.points);
  Chance chance = Chance(hill.name.empty() ? static_cast<Seed>(hill.id) : 0).branch(hill.name);
  const Noise noise(chance);
  Raster inside({box.low - Point{0.6, 2}, box.high + Point{2, 0.6}},
                std::max(0.17, std::sqrt(box.width() * box.height()) / 90));
  inside.measure_inside(whole);
  const double girth = std::max(inside.most(), 0.3);
  if (form != HillForm::ridge && form != HillForm::dune && form != HillForm::peak) inside.blur(0.2);
  const bool steep = hill.is(Tag::steep) || hill.is(Tag::crag);
  const double tall =
      std::min(girth, 7.0) * (hill.is(Tag::gentle) ? 0.3 : (steep ? 0.8 : (hill.is(Tag::two_contour) ? 0.65 : 0.5)));
  Raster height = inside;
  height.change([&](Point at, double in) {
    return in < 0.02 ? 0
                     : tall * profile_of(form, std::min(in / girth, 1.0),
                                         noise.at(at * (form == HillForm::rocky ? 0.6 : 0.33), 3));
  });

  const Raster light = height.lit_from(towards_the_light);
  const bool is_soft = form == HillForm::rounded || form == HillForm::dune;
  const Colour rock = look.under_snow(look.paint(style.colour, look.rock), 0.45);
  const Colour foot = look.ground.towards(look.earth, is_soft ? 0.22 : 0.5);
  const Colour top =
      is_soft ? look.tints[0].towards(look.earth, 0.3)
              : rock.towards(form == HillForm::flat_topped ? palette::paper.towards(look.earth, 0.35) : look.earth,
                             form == HillForm::flat_topped ? 0.6 : 0.25);
  if (look.plain) canvas.fill(hill.points, palette::white);
  canvas.wash(height.box(), height.columns(), height.rows(), [&](Point at) {
    const double lit = light.at(at);
    const double in = inside.at(at);
    const Colour shadow = look.plain ? Colour{} : Colour::hex(look.snow > 0.5 ? 0x3c5478 : 0x30242c);
    if (look.plain || in < 0.02) return shadow.faded(std::max(0.0, -lit) * (look.plain ? 0.26 : 0.5));
    Colour colour = foot.towards(top, eased_between(0.1, 0.8, height.at(at) / tall));
    if (!is_soft) colour = colour.towards(rock, 0.8 * eased_between(0.7, 1.8, length(height.slope_at(at))));
    return (lit > 0 ? colour.towards(Colour::hex(0xfff6dc), 0.6 * lit) : colour.towards(shadow, -0.5 * lit))
        .faded(0.94);
  });

  const Colour ink = look.plain ? palette::ink : look.rock.towards(palette::relief, 0.5).darker(0.4);
  const int rows = form == HillForm::flat_topped ? 2 : std::clamp(static_cast<int>(girth / 0.95), 2, 7);
  std::vector<double> levels;
  for (int row = 1; row <= rows; ++row)
    levels.push_back(form == HillForm::flat_topped ? tall * row * 0.27 : height.most() * row / (rows + 0.6));
  // They follow the hill, and not each gully in it.
  Raster smooth = height;
  if (!is_soft && form != HillForm::flat_topped) smooth.blur(std::min(0.9, girth / 7));
  draw_hachures(canvas, smooth, levels, hill.is(Tag::gentle) || form == HillForm::dune ? 0.5 : 0.32,
                ink.faded(look.plain ? 0.9 : (is_soft ? 0.36 : 0.5)));
  if (form == HillForm::flat_topped) canvas.lines(height.contour(tall * 0.98), {ink, fine_line});
  if (hill.is(Tag::two_contour) && form != HillForm::flat_topped)
    canvas.lines(inside.contour(girth * upper_step), {ink, fine_line * 0.8});
  canvas.outline(hill.points, {ink.faded(look.plain ? 1 : 0.7), fine_line * (steep ? 1.3 : 0.9)});

  if (form == HillForm::rocky) {
    for (const Point at : scattered(hill.points, 1.15, girth * 0.5, chance))
      draw_rock(canvas, at, chance.between(0.16, 0.42), chance, look.plain ? rock : rock.towards(palette::paper, 0.2));
  }
  const auto& plants = hill.is(Tag::wooded) ? look.land.style_of({.kind = Kind::wood}).plants : style.plants;
  if (hill.is(Tag::wooded) || !plants.empty()) {
    draw_plants(canvas, look, plants, scattered(hill.points, hill.is(Tag::wooded) ? 1.4 : 2.8, girth * 0.3, chance),
                hill.is(Tag::wooded) ? 1.5 : 1.15, look.leaves, chance);
  }
}

}  // namespace vedette
