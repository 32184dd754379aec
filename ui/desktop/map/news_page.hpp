// What needs deciding, and what has happened since the viewer last ended a turn.
#pragma once

#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/map/decision_panel.hpp"

namespace vedette::desktop {

class NewsPage : public wxPanel {
 public:
  NewsPage(wxWindow* parent, Desk& desk);

  // `journal` is the viewer's, oldest first.
  void show(const std::vector<Event>& journal);
  DecisionPanel& decision() { return *decision_; }

  std::function<void(const RegionId&)> place_wanted;

 private:
  Desk& desk_;
  DecisionPanel* decision_;
  ReportView* news_;
  Report shown_;
};

}  // namespace vedette::desktop
