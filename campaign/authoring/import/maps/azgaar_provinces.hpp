// Which of the generator's cells make up each region.
#pragma once

#include "campaign/authoring/import/maps/azgaar.hpp"

namespace vedette::importing {

// For files that do not list them: cells are neighbours if they have two corners in common.
void find_neighbours(AzgaarMap& map);

// The ids of each region's cells. A province is one region. The other land is shared out, within each state, into
// regions of about the same size; or, if there are no provinces, into about `otherwise` regions.
std::vector<std::vector<int>> gather_cells(const AzgaarMap& map, int otherwise);

}  // namespace vedette::importing
