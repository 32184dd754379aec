#include "ui/draw/map/map_ground.hpp"

#include "base/geometry/lines.hpp"
#include "base/geometry/nearness.hpp"
#include "base/geometry/shapes.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "ui/draw/map/map_shading.hpp"
#include "ui/draw/map/map_signs.hpp"
#include "ui/draw/map/region_outlines.hpp"

namespace vedette {
namespace {

Colour tint_of(const View& view, const Region& region) {
  Colour tint = region.ground == Ground::desert ? palette::sand : palette::sand.towards(palette::grass, 0.55);
  if (region.ground == Ground::swamp) tint = palette::marsh.towards(palette::grass, 0.4);
  tint = tint.towards(palette::leaves, 0.13 * static_cast<int>(region.woods.value_or(Woods::open)));
  tint = tint.towards(palette::slope, 0.12 * static_cast<int>(region.hills.value_or(Hills::flat)));
  const Landscape& landscape = landscape_of(view.settings, *view.rules, region);
  return tint.towards(Colour::of_side(landscape.colours.at(Season::summer).front()), 0.3);
}

// Among more, regions of one colour are filled together. A smaller map may be drawn by hand, with regions that overlap.
constexpr std::size_t most_regions_filled_singly = 400;

std::vector<Points> lines_on_page(const std::vector<Points>& lines, const Lens& lens) {
  return mapped(lines, [&](const Points& line) { return lens.to_page(line); });
}

std::vector<Points> parts_within(const std::vector<Points>& lines, const Box& box) {
  std::vector<Points> parts;
  for (const Points& line : lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      if (!box_between(line[i - 1], line[i]).meets(box)) continue;
      if (parts.empty() || parts.back().back() != line[i - 1]) parts.push_back({line[i - 1]});
      parts.back().push_back(line[i]);
    }
  }
  return parts;
}

void fill_regions(Canvas& canvas, const Map& map, const Lens& lens, const std::vector<int>& in_sight,
                  const RegionOutlines& outlines, const std::function<Colour(int)>& colour_of_region) {
  if (in_sight.size() <= most_regions_filled_singly) {
    for (const int region : in_sight)
      canvas.fill_rings(lines_on_page(map.regions()[region].shape, lens), colour_of_region(region));
    return;
  }
  std::map<std::array<double, 4>, int> groups;
  std::vector<int> group_of(map.regions().size());
  for (const int region : in_sight) {
    const Colour own = colour_of_region(region);
    group_of[region] = groups.try_emplace({own.red, own.green, own.blue, own.alpha}, count_of(groups)).first->second;
  }
  const auto frontiers = outlines.frontiers(count_of(groups), [&](int region) { return group_of[region]; });
  for (const auto& [colour, group] : groups)
    canvas.fill_rings(lines_on_page(joined_into_rings(frontiers[group]), lens),
                      {colour[0], colour[1], colour[2], colour[3]});
}

// As in a hand-coloured atlas: a pale wash, and a stronger band inside the frontier.
void colour_territory(Canvas& canvas, const View& view, const Lens& lens, const RegionOutlines& outlines,
                      bool from_afar) {
  const auto frontiers = outlines.frontiers(count_of(view.sides), [&](int region) {
    const SideView* owner = view.side(view.regions[region].owner);
    return owner != nullptr ? static_cast<int>(owner - view.sides.data()) : -1;
  });
  for (std::size_t side = 0; side < frontiers.size(); ++side) {
    if (frontiers[side].empty()) continue;
    const auto frontier = parts_within(lines_on_page(frontiers[side], lens), lens.frame.grown(10));
    const Livery livery = livery_of(view, view.sides[side].id);
    if (from_afar) {
      canvas.lines(frontier, {livery.colour.faded(0.6), 1});
    } else {
      canvas.clipped(lines_on_page(joined_into_rings(frontiers[side]), lens),
                     [&] { draw_frontier(canvas, frontier, livery); });
    }
  }
}

// A coast may have tens of thousands of corners, so each band of latitude has an outline of its own, in which the
// corners that are well outside the band are left out.
class BandedOutline {
 public:
  explicit BandedOutline(const Points& outline) : extent_(bounds(outline)), bands_(band_count) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const auto [low, high] = std::minmax(
          {outline[(i + outline.size() - 1) % outline.size()].y, outline[i].y, outline[(i + 1) % outline.size()].y});
      for (int band = band_at(low); band <= band_at(high); ++band) bands_[band].push_back(outline[i]);
    }
  }

  bool holds(Point point) const { return extent_.holds(point) && encloses(bands_[band_at(point.y)], point); }

 private:
  static constexpr int band_count = 128;
  int band_at(double y) const {
    return std::min(band_count - 1, static_cast<int>(band_count * (y - extent_.low.y) / (extent_.height() + 1)));
  }

  Box extent_;
  std::vector<Points> bands_;
};

