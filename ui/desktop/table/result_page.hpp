// The result form with its live score and what it will do; afterwards what it did, and the form again to amend it.
#pragma once

#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/table/tally_form.hpp"

namespace vedette::desktop {

class ResultPage : public wxPanel {
 public:
  ResultPage(wxWindow* parent, Desk& desk);

  void show(const Battle& battle);
  // Drops an amendment that has not been applied.
  void leave() { draft_.reset(); }

 private:
  wxWindow* make_scrolling_advice();
  void record();
  void amend();
  void set_draft(std::optional<Result> draft);
  AmendResult amendment() const;
  Report preview_of_amendment(const Battle& battle) const;

  Desk& desk_;
  BattleId battle_{};
  std::optional<Result> draft_;
  TallyForm* form_;
  ReportView* report_;
  ReportView* preview_;
  wxButton* record_;
  wxButton* leave_;
  wxButton* begin_amending_;
  wxButton* amend_;
  wxButton* keep_;
};

}  // namespace vedette::desktop
