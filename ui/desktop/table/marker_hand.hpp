// Dragging the blinds and the player's markers about a plan.
#pragma once

#include <wx/event.h>

#include "campaign/model/commands.hpp"
#include "ui/draw/table/solo_plan.hpp"

namespace vedette::desktop {

class MarkerHand {
 public:
  struct Done {
    std::optional<solo::Place> dropped;
    std::optional<Token> clicked;  // an empty one, for bare ground
    bool has_moved = false;
  };

  // `at` is on the table. The window keeps the mouse while a marker is held.
  Done handle(wxMouseEvent& event, wxWindow& window, const Battlefield& field, const Lens& lens, Point at);
  void draw(Canvas& canvas, const Battlefield& field, const Lens& lens) const;

 private:
  Token held_;
  Point grip_;  // from the pointer to the marker's middle
  Point taken_at_;
  std::optional<Point> carried_to_;
};

}  // namespace vedette::desktop
