#include "ui/placing/held_piece.hpp"

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"

namespace vedette {
namespace {

using Grip = HeldPiece::Handle::Grip;

constexpr double line_step = 1;
constexpr double between_line_handles = 10;

}  // namespace

bool HeldPiece::is_outline() const { return points_.size() >= 3 && placement_.width == 0; }

Point HeldPiece::centre() const {
  // Not the middle of a line's box, which would wander as the line is turned.
  return is_outline() ? centre_of(points_)
                      : sum_of(points_, std::identity{}) * (1.0 / static_cast<double>(points_.size()));
}

HeldPiece HeldPiece::with(const Points& points) const {
  return {placement_, rounded(placement_.snap ? placement_.snap(points) : points)};
}

std::vector<HeldPiece::Handle> HeldPiece::handles(double clearance) const {
  std::vector<Handle> found;
  if (placement_.form == Placement::Form::line) {
    const double whole = line_length(points_);
    const int stretches = std::max(2, static_cast<int>(whole / between_line_handles));
    for (int i = 0; i <= stretches; ++i) found.push_back({Grip::bend, station_at(points_, whole * i / stretches).at});
  }
  // Both are tied to points of the outline, so that they turn with it.
  const Point corner = points_.front();
  if (can_turn()) found.push_back({Grip::turn, corner + unit(corner - centre()) * clearance});
  if (can_resize()) found.push_back({Grip::size, points_[points_.size() / 2]});
  return found;
}

HeldPiece::Handle HeldPiece::handle_at(Point at, double clearance) const {
  for (const Handle& handle : handles(clearance)) {
    if (distance(handle.at, at) < clearance * 0.6) return handle;
  }
  if (placement_.form == Placement::Form::line) return {Grip::bend, nearest_station(points_, at).at};
  return {Grip::move, is_outline() && encloses(points_, at) ? at : centre()};
}

HeldPiece HeldPiece::dragged(const Handle& handle, Point to) const {
  switch (handle.grip) {
    case Grip::move: return with(moved(points_, to - handle.at));
    case Grip::turn: return turned_by(angle_of(to - centre()) - angle_of(handle.at - centre()));
    case Grip::size:
      return resized_by(std::max(distance(to, centre()), 0.5) / std::max(distance(handle.at, centre()), 0.5));
    case Grip::bend: break;
  }
  const Points line = resampled(points_, line_step);
  const double along = nearest_station(line, handle.at).along;
  const double whole = line_length(line);
  // A long pull takes more of the line with it, so that it never kinks; but a bend leaves the ends where they are.
  double reach = std::min(between_line_handles + (1.5 * distance(handle.at, to)), whole);
  if (const double to_an_end = std::min(along, whole - along); to_an_end > 2) reach = std::min(reach, to_an_end);
  return with(resampled(bent(line, along, to - handle.at, reach), line_step));
}

HeldPiece HeldPiece::turned_by(double angle) const {
  return can_turn() ? with(turned(points_, centre(), angle)) : *this;
}

HeldPiece HeldPiece::resized_by(double factor) const {
  return can_resize() ? with(scaled(points_, centre(), factor)) : *this;
}

HeldPiece HeldPiece::through(const Points& stops) const { return with(resampled(curve_through(stops, 12), line_step)); }

Points HeldPiece::legal_places(const Table& table, const Handle& handle, double step) const {
  Points places;
  const int columns = static_cast<int>(std::ceil(table.width / step));
  const int rows = static_cast<int>(std::ceil(table.depth / step));
  for (int column = 0; column <= columns; ++column) {
    for (int row = 0; row <= rows; ++row) {
      const Point at{table.width * column / columns, table.depth * row / rows};
      const HeldPiece tried = dragged(handle, at);
      if (tried.fault()) continue;
      // It may snap to somewhere else, as a stronghold does to its edge, and that is the place to show.
      places.push_back(handle.grip == Grip::move ? tried.centre() : at);
    }
  }
  return places;
}

}  // namespace vedette
