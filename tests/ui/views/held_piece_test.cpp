#include "ui/placing/held_piece.hpp"

#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"

namespace vedette::test {
namespace {

HeldPiece draft_of(Placement::Form form, const Points& points) {
  const auto in_the_left_half = [](const Points& placed) {
    return bounds(placed).high.x <= 36 ? Fault() : Fault("too far right");
  };
  return {{.form = form, .check = in_the_left_half}, points};
}

}  // namespace

TEST_CASE("a piece is dragged by the place where it is held, and turned and resized by its handles") {
  const HeldPiece piece = draft_of(Placement::Form::piece, rectangle({10, 10}, 8, 4, 0));
  CHECK(piece.dragged(piece.handle_at({11, 10}, 1), {21, 30}).centre() == Point{20, 30});
  CHECK(piece.dragged(piece.handle_at({50, 40}, 1), {50, 40}).centre() == Point{50, 40});

  const auto handles = piece.handles(1);
  REQUIRE(handles.size() == 2);
  const Point quarter_turn = piece.centre() + left_of(handles[0].at - piece.centre());
  CHECK(bounds(piece.dragged(handles[0], quarter_turn).points()) == Box{{8, 6}, {12, 14}});
  CHECK(area(piece.dragged(handles[1], between(piece.centre(), handles[1].at, 2)).points()) == Approx(4 * 32));
}

TEST_CASE("a card keeps its size") {
  const HeldPiece card = draft_of(Placement::Form::card, rectangle({10, 10}, 5, 3, 0));
  CHECK(card.resized_by(2).points() == card.points());
}

TEST_CASE("a line bends to the pointer and keeps its ends") {
  const HeldPiece line = draft_of(Placement::Form::line, {{20, 0}, {20, 48}});
  const Points bent_line = line.dragged(line.handle_at({20, 12}, 1), {30, 12}).points();
  CHECK(nearest_station(bent_line, {30, 12}).offset < 0.3);
  CHECK(bent_line.front() == Point{20, 0});
  CHECK(bent_line.back() == Point{20, 48});
}

TEST_CASE("the legal places are those that the rule allows") {
  const HeldPiece piece = draft_of(Placement::Form::piece, rectangle({10, 10}, 8, 4, 0));
  CHECK(bounds(piece.legal_places({}, {.at = piece.centre()}, 2)) == Box{{0, 0}, {32, 48}});
}

TEST_CASE("a piece that snaps to an edge has its legal places along that edge") {
  const HeldPiece piece = draft_of(Placement::Form::card, rectangle({10, 2}, 8, 4, 0));
  Placement on_the_edge = piece.placement();
  on_the_edge.snap = [](const Points& rough) { return moved(rough, {0, -bounds(rough).low.y}); };
  CHECK(bounds(HeldPiece(on_the_edge, piece.points()).legal_places({}, {.at = piece.centre()}, 2)) ==
        Box{{0, 2}, {32, 2}});
}

}  // namespace vedette::test
