// What has been won and lost: the standings, the record of battles, the charts, careers, honours and tours.
// And how it came about: the history, the journal and the dice.
#pragma once

#include "ui/desktop/controls/drawing_view.hpp"
#include "ui/desktop/controls/pages.hpp"
#include "ui/desktop/records/history_page.hpp"
#include "ui/desktop/records/tour_page.hpp"

namespace vedette::desktop {

class RecordsScreen : public Pages {
 public:
  RecordsScreen(wxWindow* parent, Desk& desk);

  // Only the page that is in front.
  void update();
  void open_standings();
  void open_tour(int id);

  bool has_a_sheet() const;
  // The page in front, to print. It refers to the desk's view.
  Sheet sheet() const;

 private:
  void add_page(wxWindow* page, const char* title, std::function<void()> fill);
  wxWindow* add_listing(const char* name, const char* title, Listing (*make)(const View&));
  void offer_pages();
  void add_standings();
  void add_battles();
  void add_charts();
  void add_postings();

  Desk& desk_;
  std::map<const wxWindow*, std::function<void()>> fillers_;
  DrawingView* charts_ = nullptr;
  wxWindow* league_ = nullptr;
  wxPanel* postings_ = nullptr;
  TourPage* tour_ = nullptr;
  HistoryPage* history_ = nullptr;
};

}  // namespace vedette::desktop
