// What the app opens on: start a campaign, go on with one, or lay out a quick battle.
#pragma once

#include "saves/library.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/map/map_view.hpp"

namespace vedette::desktop {

void ask_for_a_campaign(wxWindow* parent, Desk& desk);

class StartScreen : public wxPanel {
 public:
  StartScreen(wxWindow* parent, Desk& desk);

  void update();

 private:
  wxWindow* make_campaigns_column();
  void add_theatres(wxSizer* column);
  void offer_sides(const View& view);
  void preview(int theatre);
  void start(const std::set<SideId>& people);

  Desk& desk_;
  std::vector<TheatreCard> theatres_;
  int previewed_ = -1;
  MapView* map_;
  ReportView* background_;
  wxScrolledWindow* campaigns_ = nullptr;
  wxTextCtrl* seed_ = nullptr;
  wxSizer* alone_;
  wxSizer* together_;
  std::map<SideId, wxCheckBox*> people_;
  wxSizer* recent_;
};

}  // namespace vedette::desktop
