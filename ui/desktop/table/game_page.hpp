// The companion to keep beside the table: the game turn, who arrives, the weather, the missions and the running score.
#pragma once

#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/table/table_view.hpp"
#include "ui/desktop/table/tally_form.hpp"

namespace vedette::desktop {

class GamePage : public wxPanel {
 public:
  GamePage(wxWindow* parent, Desk& desk, TableView& table);

  void show(const Battle& battle, const std::optional<OpenQuestion>& open);

 private:
  Desk& desk_;
  TableView& table_;
  BattleId battle_{};
  wxStaticText* turn_;
  wxButton* next_turn_;
  wxButton* dispute_;
  wxStaticText* score_;
  wxBoxSizer* question_;
  ReportView* news_;
  TallyForm* tally_;
};

}  // namespace vedette::desktop
