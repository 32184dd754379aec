// Where two regions touch and no army can cross: their border is closed, or they have none.
#pragma once

#include "campaign/model/map.hpp"

namespace vedette {

// Between any two of these regions.
std::vector<Points> closed_seams(const Map& map, const std::vector<int>& regions);
// Whether the whole map would show any.
bool has_closed_seams(const Map& map);

}  // namespace vedette
