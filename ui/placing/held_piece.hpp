// A piece, card or line while a player is still moving it about. Lengths are inches.
#pragma once

#include "base/dice/prompt.hpp"
#include "battle/model/table.hpp"

namespace vedette {

class HeldPiece {
 public:
  HeldPiece(Placement placement, Points points) : placement_(std::move(placement)), points_(std::move(points)) {}

  struct Handle {
    enum class Grip { move, turn, size, bend };
    Grip grip = Grip::move;
    Point at;
  };

  const Placement& placement() const { return placement_; }
  const Points& points() const { return points_; }
  bool is_outline() const;  // a rigid line, such as a hedge, is a card with a width
  Point centre() const;
  Fault fault() const { return placement_.check(points_); }
  bool can_turn() const {
    return placement_.form == Placement::Form::piece || placement_.form == Placement::Form::card;
  }
  bool can_resize() const { return placement_.form == Placement::Form::piece; }

  // The handles to draw. That for turning stands `clearance` outside the piece.
  std::vector<Handle> handles(double clearance) const;
  // What a press at this point takes hold of. Away from the piece, it is the piece's centre.
  Handle handle_at(Point at, double clearance) const;

  HeldPiece dragged(const Handle& handle, Point to) const;
  HeldPiece moved_to(Point centre) const { return dragged({Handle::Grip::move, this->centre()}, centre); }
  HeldPiece turned_by(double angle) const;
  HeldPiece resized_by(double factor) const;
  // A line that runs smoothly through these points.
  HeldPiece through(const Points& stops) const;

  // Of points `step` apart over the table, those that the handle may legally be dragged to.
  Points legal_places(const Table& table, const Handle& handle, double step) const;

 private:
  HeldPiece with(const Points& points) const;

  Placement placement_;
  Points points_;
};

}  // namespace vedette
