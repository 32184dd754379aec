// One question of a set-up or a game, with the controls that answer it.
#pragma once

#include <wx/weakref.h>

#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/table/table_view.hpp"

namespace vedette::desktop {

class QuestionPanel : public wxPanel {
 public:
  // It takes over the table's draft and clicks, for as long as it exists.
  QuestionPanel(wxWindow* parent, Desk& desk, TableView& table, const Battle& battle, const OpenQuestion& open);
  QuestionPanel(const QuestionPanel&) = delete;
  QuestionPanel& operator=(const QuestionPanel&) = delete;
  ~QuestionPanel() override;

 private:
  void add_controls(const Dice& dice);
  void add_controls(const Choice& choice);
  void add_controls(const Sharing& sharing);
  void add_controls(const Placement& placement);
  wxButton* leave_to_app(const std::string& label);
  void answer(Answer given);
  void show_fault(const Fault& fault, const Phrase& if_none);

  Desk& desk_;
  wxWeakRef<TableView> table_;
  BattleId battle_;
  OpenQuestion open_;
  wxBoxSizer* column_;
  wxStaticText* verdict_ = nullptr;
};

}  // namespace vedette::desktop
