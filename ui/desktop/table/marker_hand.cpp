#include "ui/desktop/table/marker_hand.hpp"

#include <wx/window.h>

#include "ui/draw/signs.hpp"

namespace vedette::desktop {

MarkerHand::Done MarkerHand::handle(wxMouseEvent& event, wxWindow& window, const Battlefield& field, const Lens& lens,
                                    Point at) {
  // In pixels.
  constexpr double within_reach = 26;
  constexpr double only_a_click = 5;
  Done done;
  if (event.LeftDown() || event.LeftDClick()) {
    held_ = field.solo->is_over ? Token{} : token_at(field, at, std::max(2.0, within_reach / lens.scale));
    grip_ = place_of(field, held_).value_or(at) - at;
    taken_at_ = at;
    carried_to_.reset();
    if (!held_) done.clicked = Token{};
    if (held_ && !window.HasCapture()) window.CaptureMouse();
  } else if (held_ && (event.LeftUp() || event.LeftIsDown())) {
    if (carried_to_ || distance(at, taken_at_) * lens.scale > only_a_click) carried_to_ = at + grip_;
    done.has_moved = true;
    if (!event.LeftUp()) return done;
    const Token token = std::exchange(held_, {});
    if (const auto to = std::exchange(carried_to_, {})) {
      done.dropped = {token.group, token.unit, *to};
    } else {
      done.clicked = token;
    }
  }
  if (event.LeftUp() && window.HasCapture()) window.ReleaseMouse();
  return done;
}

void MarkerHand::draw(Canvas& canvas, const Battlefield& field, const Lens& lens) const {
  const auto from = field.solo ? place_of(field, held_) : std::nullopt;
  if (!from || !carried_to_) return;
  const Point to = lens.to_page(*carried_to_);
  canvas.line({lens.to_page(*from), to}, {palette::ink, 2, {4, 4}});
  canvas.disc(to, 14, palette::chosen.faded(0.7), {palette::ink, 2});
  const std::string text = field.table.box().holds(*carried_to_)
                               ? fmt::format("{:.1f} moves", distance(*from, *carried_to_) / field.solo->move)
                               : "off the table";
  canvas.label(text, {.size = 14, .bold = true, .sans = true}, to - Point{0, 26}, 0, palette::paper);
}

}  // namespace vedette::desktop
