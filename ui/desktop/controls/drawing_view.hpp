// A drawing that is only to be looked at, such as a chart.
#pragma once

#include "ui/desktop/controls/picture_view.hpp"

namespace vedette::desktop {

class DrawingView : public PictureView {
 public:
  using PictureView::PictureView;

  // `draw` is given a box in points, as on a printed page, and must keep its own copy of what it draws.
  void show(std::function<void(Canvas&, const Box&)> draw) {
    draw_ = std::move(draw);
    redraw_ground();
  }

 private:
  void draw_ground(Canvas& canvas) override {
    constexpr double pixels_to_a_point = 1.4;
    constexpr double margin = 14;
    canvas.fill(frame(), palette::paper);
    const Box page{{}, frame().high * (1 / pixels_to_a_point)};
    if (draw_) canvas.shifted({}, pixels_to_a_point, [&] { draw_(canvas, page.grown(-margin)); });
  }

  std::function<void(Canvas&, const Box&)> draw_;
};

}  // namespace vedette::desktop
