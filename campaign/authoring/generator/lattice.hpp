// Land and sea as a honeycomb of cells, several to a region, so that nothing has to be cut to fit.
#pragma once

#include <array>

#include "base/dice/chance.hpp"
#include "campaign/authoring/generator/flood.hpp"

namespace vedette::generation {

struct Lattice {
  // What a cell is, if it is not part of a region.
  static constexpr int sea = -1;
  static constexpr int beyond = -2;  // land outside the theatre
  static constexpr int rim = -3;     // the outermost cells, which lack neighbours

  int columns = 0;
  double step = 0;  // between cells
  Points at;
  std::vector<int> part;  // the region of each cell, or one of the above

  int size() const { return count_of(at); }

  // Anticlockwise from the east. Odd rows lie half a cell east of even ones.
  std::array<int, 6> around(int cell) const {
    const int above = cell + columns + ((cell / columns) % 2);
    const int below = above - (2 * columns);
    return {cell + 1, above, above - 1, cell - 1, below - 1, below};
  }

  // Over the cells that are `open`, which those of the rim must not be.
  template <class Test, class Cost>
  Flood flood_from(const std::vector<int>& starts, const Test& open, const Cost& cost) const {
    const auto neighbours = [&](int cell) { return open(cell) ? filtered(around(cell), open) : std::vector<int>{}; };
    return flood(size(), starts, neighbours, cost);
  }
};

// A peninsula in km, in one piece and with no lakes, shared out between exactly so many regions about `spacing` apart.
// Gives the cell at the heart of each region too.
std::pair<Lattice, std::vector<int>> raise_land(int regions, double spacing, const Chance& chance);

}  // namespace vedette::generation
