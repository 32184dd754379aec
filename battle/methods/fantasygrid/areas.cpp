#include "battle/methods/fantasygrid/areas.hpp"

#include <numeric>

#include "base/text/decode.hpp"

namespace vedette::fantasygrid {

std::vector<int> all_areas(const Board& board) {
  std::vector<int> areas(board.terrain.size());
  std::iota(areas.begin(), areas.end(), 0);
  return areas;
}

std::string area_name(const Board& board, int area) {
  return fmt::format("{}{}", static_cast<char>('A' + (area % board.columns)), (area / board.columns) + 1);
}

int area_named(const Board& board, std::string_view text) {
  for (const int area : all_areas(board)) {
    if (folded(area_name(board, area)) == folded(text)) return area;
  }
  refuse("there is no area \"{}\"; the board runs from A1 to {}", text, area_name(board, count_of(board.terrain) - 1));
}

int steps_between(const Board& board, int from, int to) {
  return std::abs((from % board.columns) - (to % board.columns)) +
         std::abs((from / board.columns) - (to / board.columns));
}

Box area_box(const Battlefield& field, int area) {
  const Board& board = *board_of(field);
  const Point size{field.table.width / board.columns, field.table.depth / board.rows};
  const int row = area / board.columns;
  const Point low{size.x * (area % board.columns), size.y * row};
  return {low, low + size};
}

int area_at(const Battlefield& field, Point point) {
  const Board& board = *board_of(field);
  const int column = std::clamp(static_cast<int>(point.x * board.columns / field.table.width), 0, board.columns - 1);
  const int row = std::clamp(static_cast<int>(point.y * board.rows / field.table.depth), 0, board.rows - 1);
  return (row * board.columns) + column;
}

int rows_from_home(const Battlefield& field, BattleSide side, int area) {
  const int row = area / board_of(field)->columns;
  return field.edge_of(side) == Edge::bottom ? row : board_of(field)->rows - 1 - row;
}

std::optional<int> area_behind(const Battlefield& field, BattleSide side, int area) {
  if (rows_from_home(field, side, area) == 0) return std::nullopt;
  return field.edge_of(side) == Edge::bottom ? area - board_of(field)->columns : area + board_of(field)->columns;
}

std::optional<BattleSide> holder_of(const Board& board, int area) {
  for (const BattleSide side : both_sides) {
    if (board.held[side].contains(area)) return side;
  }
  return std::nullopt;
}

std::vector<Counter> counters_in(const Board& board, int area) {
  return filtered(board.counters, [area](const Counter& each) { return each.area == area && !each.lost; });
}

const Counter& counter_numbered(const Board& board, int id) {
  const Counter* found = find_by(board.counters, &Counter::id, id);
  if (found == nullptr) refuse("there is no unit {}; those on the board are 1 to {}", id, board.counters.size());
  return *found;
}

Counter& counter_numbered(Board& board, int id) {
  return *find_by(board.counters, &Counter::id, counter_numbered(std::as_const(board), id).id);
}

const Troops& troops_of(const Battlefield& field, const Counter& counter) {
  const Troops* troops = find_by(field.forces[counter.side].units, &Troops::id, counter.unit);
  if (troops == nullptr) refuse("counter {} has no unit", counter.id);
  return *troops;
}

int counter_named(const Battlefield& field, std::string_view text) {
  if (const auto id = parse_whole(text)) return counter_numbered(*board_of(field), *id).id;
  const auto known = mapped(board_of(field)->counters, [&](const Counter& each) {
    return Named{counter_name(field, each), find_by(field.forces[each.side].units, &Troops::id, each.unit)->name};
  });
  const std::string name = match_name(text, known, "unit on the board called");
  return find_by(board_of(field)->counters, [&](const Counter& each) { return counter_name(field, each); }, name)->id;
}

std::string counter_name(const Battlefield& field, const Counter& counter) {
  const Troops* unit = find_by(field.forces[counter.side].units, &Troops::id, counter.unit);
  return fmt::format("{} {}", unit != nullptr ? unit->name : counter.unit, counter.id);
}

}  // namespace vedette::fantasygrid
