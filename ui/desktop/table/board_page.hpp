// The page beside a FantasyGrid board: moving, fighting, scouting and painting terrain.
#pragma once

#include "ui/desktop/table/fight_panel.hpp"

namespace vedette::desktop {

class BoardPage : public wxPanel {
 public:
  BoardPage(wxWindow* parent, Desk& desk, TableView& table);

  // The battle must have a board.
  void show(const Battle& battle);
  void click(const BoardClick& click);
  // For a counter that was clicked while another page was open: that must not paint or attack anything.
  void take_up(const BoardClick& click);

 private:
  enum class Tool { fight, scout, paint };

  wxSizer* make_tools();
  void arrange();
  void print_card();

  Desk& desk_;
  Battle battle_;
  Tool tool_ = Tool::fight;

  wxStaticText* turn_;
  wxButton* next_turn_;
  wxSizer* tools_;
  wxChoice* scouts_;
  wxChoice* brush_;
  wxStaticText* hint_;
  FightPanel* fight_;
  ReportView* log_;
};

}  // namespace vedette::desktop
