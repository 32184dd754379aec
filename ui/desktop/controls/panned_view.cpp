#include "ui/desktop/controls/panned_view.hpp"

namespace vedette::desktop {

PannedView::PannedView(wxWindow* parent, const std::string& name) : PictureView(parent, name) {
  Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
    const double notches = static_cast<double>(event.GetWheelRotation()) / event.GetWheelDelta();
    if (has_a_map()) zoom_about(place_of(event), std::pow(1.25, notches));
  });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    constexpr double stride = 60;
    const auto way = way_of_arrow(event);
    if (!way || !has_a_map()) return event.Skip();
    pan(*way * -stride);
  });
}

}  // namespace vedette::desktop
