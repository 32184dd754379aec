// The result form with its live score and what it will do; afterwards what it did, and the form again to amend it.
#pragma once

#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/table/tally_form.hpp"

namespace vedette::desktop {

inline constexpr int result_form_width = 1300;

class ResultPage : public wxPanel {
 public:
  ResultPage(wxWindow* parent, Desk& desk);

  void show(const Battle& battle);
  // Drops an amendment that has not been applied.
  void leave() { draft_.reset(); }
  // The form is wide, as it has the verdict beside it.
  bool has_the_form() const { return form_->IsShown(); }

 private:
  wxWindow* make_scrolling_advice();
  void record();
  void amend();
  void set_draft(std::optional<Result> draft);
  AmendResult amendment() const;
  bool is_confirmed(const Battle& battle, const Result& result);
  // Gives what stops the result from being taken, if anything does.
  std::string show_outlook(const Battle& battle, const Result& result, const Report& consequences);

  Desk& desk_;
  BattleId battle_{};
  std::optional<Result> draft_;
  TallyForm* form_;
  wxWindow* more_below_;
  wxStaticText* verdict_;
  wxStaticText* reason_;
  ReportView* report_;
  wxButton* turn_over_;
  wxButton* record_;
  wxButton* leave_;
  wxButton* begin_amending_;
  wxButton* amend_;
  wxButton* keep_;
  wxButton* declare_;
  wxButton* write_up_;
};

}  // namespace vedette::desktop
