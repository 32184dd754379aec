// The battle's Umpire page: all that he can write or rule, and the form of whatever he has picked on the table.
#pragma once

#include <wx/wx.h>

#include "ui/desktop/controls/property_form.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/table/umpire_hand.hpp"

namespace vedette::desktop {

class UmpirePage : public wxPanel {
 public:
  UmpirePage(wxWindow* parent, Desk& desk, TableView& table);

  std::function<void()> umpire_wanted;

  // `battle` is as the viewer sees it.
  void show(const Battle& battle, Viewer viewer);
  // Null while nothing on the table can be picked.
  TableTool* tool() { return is_umpire_ && battle_.field ? &hand_ : nullptr; }

 private:
  struct Addition {
    std::string label;
    std::function<BattleEdit(Point)> at;
  };

  wxSizer* make_actions();
  wxSizer* make_table_tools();
  std::vector<Addition> additions() const;
  bool add_at(Point at);
  void edit(BattleEdit edit, const std::string& gesture = {});
  void pick(const std::string& id);
  void show_picked();
  void show_obstacles();
  void keep(int feature);

  Desk& desk_;
  UmpireHand hand_;
  Battle battle_;
  bool is_umpire_ = false;
  std::vector<TableThing> things_;
  std::string picked_;
  std::string on_the_form_;
  wxSizer* invitation_ = nullptr;
  wxSizer* work_ = nullptr;
  wxChoice* adding_ = nullptr;
  wxChoice* picking_ = nullptr;
  wxStaticText* advice_ = nullptr;
  PropertyForm* form_ = nullptr;
  ReportView* broken_ = nullptr;
};

}  // namespace vedette::desktop
