// One garrison's tour: its report beside its roster, and the way on to the next.
#pragma once

#include "ui/desktop/controls/drawing_view.hpp"
#include "ui/desktop/controls/listing_view.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

class TourPage : public wxPanel {
 public:
  TourPage(wxWindow* parent, Desk& desk);

  void update();
  void choose(int tour) { chosen_ = tour; }
  // The one chosen, or else the latest. Null if the viewer has none.
  const Tour* tour() const;

 private:
  void follow_it(bool same_men);

  Desk& desk_;
  int chosen_ = 0;
  wxChoice* which_;
  wxStaticText* dates_;
  wxButton* fresh_men_;
  wxButton* same_men_;
  ReportView* report_;
  DrawingView* chart_;
  ListingView* roster_;
};

}  // namespace vedette::desktop
