// Picking a unit on a FantasyGrid board, and moving it or attacking with it.
#pragma once

#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/table/table_view.hpp"

namespace vedette::desktop {

class FightPanel : public wxPanel {
 public:
  FightPanel(wxWindow* parent, Desk& desk, TableView& table);

  void show(const Battle& battle);
  // A counter becomes the unit in hand, or its target if it is an enemy's. The unit in hand moves to a bare area.
  void click(const BoardClick& click);
  void put_down();

 private:
  const fantasygrid::Counter* counter(int id) const;  // null for 0
  std::vector<fantasygrid::Counter> targets() const;
  fantasygrid::Fight fight() const;
  void pick(int unit, int target);
  void refresh();
  void list_units(wxChoice* list, const std::vector<fantasygrid::Counter>& units, int chosen) const;
  void offer_choices();
  Report prospect();
  void roll();
  void move_to(int area);
  bool submit(const fantasygrid::Deed& deed) { return desk_.submit(PlayOnBoard{battle_.id, deed}); }

  Desk& desk_;
  TableView& table_;
  Battle battle_;
  int unit_id_ = 0;
  int target_id_ = 0;

  wxChoice* unit_;
  wxChoice* target_;
  wxChoice* tactic_;
  wxButton* close_in_;
  wxButton* token_;
  wxButton* lose_;
  wxCheckBox* avoid_;
  wxCheckBox* fall_back_;
  wxCheckBox* attacker_token_;
  wxCheckBox* target_token_;
  wxTextCtrl* faces_;
  wxButton* roll_;
  ReportView* report_;
};

}  // namespace vedette::desktop
