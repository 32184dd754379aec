#include "ui/draw/map/map_relief.hpp"

#include <map>
#include <set>

#include "base/dice/chance.hpp"
#include "base/geometry/lines.hpp"

namespace vedette {
namespace {

struct ReliefSign {
  Relief relief;
  Point at;
  double size;
};

// From 0 to 1, changing slowly from cell to cell, so that hills gather in ranges and trees in woods.
double clustering(Point cell, const char* purpose) {
  const Point at = cell * 0.3;
  const Point corner{std::floor(at.x), std::floor(at.y)};
  const Chance field = Chance(1).branch(purpose);
  const auto height = [&](int right, int up) {
    return field.branch(static_cast<std::int64_t>(corner.x) + right)
        .branch(static_cast<std::int64_t>(corner.y) + up)
        .fraction();
  };
  return std::lerp(std::lerp(height(0, 0), height(1, 0), at.x - corner.x),
                   std::lerp(height(0, 1), height(1, 1), at.x - corner.x), at.y - corner.y);
}

// Its place is left to the caller. Peaks stand along winding crests, the highest on the crest itself.
std::optional<ReliefSign> relief_at(const Region& region, Point cell, Chance& chance) {
  const double height = clustering(cell, "hills") + chance.between(-0.08, 0.08);
  const double growth = clustering(cell, "woods") + chance.between(-0.15, 0.15);
  const auto sign = [size = chance.between(4.6, 6.4)](Relief relief) { return ReliefSign{relief, {}, size}; };
  if (region.hills == Hills::high) {
    const double off_the_crest = std::abs(clustering(cell * 0.62, "crests") - 0.5) / (region.mountains ? 0.2 : 0.13);
    const double size = std::lerp(region.mountains ? 12 : 9.5, 5.0, off_the_crest) * chance.between(0.8, 1.1);
    // Fewer where they are larger, or they would only hide one another.
    if (off_the_crest < 1)
      return chance.happens(size > 8 ? 0.62 : 0.85) ? std::optional(ReliefSign{Relief::peak, {}, size}) : std::nullopt;
  }
  if (region.woods == Woods::heavy && growth > 0.25) return sign(Relief::trees);
  if (region.hills == Hills::high && chance.happens(height > 0.45 ? 0.6 : 0.25)) return sign(Relief::hill);
  if (region.hills == Hills::low && height > 0.62) return sign(Relief::hill);
  if (region.woods == Woods::light && growth > 0.66) return sign(Relief::trees);
  if (region.ground == Ground::swamp && chance.happens(0.5)) return sign(Relief::marsh);
  if (region.ground == Ground::desert && growth > 0.45 && chance.happens(0.6)) return sign(Relief::sand);
  return std::nullopt;
}

bool lies_in(const Region& region, Point at) {
  return std::ranges::count_if(region.shape, [&](const Points& ring) { return encloses(ring, at); }) % 2 == 1;
}

using Square = std::pair<std::int64_t, std::int64_t>;
Square square_of(Point on_page) { return {std::lround(on_page.x / 7), std::lround(on_page.y / 7)}; }

std::set<Square> squares_by_routes(const Map& map, const Lens& lens) {
  std::set<Square> squares;
  for (const Route& route : map.survey().routes) {
    if (!bounds(route.course).meets(lens.ground())) continue;
    for (const Point at : resampled(lens.to_page(route.course), 4)) {
      if (!lens.frame.holds(at)) continue;
      for (const Point aside : Box{{-3, -3}, {3, 3}}.corners()) squares.insert(square_of(at + aside));
    }
  }
  return squares;
}

}  // namespace

bool has_relief(const Region& region, Relief relief) {
  switch (relief) {
    case Relief::peak: return region.hills == Hills::high;
    case Relief::hill: return region.hills.value_or(Hills::flat) != Hills::flat;
    case Relief::trees: return region.woods.value_or(Woods::open) != Woods::open;
    case Relief::marsh: return region.ground == Ground::swamp;
    case Relief::sand: break;
  }
  return region.ground == Ground::desert;
}

void draw_relief_sign(Canvas& canvas, Relief relief, Point at, double size) {
  const auto placed = [&](const Points& points) { return mapped(points, [&](Point p) { return at + p * size; }); };
  const Pen ink{palette::relief.faded(0.85), 0.65};
  switch (relief) {
    case Relief::peak: {
      const Points skyline = placed(
          {{-1.25, 0.6}, {-0.6, -0.1}, {-0.42, -0.15}, {-0.05, -0.95}, {0.45, -0.2}, {0.62, -0.18}, {1.25, 0.6}});
      canvas.fill(skyline, palette::sand.towards(palette::slope, 0.3));
      canvas.fill(
          placed({{-0.05, -0.95}, {0.45, -0.2}, {0.62, -0.18}, {1.25, 0.6}, {0.3, 0.6}, {-0.02, 0.15}, {0.1, -0.25}}),
          palette::relief.faded(0.42));
      canvas.line(skyline, ink);
      break;
    }
    case Relief::hill:
      canvas.fill(smoothed_line(placed({{0, -0.32}, {0.35, -0.32}, {0.6, 0.1}, {1, 0.3}, {0.25, 0.3}}), 1),
                  palette::relief.faded(0.22));
      canvas.line(
          smoothed_line(placed({{-1, 0.3}, {-0.55, 0.05}, {-0.2, -0.4}, {0.3, -0.36}, {0.6, 0.08}, {1, 0.3}}), 2), ink);
      break;
    case Relief::trees:
      canvas.line(placed({{0, 0}, {0, 0.6}, {0.4, 0.6}}), {palette::tree_ink.faded(0.8), 0.6});
      canvas.disc(at - Point{0, size * 0.15}, size * 0.42, palette::leaves, {palette::tree_ink.faded(0.8), 0.55});
      break;
    case Relief::marsh:
      canvas.lines({placed({{-0.8, 0.3}, {0.8, 0.3}}), placed({{0, 0.3}, {0, -0.4}}),
                    placed({{-0.25, 0.3}, {-0.5, -0.2}}), placed({{0.25, 0.3}, {0.5, -0.2}})},
                   {palette::water_ink.faded(0.8), 0.55});
      break;
    case Relief::sand:
      for (const Point grain :
           placed({{-0.8, 0.2}, {-0.4, -0.1}, {0.05, -0.2}, {0.5, -0.05}, {0.85, 0.25}, {-0.15, 0.25}, {0.3, 0.3}}))
        canvas.line({grain, grain + Point{0.05, 0}}, {palette::relief.faded(0.5), 0.8});
      break;
  }
}

void draw_relief(Canvas& canvas, const Map& map, const Lens& lens, const std::vector<int>& in_sight,
                 const Lettering& lettering) {
  // The grid's step is one of a fixed series, so that the signs move only when the zoom changes a good deal.
  const double step = std::exp2(std::round(std::log2(11.5 / lens.scale) * 3) / 3);
  const Box sight = lens.ground();
  const auto by_routes = squares_by_routes(map, lens);
  // Where regions are large enough, signs also keep off their borders.
  const bool keeps_within = in_sight.size() <= 200;
  const auto has_room = [&](const ReliefSign& sign, const Region& region) {
    const double reach = sign.size * (sign.relief == Relief::peak ? 1 : 0.55);
    const auto is_clear = [&](Point way) {
      const Point at = sign.at + (way * reach);
      return !by_routes.contains(square_of(between(sign.at, at, 0.6))) &&
             (!keeps_within || lies_in(region, lens.to_ground(at)));
    };
    return std::ranges::all_of(std::array{Point{0, -1}, Point{1, 0.6}, Point{-1, 0.6}}, is_clear) &&
           lettering.is_free(box_round(sign.at, Point{1.8, 1.3} * reach));
  };
  std::vector<ReliefSign> signs;
  for (const int index : in_sight) {
    const Region& region = map.regions()[index];
    const auto is_there = [&](Relief relief) { return has_relief(region, relief); };
    if (std::ranges::none_of(std::array{Relief::hill, Relief::trees, Relief::marsh, Relief::sand}, is_there)) continue;
    const Box& extent = map.extent_of(index);
    const Point low = sight.nearest(extent.low) * (1 / step);
    const Point high = sight.nearest(extent.high) * (1 / step);
    for (std::int64_t row = std::lround(low.y) - 1; row <= std::lround(high.y) + 1; ++row) {
      for (std::int64_t column = std::lround(low.x) - 1; column <= std::lround(high.x) + 1; ++column) {
        Chance chance = Chance(1).branch(row).branch(column);
        const Point cell =
            Point{column + (row % 2 == 0 ? 0 : 0.5), 1.0 * row} + chance.within({{-0.3, -0.3}, {0.3, 0.3}});
        if (!extent.holds(cell * step)) continue;
        auto sign = relief_at(region, cell, chance);
        if (!sign || !lies_in(region, cell * step)) continue;
        sign->at = lens.to_page(cell * step);
        while (sign->size > 6.4 && !has_room(*sign, region)) sign->size *= 0.75;
        if (has_room(*sign, region)) signs.push_back(*sign);
      }
    }
  }
  std::ranges::stable_sort(signs, {}, [](const ReliefSign& sign) { return sign.at.y; });
  std::map<std::pair<Relief, double>, Tracing> stamps;
  for (const ReliefSign& sign : signs) {
    const double size = std::round(sign.size * 2) / 2;
    Tracing& stamp = stamps[{sign.relief, size}];
    if (!stamp.draw)
      stamp = {box_round({}, Point{2.5, 2} * size).grown(1),
               [=](Canvas& own) { draw_relief_sign(own, sign.relief, {}, size); }};
    canvas.stamp(stamp, sign.at);
  }
}

}  // namespace vedette
