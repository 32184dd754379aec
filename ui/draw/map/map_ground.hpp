// The land and water of the campaign map, and who holds it.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/draw/lettering.hpp"
#include "ui/draw/map/basemap.hpp"
#include "ui/draw/map/overlay.hpp"

namespace vedette {

// Beyond this many regions in sight, each is too small for its border to help.
inline constexpr std::size_t most_regions_outlined = 3000;

// The indices of the regions that show through the lens.
std::vector<int> regions_in_sight(const Map& map, const Lens& lens);

// `overlay` has a tint for each region, or is empty. A scan has its own relief, and its own land beyond.
void draw_land_and_sea(Canvas& canvas, const View& view, const Lens& lens, const std::vector<int>& in_sight,
                       const std::vector<Tint>& overlay, bool over_a_scan, Basemap* shared);

// A wide pen is slow at every corner, so this leaves out those that make no visible difference.
Points with_fewer_corners(const Points& on_page);

}  // namespace vedette
