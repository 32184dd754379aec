// The dice log. It holds both sides' secrets, so only the umpire sees it.
#pragma once

#include "ui/desktop/controls/listing_view.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

class DicePage : public wxPanel {
 public:
  DicePage(wxWindow* parent, Desk& desk);

  void update();

 private:
  void show_log();

  Desk& desk_;
  std::vector<DiceLine> lines_;
  std::vector<int> battles_;  // that the log has, which may since have been undone
  wxChoice* battle_;
  ListingView* log_;
  ReportView* line_;
};

}  // namespace vedette::desktop
