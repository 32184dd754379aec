// The map turn by turn, as the viewer knew it then, with each turn's news beside it.
#pragma once

#include <wx/slider.h>

#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/map/map_view.hpp"

namespace vedette::desktop {

class HistoryPage : public wxPanel {
 public:
  HistoryPage(wxWindow* parent, Desk& desk);

  void update();
  // The map of the turn in sight. It refers to this page.
  Sheet sheet() const;

 private:
  wxSizer* make_slider_row();
  void move_to(int turn);
  void show_turn();
  void show_news(const Section& picked = {});
  void offer_to_go_back();
  void branch();

  Desk& desk_;
  std::optional<History> history_;
  Path replayed_;  // the file, its revision and the viewer's view when the replay was made
  int revision_ = 0;
  View present_;
  View then_;
  Report news_;
  bool turn_is_due_ = false;

  MapView* map_;
  ReportView* report_;
  wxStaticText* date_ = nullptr;
  wxSlider* slider_ = nullptr;
  wxButton* earlier_ = nullptr;
  wxButton* later_ = nullptr;
  wxButton* go_back_;
  wxButton* branch_;
};

}  // namespace vedette::desktop
