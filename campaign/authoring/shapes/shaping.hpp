// Turning a list of places into a map with natural-looking borders.
#pragma once

#include "campaign/authoring/shapes/borders.hpp"

namespace vedette {

// Gives a shape to each region that has only a point, within `outline` (or one made to fit) and clear of the seas.
// A region with no land left to it keeps an empty shape. Gives the pairs that share a border; a corner is not one.
RegionPairs shape_regions(std::vector<Region>& regions, const Points& outline, const std::vector<Sea>& seas);

// The line with small bays and capes, which depend only on where it is. `roughness` is about 0.1 for a coast.
Points roughened(const Points& line, double roughness, double finest);

// Places the regions that the theatre does not, so that neighbours lie side by side.
void arrange_regions(std::vector<Region>& regions, const std::vector<bool>& placed, const RegionPairs& borders);

// The usual distance between neighbouring regions.
double typical_spacing(const std::vector<Region>& regions);

}  // namespace vedette
