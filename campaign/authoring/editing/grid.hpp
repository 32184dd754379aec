// A map of hexagons or squares to start from.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

enum class GridShape { hex, square };
constexpr auto words_for(GridShape /*unused*/) { return std::array{"hex", "square"}; }

struct Grid {
  GridShape shape = GridShape::hex;
  int columns = 8;
  int rows = 6;
  double km = 40;  // from the middle of one region to the next
};

// Flat and open, and named as on a road map, from A1 in the north-west.
void lay_grid(World& world, const Grid& grid);

}  // namespace vedette
