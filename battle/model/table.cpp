#include "battle/model/table.hpp"

#include <numeric>

#include "base/lists.hpp"
#include "base/text/decode.hpp"
#include "base/text/names.hpp"
#include "base/text/pattern.hpp"
#include "base/text/phrase.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

constexpr double shortest_side = 24;
constexpr double metric_board = 23.62;  // 600 mm, which is sold as two feet
constexpr double longest_side = 360;

}  // namespace

double inches_in(const std::string& unit) {
  if (unit == "cm") return 1 / 2.54;
  if (unit == "mm") return 1 / 25.4;
  if (unit == "m") return 100 / 2.54;
  return unit.starts_with('f') || unit == "'" || unit == "′" ? 12 : 1;
}

Point inward(Edge edge) {
  constexpr std::array<Point, 4> directions{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
  return directions.at(static_cast<std::size_t>(edge));
}

Point on_edge(const Box& box, Edge edge, double share) {
  const Point along = between(box.low, box.high, share);
  if (edge == Edge::bottom || edge == Edge::top) return {along.x, edge == Edge::bottom ? box.low.y : box.high.y};
  return {edge == Edge::left ? box.low.x : box.high.x, along.y};
}

std::string TableSize::text() const {
  if (std::fmod(width, 12) == 0 && std::fmod(depth, 12) == 0) return fmt::format("{} × {} ft", width / 12, depth / 12);
  return fmt::format("{} × {} in", figure(width), figure(depth));
}

TableSize parse_table_size(std::string_view text) {
  static const Pattern form(
      R"(^([\d.,]+)-?(ft|feet|foot|'|in|inch|inches|"|cm|mm|m)?-?(?:x|×|\*|by)-?([\d.,]+)-?(ft|feet|foot|'|in|inch|inches|"|cm|mm|m)$)");
  const auto part = form.find(folded(text.substr(0, 60)));
  const bool read = !text.starts_with('-') && !part.empty();
  const auto width = read ? parse_number(part[1]) : std::nullopt;
  const auto depth = read ? parse_number(part[3]) : std::nullopt;
  if (!width || !depth) refuse("\"{}\" is not a table size; write it as 6x4ft, 72x48in or 180x120cm", text);
  const auto inches = [](double length, const std::string& unit) {
    return std::round(length * inches_in(unit) * 100) / 100;
  };
  const TableSize size{inches(*width, part[part[2].empty() ? 4 : 2]), inches(*depth, part[4])};
  for (const double side : {size.width, size.depth}) {
    if (side < shortest_side && side != metric_board)
      throw MeasuredRefusal(
          phrase("a table side of {} is too short: the least is 24\" (61 cm), one zone", Inches{side}));
    if (side > longest_side)
      throw MeasuredRefusal(phrase("a table side of {} is too long: the most is 30 feet", Inches{side}));
  }
  return size;
}

Table Table::divided(TableSize size, double zone_side) {
  const auto zones_in = [&](double side) {
    return std::max(1, static_cast<int>(std::floor((side / zone_side) + 0.5)));
  };
  return {size.width, size.depth, zones_in(size.width), zones_in(size.depth)};
}

Box Table::half(Edge edge) const {
  Box part = box();
  switch (edge) {
    case Edge::bottom: part.high.y = depth / 2; break;
    case Edge::top: part.low.y = depth / 2; break;
    case Edge::left: part.high.x = width / 2; break;
    case Edge::right: part.low.x = width / 2; break;
  }
  return part;
}

double Table::distance_from(Edge edge, Point point) const {
  if (edge == Edge::bottom || edge == Edge::top) return edge == Edge::bottom ? point.y : depth - point.y;
  return edge == Edge::left ? point.x : width - point.x;
}

double Table::distance_from_edge(Point point) const { return distance_from(nearest_edge(point), point); }

Point Table::abreast_on(Edge edge, Point point) const { return point - inward(edge) * distance_from(edge, point); }

Edge Table::nearest_edge(Point point) const {
  return std::ranges::min(all_edges, {}, [&](Edge edge) { return distance_from(edge, point); });
}

std::optional<Edge> Table::edge_at(Point point) const {
  const Edge edge = nearest_edge(point);
  return std::abs(distance_from(edge, point)) < 0.02 ? std::optional(edge) : std::nullopt;
}

Point Table::on_nearest_edge(Point point) const {
  const Point inside = box().nearest(point);
  return abreast_on(nearest_edge(inside), inside);
}

Box Table::zone(int number) const {
  const int column = (number - 1) % columns;
  const int row = rows - 1 - ((number - 1) / columns);
  return {{width * column / columns, depth * row / rows}, {width * (column + 1) / columns, depth * (row + 1) / rows}};
}

int Table::zone_at(Point point) const {
  const int column = std::clamp(static_cast<int>(point.x * columns / width), 0, columns - 1);
  const int row = std::clamp(static_cast<int>(point.y * rows / depth), 0, rows - 1);
  return ((rows - 1 - row) * columns) + column + 1;
}

bool Table::adjacent(int a, int b) const {
  return std::abs(((a - 1) % columns) - ((b - 1) % columns)) + std::abs(((a - 1) / columns) - ((b - 1) / columns)) == 1;
}

std::vector<Edge> Table::edges_of(int number) const {
  return filtered(all_edges,
                  [&](Edge edge) { return std::abs(distance_from(edge, on_edge(zone(number), edge, 0.5))) < 0.01; });
}

std::vector<int> Table::all_zones() const {
  std::vector<int> numbers(static_cast<std::size_t>(zones()));
  std::iota(numbers.begin(), numbers.end(), 1);
  return numbers;
}

std::string Table::row_by_row(const std::vector<int>& for_each_zone) const {
  std::string text;
  for (int i = 0; i < count_of(for_each_zone); ++i)
    text += fmt::format("{}{}", i == 0 ? "" : (i % columns == 0 ? " / " : " "), for_each_zone[i]);
  return text;
}

std::vector<int> Table::zones_along(Edge edge) const {
  return filtered(all_zones(), [&](int number) { return has(edges_of(number), edge); });
}

}  // namespace vedette
