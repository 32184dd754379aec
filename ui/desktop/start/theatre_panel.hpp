// A new campaign, from the start screen: which theatre, and who plays.
#pragma once

#include "saves/library.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/map/map_view.hpp"

namespace vedette::desktop {

inline constexpr int start_column_width = 370;

class TheatrePanel : public wxPanel {
 public:
  TheatrePanel(wxWindow* parent, Desk& desk);

  void show(bool for_a_club);

 private:
  wxSizer* make_theatre_list();
  wxSizer* make_ways_for_a_club();
  wxSizer* make_other_ways();
  void offer_sides(const View& view);
  void preview(int theatre);
  Theatre chosen() const;
  void start(const std::set<SideId>& people);

  Desk& desk_;
  std::vector<TheatreCard> theatres_;
  int previewed_ = -1;
  bool for_a_club_ = false;
  wxScrolledWindow* column_;
  MapView* map_;
  ReportView* background_;
  wxTextCtrl* seed_ = nullptr;
  wxSizer* alone_ = nullptr;
  wxSizer* club_ = nullptr;
  wxSizer* sides_;
  wxSizer* ticks_;
  std::map<SideId, wxCheckBox*> people_;
};

}  // namespace vedette::desktop
