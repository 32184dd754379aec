// A window drawn by the one renderer. Its ground is slow to draw and is kept; its overlay follows the mouse.
#pragma once

#include "ui/desktop/controls/key_pointer.hpp"
#include "ui/draw/output.hpp"

namespace vedette::desktop {

class PictureView : public wxWindow {
 public:
  PictureView(wxWindow* parent, const std::string& name);

 protected:
  virtual void draw_ground(Canvas& canvas) = 0;
  virtual void draw_overlay(Canvas& /*canvas*/) {}

  void redraw_ground();
  void redraw_overlay();
  // Shows the old picture scaled about the origin and then moved, and redraws the ground once the mouse rests.
  void slide(double scale, Point by);

  // Both are in device-independent pixels.
  Box frame() const;
  Point place_of(const wxMouseEvent& event) const;

 private:
  void paint();

  std::optional<Pixels> ground_;
  wxBitmap shown_;
  bool overlay_is_stale_ = true;
  bool ground_is_slow_ = false;  // too slow to be drawn while the picture moves
  double slid_scale_ = 1;
  Point slid_by_;
  wxTimer settling_{this};
  KeyPointer pointer_{*this};
};

}  // namespace vedette::desktop
