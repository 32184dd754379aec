#include "ui/desktop/controls/key_pointer.hpp"

namespace vedette::desktop {

std::optional<Point> way_of_arrow(const wxKeyEvent& event) {
  switch (event.GetKeyCode()) {
    case WXK_LEFT: return Point{-1, 0};
    case WXK_RIGHT: return Point{1, 0};
    case WXK_UP: return Point{0, -1};
    case WXK_DOWN: return Point{0, 1};
    default: return std::nullopt;
  }
}

KeyPointer::KeyPointer(wxWindow& window) : window_(window) {
  window.Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { press(event); });
  window.Bind(wxEVT_KEY_UP, [this](wxKeyEvent& event) {
    if (event.GetKeyCode() == WXK_SPACE && std::exchange(is_down_, false)) send(wxEVT_LEFT_UP);
    event.Skip();
  });
  window.Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
    is_down_ = false;
    if (std::exchange(at_, std::nullopt)) window_.Refresh(false);
    event.Skip();
  });
}

void KeyPointer::press(wxKeyEvent& event) {
  if (event.GetKeyCode() == WXK_SPACE && at_) {
    if (!std::exchange(is_down_, true)) send(wxEVT_LEFT_DOWN);
    return;
  }
  const auto way = way_of_arrow(event);
  if (!way || !event.ControlDown()) return event.Skip();
  const wxSize size = window_.GetClientSize();
  const Point step = *way * window_.FromDIP(event.ShiftDown() ? 3 : 18);
  const wxPoint to = at_.value_or(wxPoint(size.x / 2, size.y / 2)) + wxPoint(wxRound(step.x), wxRound(step.y));
  at_ = wxPoint(std::clamp(to.x, 0, size.x), std::clamp(to.y, 0, size.y));
  window_.Refresh(false);
  send(wxEVT_MOTION);
}

void KeyPointer::send(wxEventType kind) {
  wxMouseEvent event(kind);
  event.SetEventObject(&window_);
  event.SetPosition(at_.value_or(wxPoint()));
  event.SetLeftDown(is_down_);
  window_.HandleWindowEvent(event);
}

void KeyPointer::draw(wxDC& context) const {
  if (!at_) return;
  for (const auto& [colour, width] : {std::pair{*wxWHITE, 5}, {*wxBLACK, 2}}) {
    context.SetPen(wxPen(colour, window_.FromDIP(width)));
    for (const wxPoint& way : {wxPoint(1, 0), wxPoint(-1, 0), wxPoint(0, 1), wxPoint(0, -1)})
      context.DrawLine(*at_ + (way * window_.FromDIP(4)), *at_ + (way * window_.FromDIP(14)));
  }
}

}  // namespace vedette::desktop
