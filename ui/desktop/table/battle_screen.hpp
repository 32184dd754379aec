// One battle: its table, with pages for the set-up, the briefing, the game, the result and the umpire beside it.
#pragma once

#include <wx/simplebook.h>

#include "campaign/knowledge/secrets.hpp"
#include "ui/desktop/controls/pages.hpp"
#include "ui/desktop/table/board_page.hpp"
#include "ui/desktop/table/game_page.hpp"
#include "ui/desktop/table/result_page.hpp"
#include "ui/desktop/table/setup_page.hpp"
#include "ui/desktop/table/umpire_page.hpp"

namespace vedette::desktop {

class BattleScreen : public wxSimplebook {
 public:
  BattleScreen(wxWindow* parent, Desk& desk);

  void update();
  // Forgets who was looking, so that nobody returns to another's secrets.
  void leave();
  // Whose eyes it is seen through.
  Viewer viewer() const { return static_cast<Viewer>(viewer_->GetSelection()); }
  // The battle as it is on the screen.
  const Battle& seen() const { return seen_; }

 private:
  wxWindow* make_table_side();
  wxWindow* make_hand_over();
  void look_as(Viewer viewer);
  void follow_the_page();
  void share_the_width();
  void turn_to_page_for(const Battle& battle);
  void show_game() { pages_->turn_to(pages_->offers(board_) ? static_cast<wxWindow*>(board_) : game_); }
  void show_reports(Viewer viewer);

  Desk& desk_;
  Battle seen_;
  bool is_new_ = true;
  bool is_turning_ = false;  // to the page for a battle that is not yet `seen_`
  std::optional<Viewer> chosen_viewer_;
  std::optional<Viewer> handed_to_;  // for as long as the secret steps are his
  std::optional<Viewer> awaited_;

  TableView* table_ = nullptr;
  wxChoice* viewer_ = nullptr;
  Pages* pages_ = nullptr;
  SetupPage* setup_ = nullptr;
  ReportView* briefing_ = nullptr;
  ReportView* rolls_ = nullptr;
  BoardPage* board_ = nullptr;
  GamePage* game_ = nullptr;
  ResultPage* result_ = nullptr;
  UmpirePage* umpire_ = nullptr;
  wxStaticText* hand_over_text_ = nullptr;
};

}  // namespace vedette::desktop
