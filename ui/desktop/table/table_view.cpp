#include "ui/desktop/table/table_view.hpp"

#include "base/geometry/lines.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "ui/draw/signs.hpp"
#include "ui/draw/table/board_plan.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/draw/table/table_plan.hpp"

namespace vedette::desktop {
namespace {

using Grip = HeldPiece::Handle::Grip;

void draw_handle(Canvas& canvas, const HeldPiece::Handle& handle, const HeldPiece& draft, const Lens& lens) {
  const Point at = lens.to_page(handle.at);
  const Pen pen{palette::ink, 1.2};
  if (handle.grip == Grip::size) return canvas.shape(box_round(at, {11, 11}).corners(), palette::white, pen);
  if (handle.grip == Grip::turn) canvas.line({lens.to_page(draft.points().front()), at}, pen);
  canvas.disc(at, 6, handle.grip == Grip::turn ? palette::chosen : palette::white, pen);
}

}  // namespace

TableView::TableView(wxWindow* parent, const std::string& name) : PictureView(parent, name) {
  for (const auto& kind : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_LEFT_UP, wxEVT_MOTION, wxEVT_MOUSEWHEEL})
    Bind(kind, &TableView::handle_mouse, this);
  Bind(wxEVT_KEY_DOWN, &TableView::handle_key, this);
}

Lens TableView::lens() const { return plan_lens(*field_, frame().grown(-4)); }

double TableView::handle_clearance() const {
  constexpr double pixels = 20;
  return pixels / lens().scale;
}

void TableView::draw_handles(Canvas& canvas, const HeldPiece& piece) const {
  for (const HeldPiece::Handle& handle : piece.handles(handle_clearance())) draw_handle(canvas, handle, piece, lens());
}

void TableView::lend_to(TableTool* tool) {
  if (std::exchange(tool_, tool) != tool) redraw_overlay();
}

void TableView::show(Battlefield field) {
  if (field_ == field) return;
  field_ = std::move(field);
  redraw_ground();
}

void TableView::ask(std::optional<OpenQuestion> question) {
  draft_.reset();
  drag_.reset();
  legal_places_.clear();
  hovered_.clear();
  question_ = std::move(question);
  if (const auto* placement = question_ ? std::get_if<Placement>(&question_->prompt.wants) : nullptr)
    set_draft({*placement, question_->prompt.suggestion.points});
  redraw_overlay();
}

void TableView::set_draft(HeldPiece draft) {
  draft_ = std::move(draft);
  // Where a line may go depends on where it is held, so its places are shown only while it is.
  if (!drag_ && draft_->placement().form == Placement::Form::line) legal_places_.clear();
  if (!drag_ && draft_->placement().form != Placement::Form::line) find_legal_places({Grip::move, draft_->centre()});
  redraw_overlay();
  if (draft_changed) draft_changed();
}

void TableView::find_legal_places(const HeldPiece::Handle& handle) {
  const Table& table = field_->table;
  const double tries = handle.grip == Grip::bend ? 400 : 2400;
  legal_places_ = draft_->legal_places(table, handle, std::sqrt(table.width * table.depth / tries));
}

const Option* TableView::option_at(Point at) const {
  const auto* choice = question_ ? std::get_if<Choice>(&question_->prompt.wants) : nullptr;
  const Option* found = nullptr;
  if (choice == nullptr) return found;
  for (const Option& option : choice->options) {
    const bool holds_it = option.outline.size() >= 3 && encloses(option.outline, at);
    if (holds_it && (found == nullptr || area(option.outline) < area(found->outline))) found = &option;
  }
  return found;
}

void TableView::point_out(int unit, int target) {
  unit_in_hand_ = unit;
  its_target_ = target;
  redraw_overlay();
}

void TableView::click_board(Point on_page) {
  BoardClick click{fantasygrid::area_at(*field_, lens().to_ground(on_page))};
  for (const auto& [id, box] : counter_boxes(*field_, lens())) {
    if (box.holds(on_page)) click.counter = id;
  }
  board_clicked(click);
}

