// What has been won and lost: the standings, the record of battles, the charts, careers, honours and tours.
// And how it came about: the history, the journal and the dice.
#pragma once

#include <wx/notebook.h>

#include "ui/desktop/controls/drawing_view.hpp"
#include "ui/desktop/records/history_page.hpp"
#include "ui/desktop/records/tour_page.hpp"

namespace vedette::desktop {

class RecordsScreen : public wxNotebook {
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
  void add(wxWindow* page, const char* title, std::function<void()> fill);
  void add_listing(const char* name, const char* title, Listing (*make)(const View&));
  void add_standings();
  void add_battles();
  void add_charts();
  void add_postings();

  Desk& desk_;
  std::vector<std::function<void()>> fillers_;  // one for each page
  DrawingView* charts_ = nullptr;
  wxPanel* postings_ = nullptr;
  TourPage* tour_ = nullptr;
  HistoryPage* history_ = nullptr;
};

}  // namespace vedette::desktop
