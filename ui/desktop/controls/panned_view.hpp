// A map that the arrow keys pan and the wheel zooms.
#pragma once

#include "ui/desktop/controls/picture_view.hpp"

namespace vedette::desktop {

// Its heirs pass on the keys that they do not use.
class PannedView : public PictureView {
 public:
  PannedView(wxWindow* parent, const std::string& name);

  void zoom(double factor) { zoom_about(frame().centre(), factor); }
  virtual void show_whole_map() = 0;

 protected:
  virtual bool has_a_map() const = 0;
  virtual void pan(Point by) = 0;
  virtual void zoom_about(Point at, double factor) = 0;
};

}  // namespace vedette::desktop
