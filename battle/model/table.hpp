// The table itself: its size, edges and zones. Lengths are inches from the bottom left corner, with y up.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fields.hpp"
#include "base/geometry/point.hpp"

namespace vedette {

enum class Edge { bottom, right, top, left };
constexpr auto words_for(Edge /*unused*/) { return std::array{"bottom", "right", "top", "left"}; }
inline constexpr std::array all_edges{Edge::bottom, Edge::right, Edge::top, Edge::left};
constexpr Edge opposite(Edge edge) { return static_cast<Edge>((static_cast<int>(edge) + 2) % 4); }

// Of length 1, pointing from the edge on to the table.
Point inward(Edge edge);

// The point `share` of the way along one side of a box, from the left or the bottom.
Point on_edge(const Box& box, Edge edge, double share);

// The inches in one of a unit, as people write it: ft, in, cm and so on.
double inches_in(const std::string& unit);

struct TableSize {
  double width = 72;
  double depth = 48;

  bool operator==(const TableSize&) const = default;
  FIELDS(width, depth)
  std::string text() const;  // 6 × 4 ft
};

// Reads 6x4ft, 72x48in or 180x120cm. Refuses a side under 24" or over 30 feet.
TableSize parse_table_size(std::string_view text);

struct Table {
  double width = 72;
  double depth = 48;
  int columns = 3;
  int rows = 2;
  double north = 0;  // degrees clockwise from the y axis

  static Table divided(TableSize size, double zone_side);

  bool operator==(const Table&) const = default;
  FIELDS(width, depth, columns, rows, north)
  Box box() const { return {{0, 0}, {width, depth}}; }
  Box half(Edge edge) const;
  double distance_from(Edge edge, Point point) const;
  double distance_from_edge(Point point) const;    // the nearest
  Point abreast_on(Edge edge, Point point) const;  // straight out from the point
  Edge nearest_edge(Point point) const;
  std::optional<Edge> edge_at(Point point) const;  // if the point is on one
  Point on_nearest_edge(Point point) const;

  // Zones are numbered from 1, row by row from the top left.
  int zones() const { return columns * rows; }
  Box zone(int number) const;
  int zone_at(Point point) const;
  bool adjacent(int a, int b) const;  // they share a side
  std::vector<Edge> edges_of(int number) const;
  std::vector<int> all_zones() const;
  std::vector<int> zones_along(Edge edge) const;
  std::string row_by_row(const std::vector<int>& for_each_zone) const;  // 2 0 1 / 3 1 1
};

}  // namespace vedette
