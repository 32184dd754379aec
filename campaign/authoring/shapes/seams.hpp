// Work on the outlines of all the regions at once, which leaves neighbours with the very same line between them.
#pragma once

#include <functional>

#include "campaign/model/map.hpp"

namespace vedette {

// Where two outlines run within `tolerance` of each other, gives them the same points. Says whether any was changed.
bool weld_seams(std::vector<Region>& regions, double tolerance);

// Redraws each stretch of outline from one meeting of borders to the next. `redraw` must keep the two ends.
void redraw_seams(std::vector<Region>& regions, const std::function<Points(const Points&)>& redraw);

}  // namespace vedette
