#include "battle/methods/hott/board.hpp"

#include "base/geometry/lines.hpp"

namespace vedette::hott {

EdgeLine::EdgeLine(const Table& table, Edge edge)
    : start(on_edge(table.box(), edge, 0)),
      forward(unit(on_edge(table.box(), edge, 1) - start)),
      in(inward(edge)),
      span(distance(start, on_edge(table.box(), edge, 1))) {}

const MethodOption& figures_option() {
  static const MethodOption option{
      "figures", "Figures", all_words<Figures>(), [](std::string size) {
        std::erase(size, ' ');
        return word(parse_word<Figures>(size == "15" || size == "25" ? size + "mm" : size, "size of figures"));
      }};
  return option;
}

Scale scale_of(const Encounter& encounter, const Rules& rules) {
  return rules.scales.at(parse_word<Figures>(figures_option().in(encounter), "size of figures"));
}

Board::Board(const Battlefield& battlefield, const Encounter& encounter, const BattleRules& book)
    : field(battlefield), rules(*book.hott), scale(scale_of(encounter, rules)) {}

Box Board::quarter(int number) const {
  const Point half = field.table.box().centre();
  const Point low{number == 2 || number == 3 ? half.x : 0, number <= 2 ? half.y : 0};
  return {low, low + half};
}

int Board::quarter_at(Point point) const {
  const Point half = field.table.box().centre();
  if (point.y >= half.y) return point.x < half.x ? 1 : 2;
  return point.x < half.x ? 4 : 3;
}

std::vector<Edge> Board::edges_of(int number) const {
  return filtered(all_edges,
                  [&](Edge edge) { return field.table.distance_from(edge, on_edge(quarter(number), edge, 0.5)) < 1; });
}

Points Board::places_on(Edge edge, int number, double step) const {
  const Box part = quarter(number);
  Points places = resampled({on_edge(part, edge, 0), on_edge(part, edge, 1)}, step);
  // Its very ends belong as much to another edge or quarter.
  places.front() += unit(places.back() - places.front()) * 0.05;
  places.back() += unit(places.front() - places.back()) * 0.05;
  return rounded(places);
}

Point Board::any_place_on(Edge edge, const Box& part, const Box& room, Chance& chance) const {
  const EdgeLine rim(field.table, edge);
  return rim.at(rim.along(chance.within({room.nearest(part.low), room.nearest(part.high)})));
}

int Board::squares() const {
  const auto in_squares = [&](double side) {
    const double exact = side / inches(rules.big_battles.square);
    const double whole = std::round(exact);
    return std::abs(exact - whole) <= (whole * rules.big_battles.snap_percent / 100) + 1e-9 ? whole : exact;
  };
  return static_cast<int>((in_squares(field.table.width) * in_squares(field.table.depth)) + 1e-9);
}

int Board::most_pieces() const {
  return is_big() ? squares() + rules.big_battles.pieces_over_squares : rules.most_pieces;
}

int Board::least_bad_going() const {
  return is_big() ? static_cast<int>(std::ceil(squares() * rules.big_battles.bad_going_per_square))
                  : rules.least_bad_going;
}

bool Board::is_short(Edge edge) const {
  return EdgeLine(field.table, edge).span <= std::min(field.table.width, field.table.depth);
}

bool Board::is_long(Edge edge) const {
  return EdgeLine(field.table, edge).span >= std::max(field.table.width, field.table.depth);
}

// A waterway's outline is its shore, and then the two corners of the board.
std::optional<Edge> Board::waterway_edge() const {
  if (waterway() == nullptr) return std::nullopt;
  const Points& outline = waterway()->points;
  return field.table.nearest_edge(between(outline.back(), outline[outline.size() - 2]));
}

Points Board::baseline(Edge edge) const {
  if (waterway_edge() == edge) return {waterway()->points.begin(), waterway()->points.end() - 2};
  return {on_edge(field.table.box(), edge, 0), on_edge(field.table.box(), edge, 1)};
}

}  // namespace vedette::hott
