// The whole journal as the viewer knows it, to search by words, army, region and kind.
#pragma once

#include "ui/desktop/controls/listing_view.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/reports/journal_search.hpp"

namespace vedette::desktop {

class JournalPage : public wxPanel {
 public:
  JournalPage(wxWindow* parent, Desk& desk);

  void update();

 private:
  Search search() const;
  void clear_search();
  void show_found();

  Desk& desk_;
  std::optional<Journal> journal_;
  std::pair<Path, Actor> reader_;  // another's search is not his to see
  wxTextCtrl* words_;
  wxChoice* army_;
  wxChoice* region_;
  wxChoice* kind_;
  wxStaticText* count_;
  ListingView* found_;
  ReportView* entry_;
};

}  // namespace vedette::desktop
