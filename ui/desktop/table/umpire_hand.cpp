#include "ui/desktop/table/umpire_hand.hpp"

#include "campaign/umpire/moving.hpp"
#include "ui/draw/signs.hpp"
#include "ui/draw/table/table_plan.hpp"

namespace vedette::desktop {
namespace {

// Of the handles' clearance: how near a click must be, and how far it may slip and still be no drag.
constexpr double near_enough = 0.25;

}  // namespace

void UmpireHand::show(const Battlefield& field, std::optional<TableThing> held) {
  field_ = field;
  held_ = std::move(held);
  if (!piece()) drag_.reset();
  table_.redraw_overlay();
}

std::optional<HeldPiece> UmpireHand::piece() const {
  using Form = Placement::Form;
  if (!held_ || held_->points.empty()) return std::nullopt;
  const Form solid = held_->sort == TableThing::Sort::unit ? Form::card : Form::piece;
  const Form line = held_->points.size() > 4 ? Form::line : Form::piece;
  return HeldPiece({.form = held_->width > 0 ? line : solid, .width = held_->width}, held_->points);
}

std::optional<HeldPiece::Handle> UmpireHand::handle_near(Point at) const {
  const double clearance = table_.handle_clearance();
  const auto held = piece();
  for (const HeldPiece::Handle& handle : held ? held->handles(clearance) : std::vector<HeldPiece::Handle>{}) {
    // A handle must not cover the whole of a small piece.
    const bool is_nearer = held_->width > 0 || distance(handle.at, at) < distance(held->centre(), at);
    if (distance(handle.at, at) < clearance / 2 && is_nearer) return handle;
  }
  return std::nullopt;
}

void UmpireHand::take_hold(Point at) {
  table_.SetFocus();
  if (clicked(at)) return;
  const auto handle = handle_near(at);
  if (!handle) {
    const double reach = table_.handle_clearance() * near_enough;
    const auto thing = thing_at(field_, at, reach, held_ ? held_->id : "");
    const std::string id = thing ? thing->id : "";
    // What he holds is dragged from under a road or with its houses, which only a click picks.
    const bool keeps_it = piece() && Feature{.points = held_->points, .width = held_->width}.gap_to(at) <= reach &&
                          (!thing || thing->sort != TableThing::Sort::unit);
    next_ = keeps_it ? id : "";
    if (!keeps_it) picked(id);
  }
  if (!piece()) return;
  drag_ = Drag{handle.value_or(HeldPiece::Handle{HeldPiece::Handle::Grip::move, at}), at};
  if (!table_.HasCapture()) table_.CaptureMouse();
}

void UmpireHand::let_go(Point at) {
  const Drag drag = std::exchange(drag_, {}).value();
  const std::string next = std::exchange(next_, {});
  if (table_.HasCapture()) table_.ReleaseMouse();
  if (!drag.so_far) return next.empty() ? void() : picked(next);
  if (drag.handle.grip == HeldPiece::Handle::Grip::move)
    return edited({MoveOnTable{held_->id, middle_of(*held_) + at - drag.from}}, {});
  edited({ReshapeOnTable{held_->id, drag.so_far->points()}}, {});
}

void UmpireHand::handle_mouse(wxMouseEvent& event, Point at) {
  if (event.LeftDown() || event.LeftDClick()) return take_hold(at);
  if (!drag_) return;
  if (drag_->so_far || distance(at, drag_->from) > table_.handle_clearance() * near_enough)
    drag_->so_far = piece()->dragged(drag_->handle, drag_->handle.at + at - drag_->from);
  if (event.LeftUp()) let_go(at);
  table_.redraw_overlay();
}

void UmpireHand::handle_key(wxKeyEvent& event) {
  if (!piece()) return event.Skip();
  if (event.GetKeyCode() == WXK_DELETE || event.GetKeyCode() == WXK_BACK) return edited({TakeOffTable{held_->id}}, {});
  if (event.GetKeyCode() == WXK_ESCAPE) return picked("");
  const auto way = way_of_arrow(event);
  if (!way) return event.Skip();
  edited({MoveOnTable{held_->id, middle_of(*held_) + Point{way->x, -way->y} * (event.ShiftDown() ? 3 : 0.5)}},
         "nudge " + held_->id);
}

void UmpireHand::draw(Canvas& canvas) {
  const auto shown = drag_ && drag_->so_far ? drag_->so_far : piece();
  if (!shown) return;
  const Points points = table_.lens().to_page(shown->points());
  for (const Pen& pen : {Pen{palette::ink, 4.5}, Pen{palette::chosen, 2.5}})
    shown->is_outline() ? canvas.outline(points, pen) : canvas.line(points, pen);
  if (shown->is_outline() && drag_ && drag_->so_far) canvas.fill(points, palette::chosen.faded(0.3));
  table_.draw_handles(canvas, *shown);
}

}  // namespace vedette::desktop