// Land that lies wholly within the sea is an island, and has a shore wherever it has no neighbour.
void draw_sea(Canvas& canvas, const Sea& sea, const RegionOutlines& land, const Lens& lens, bool from_afar) {
  const BandedOutline outline(sea.shape);
  const auto islands = land.frontier(
      [&](const Points& ring) { return std::ranges::all_of(ring, [&](Point point) { return outline.holds(point); }); });
  auto water = lines_on_page(joined_into_rings(islands), lens);
  water.push_back(lens.to_page(sea.shape));
  auto shores = lines_on_page(islands, lens);
  shores.push_back(closed(water.back()));
  shores = parts_within(shores, lens.frame.grown(20));
  canvas.fill_rings(water, palette::sea);
  if (shores.empty()) return;
  // Water lines: each stroke is covered by a slightly narrower one, leaving a thread parallel to the shore.
  canvas.clipped(water, [&] {
    const auto smooth =
        mapped(shores, [](const Points& shore) { return with_fewer_corners(smoothed_line(resampled(shore, 5), 1)); });
    if (from_afar) return canvas.lines(smooth, {palette::sea.towards(palette::water, 0.5), 7});
    for (const double out : {15.0, 9.5, 5.5, 2.5}) {
      canvas.lines(out > 5 ? smooth : shores, {palette::water_ink.faded(0.42 - (out * 0.02)), (out * 2) + 0.9});
      canvas.lines(out > 5 ? smooth : shores, {palette::sea.towards(palette::water, 0.6 - (out * 0.04)), out * 2});
    }
  });
  canvas.lines(shores, {palette::water_ink, 0.9});
}

}  // namespace

Points with_fewer_corners(const Points& on_page) {
  const auto plainer = Shape::line(on_page).simplified(0.2).all_lines();
  return plainer.size() == 1 ? plainer.front() : on_page;
}

std::vector<int> regions_in_sight(const Map& map, const Lens& lens) {
  const Box sight = lens.ground().grown(15 / lens.scale);
  std::vector<int> regions;
  for (int region = 0; region < count_of(map.regions()); ++region) {
    if (map.extent_of(region).meets(sight)) regions.push_back(region);
  }
  return regions;
}

void draw_land_and_sea(Canvas& canvas, const View& view, const Lens& lens, const std::vector<int>& in_sight,
                       const std::vector<Tint>& overlay, bool over_a_scan, Basemap* shared) {
  std::optional<MapShading> shading;
  const auto shade = [&](Basemap::Part part, void (MapShading::*draw)(Canvas&) const) {
    if (over_a_scan || view.map->regions().empty()) return;
    Basemap::draw(shared, part, canvas, lens.frame, [&](Canvas& own) {
      if (!shading) shading.emplace(*view.map, lens, in_sight);
      std::invoke(draw, *shading, own);
    });
  };
  shade(Basemap::Part::beyond, &MapShading::draw_beyond);
  const bool from_afar = in_sight.size() > most_regions_outlined;
  const RegionOutlines outlines(*view.map, in_sight);
  fill_regions(canvas, *view.map, lens, in_sight, outlines, [&](int region) {
    if (!overlay.empty()) return overlay[region].colour;
    const SideView* owner = view.side(view.regions[region].owner);
    const Colour own = tint_of(view, view.map->regions()[region]);
    return owner != nullptr ? own.towards(Colour::of_side(owner->colour), from_afar ? 0.22 : 0.1) : own;
  });
  shade(Basemap::Part::light, &MapShading::draw_light);
  std::vector<Points> hatched;
  for (const int region : in_sight) {
    if (!overlay.empty() && overlay[region].is_hatched)
      std::ranges::move(lines_on_page(view.map->regions()[region].shape, lens), std::back_inserter(hatched));
  }
  if (!hatched.empty()) canvas.clipped(hatched, [&] { draw_hatching(canvas, lens.frame); });
  colour_territory(canvas, view, lens, outlines, from_afar);
  // With no sides there are no coloured frontiers, and the borders alone must give the land its shape.
  const Pen pen =
      view.sides.empty() ? Pen{palette::faint_ink.faded(0.85), 0.8} : Pen{palette::faint_ink.faded(0.5), 0.6};
  Basemap::draw(shared, Basemap::Part::borders_and_sea, canvas, lens.frame, [&](Canvas& own) {
    if (!from_afar) own.lines(lines_on_page(outlines.borders(), lens), pen);
    for (const Sea& sea : view.map->survey().seas) draw_sea(own, sea, outlines, lens, from_afar);
  });
}

}  // namespace vedette
