// A table for tonight: a battle with no campaign, beside a picture of the table that its choices give.
#pragma once

#include "saves/library.hpp"
#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/table/table_view.hpp"

namespace vedette::desktop {

class QuickBattlePanel : public wxPanel {
 public:
  QuickBattlePanel(wxWindow* parent, Desk& desk);

 private:
  void build();
  wxSizer* make_main_choices();
  wxSizer* make_rarer_choices(const std::string& seed);
  wxChoice* make_landscape_choice();
  wxSizer* make_size_row();
  wxSizer* make_forces_row();
  TableSize typed_table() const;
  // Makes a change that may call for other controls, other forces or another table.
  void change(const std::function<void()>& edit);
  Theatre chosen(bool laid_out) const;
  void preview();
  void roll_again();
  void start(bool laid_out);

  Desk& desk_;
  std::shared_ptr<const Rulebook> rules_;
  Encounter encounter_;
  Seed rolled_ = fresh_seed();  // for when none is typed
  bool all_choices_wanted_ = false;
  wxScrolledWindow* form_;
  TableView* table_;
  wxStaticText* strengths_ = nullptr;
  wxTextCtrl* width_ = nullptr;
  wxTextCtrl* depth_ = nullptr;
  wxChoice* unit_ = nullptr;
  int unit_shown_ = 0;
  wxTextCtrl* seed_ = nullptr;
};

}  // namespace vedette::desktop