void TableView::handle_mouse(wxMouseEvent& event) {
  if (!field_) return;
  const Point at = lens().to_ground(place_of(event));
  if (tool_ != nullptr) {
    tool_->handle_mouse(event, at);
  } else if (!question_ && fantasygrid::board_of(*field_) != nullptr) {
    if (event.LeftDown() && field_->table.box().holds(at)) click_board(place_of(event));
  } else if (!draft_) {
    const Option* option = option_at(at);
    const std::string id = option != nullptr ? option->id : "";
    if (std::exchange(hovered_, id) != id) redraw_overlay();
    if (event.LeftDown() && option != nullptr) option_clicked(id);
  } else if (event.LeftDClick() && draft_->placement().form != Placement::Form::line) {
    draft_confirmed();
  } else if (event.LeftDown() || event.LeftDClick()) {
    SetFocus();
    drag_ = Drag{*draft_, draft_->handle_at(at, handle_clearance())};
    if (drag_->handle.grip == Grip::bend) find_legal_places(drag_->handle);
    if (!HasCapture()) CaptureMouse();
    set_draft(drag_->from.dragged(drag_->handle, at));
  } else if (event.LeftUp()) {
    drag_.reset();
    set_draft(*draft_);
  } else if (drag_ && event.LeftIsDown()) {
    set_draft(drag_->from.dragged(drag_->handle, at));
  } else if (event.GetWheelRotation() != 0) {
    set_draft(draft_->turned_by(pi / 12 * event.GetWheelRotation() / event.GetWheelDelta()));
  }
  if (event.LeftUp() && HasCapture()) ReleaseMouse();
}

void TableView::handle_key(wxKeyEvent& event) {
  if (tool_ != nullptr) return tool_->handle_key(event);
  if (!draft_) return event.Skip();
  if (const auto way = way_of_arrow(event))
    return set_draft(draft_->moved_to(draft_->centre() + Point{way->x, -way->y} * (event.ShiftDown() ? 3 : 0.5)));
  event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER ? draft_confirmed() : event.Skip();
}

void TableView::draw_ground(Canvas& canvas) {
  canvas.fill(frame(), palette::paper);
  if (field_) draw_plan(canvas, *field_, lens(), mwan::state_of(*field_).arrivals);
}

void TableView::draw_draft(Canvas& canvas) {
  const Lens through = lens();
  const Placement& placement = draft_->placement();
  const Points points = through.to_page(draft_->points());
  const Pen verdict = draft_->fault() ? Pen{palette::illegal, 2.6, {5, 6}} : Pen{palette::legal, 2.6};
  const auto side = find_word<BattleSide>(question_->prompt.question.who);
  const Colour colour = side ? Colour::of_side(field_->forces[*side].colour) : palette::stone;
  for (const Point place : legal_places_) canvas.disc(through.to_page(place), 2.2, palette::legal.faded(0.55));

  if (placement.form == Placement::Form::spot) return canvas.disc(points.front(), 9, colour, verdict);
  if (const auto kind = find_word<Kind>(placement.what)) {
    canvas.clipped(through.to_page(field_->table.box()), [&] {
      canvas.through(through, [&] {
        draw_feature(canvas, *field_, {.kind = *kind, .points = draft_->points(), .width = placement.width});
      });
    });
  } else {
    canvas.fill(points, colour.faded(0.85));
  }
  if (!draft_->is_outline()) {
    canvas.line(points, verdict);
  } else {
    canvas.outline(points, verdict);
    canvas.disc(through.to_page(draft_->centre()), 3, verdict.colour, {palette::white, 1});
  }
  draw_handles(canvas, *draft_);
}

void TableView::draw_pointers(Canvas& canvas) {
  const auto boxes = counter_boxes(*field_, lens());
  if (!boxes.contains(unit_in_hand_)) return;
  const Box from = boxes.at(unit_in_hand_);
  const auto ring = [&](const Box& box, Colour colour) {
    canvas.outline(box.grown(2).corners(), {palette::ink, 5});
    canvas.outline(box.grown(2).corners(), {colour, 3});
  };
  ring(from, palette::chosen);
  if (!boxes.contains(its_target_)) return;
  const Box to = boxes.at(its_target_);
  ring(to, palette::illegal);
  if (distance(from.centre(), to.centre()) > from.width() * 1.8)
    draw_arrow(canvas, {from.grown(4).nearest(to.centre()), to.grown(5).nearest(from.centre())}, {palette::illegal, 3});
}

void TableView::draw_overlay(Canvas& canvas) {
  if (field_ && tool_ != nullptr) return tool_->draw(canvas);
  if (field_ && fantasygrid::board_of(*field_) != nullptr) draw_pointers(canvas);
  if (draft_) draw_draft(canvas);
  const auto* choice = question_ ? std::get_if<Choice>(&question_->prompt.wants) : nullptr;
  if (choice == nullptr) return;
  for (const Option& option : choice->options) {
    if (option.outline.size() < 3) continue;
    canvas.shape(lens().to_page(option.outline), palette::chosen.faded(option.id == hovered_ ? 0.38 : 0.12),
                 {palette::chosen.darker(0.15), 2.2});
  }
}

}  // namespace vedette::desktop
