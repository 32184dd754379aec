// What the app opens on: the three things that a wargamer comes for, and the campaigns that are under way.
#pragma once

#include <wx/simplebook.h>
#include <wx/tglbtn.h>

#include "ui/desktop/start/quick_battle_panel.hpp"
#include "ui/desktop/start/theatre_panel.hpp"

namespace vedette::desktop {

void ask_for_a_campaign(wxWindow* parent, Desk& desk);

class StartScreen : public wxPanel {
 public:
  StartScreen(wxWindow* parent, Desk& desk);

  void update();

 private:
  enum class Wish { alone, club, tonight };

  wxSizer* make_choices();
  void choose(Wish wish);
  void list_recent_files();

  Desk& desk_;
  Wish wish_ = Wish::alone;
  std::map<Wish, wxToggleButton*> choices_;
  wxSimplebook* pages_ = nullptr;
  TheatrePanel* theatres_ = nullptr;
  QuickBattlePanel* tonight_ = nullptr;  // made when it is first wanted, which keeps the launch quick
  wxPanel* under_way_ = nullptr;
  wxSizer* recent_ = nullptr;
};

}  // namespace vedette::desktop
