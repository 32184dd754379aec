// A pointer for those who use no mouse. Ctrl and an arrow moves it, by less with Shift, and the space bar is its
// button.
#pragma once

#include "base/geometry/point.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

// On the page, where y is down. None for a key that is no arrow.
std::optional<Point> way_of_arrow(const wxKeyEvent& event);

// The window gets ordinary mouse events from it.
class KeyPointer {
 public:
  explicit KeyPointer(wxWindow& window);

  void draw(wxDC& context) const;

 private:
  void press(wxKeyEvent& event);
  void send(wxEventType kind);

  wxWindow& window_;
  std::optional<wxPoint> at_;  // until the window loses the focus
  bool is_down_ = false;
};

}  // namespace vedette::desktop
