#include "campaign/authoring/editing/grid.hpp"

#include "base/geometry/lines.hpp"
#include "campaign/authoring/theatre/founding.hpp"

namespace vedette {
namespace {

std::string square_name(int column, int row) {
  std::string letters;
  for (int left = column + 1; left > 0; left = (left - 1) / 26)
    letters.insert(0, 1, static_cast<char>('A' + ((left - 1) % 26)));
  return letters + std::to_string(row + 1);
}

// Corners are whole steps of a lattice, so that neighbours share them exactly.
Region grid_region(const Grid& grid, int column, int row) {
  const bool hex = grid.shape == GridShape::hex;
  const Point step{hex ? grid.km / std::sqrt(12.0) : grid.km / 2, grid.km / 2};
  const Point middle = hex ? Point{3.0 * column, (-2.0 * row) - (column % 2)} : Point{2.0 * column, -2.0 * row};
  const auto on_the_ground = [&](Point off) { return Point{(middle.x + off.x) * step.x, (middle.y + off.y) * step.y}; };
  const Points corners =
      hex ? Points{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}} : Box{{-1, -1}, {1, 1}}.corners();
  return {.id = {folded(square_name(column, row))},
          .name = square_name(column, row),
          .at = rounded({on_the_ground({})}).front(),
          .shape = {rounded(mapped(corners, on_the_ground))},
          .hills = Hills::flat,
          .woods = Woods::open,
          .glory_region = GloryRegion::i};
}

}  // namespace

void lay_grid(World& world, const Grid& grid) {
  constexpr int longest = 200;
  if (std::min(grid.columns, grid.rows) < 1 || std::max(grid.columns, grid.rows) > longest)
    refuse("a grid has from 1 to {} columns, and as many rows", longest);
  if (std::isnan(grid.km) || grid.km < 0.5 || grid.km > 1000) refuse("a grid's regions are from 0.5 to 1000 km across");
  Survey survey;
  for (int column = 0; column < grid.columns; ++column) {
    for (int row = 0; row < grid.rows; ++row) {
      const RegionId id = survey.regions.emplace_back(grid_region(grid, column, row)).id;
      const auto join = [&](int across, int down) {
        if (across < grid.columns && down >= 0 && down < grid.rows)
          survey.borders.push_back({id, {folded(square_name(across, down))}});
      };
      join(column, row + 1);
      join(column + 1, row);
      if (grid.shape == GridShape::hex) join(column + 1, column % 2 == 0 ? row - 1 : row + 1);
    }
  }
  lay_map(world, std::move(survey));
}

}  // namespace vedette
