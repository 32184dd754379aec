// Rivers on a grid: each runs through the middle of its areas, from side to side and never across a corner.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::fantasygrid {

// The line along the grid that is nearest to `course`, which starts at an edge. It ends at the first river area that
// it meets, if it meets one.
struct Channel {
  std::vector<int> areas;
  Points line;
};
Channel channel_along(const Battlefield& field, const Points& course);

// Moves every river that was laid freely into its channel, and bridges the roads afresh.
void channel_rivers(Setup& setup);

// After areas have been made river, or have ceased to be: draws the rivers anew from the board.
void redraw_rivers(Setup& setup);

}  // namespace vedette::fantasygrid
