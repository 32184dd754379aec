// The screens of the one window, of which the desk's state picks one. Each is made when it is first wanted,
// or while the user reads the map.
#pragma once

#include <wx/simplebook.h>

#include "ui/desktop/controls/panned_view.hpp"
#include "ui/desktop/desk/desk.hpp"
#include "ui/reports/report.hpp"

namespace vedette::desktop {

class BattleScreen;
class CampaignScreen;
class EditorScreen;
class HandOverScreen;
class RecordsScreen;
class StartScreen;

class Screens : public wxSimplebook {
 public:
  Screens(wxWindow* parent, Desk& desk);

  // Brings the right one to the front, up to date. Gives its heading.
  Heading update();
  // Gives the focus to the map, or to the button that a battle goes on by. A hand-over is never a stray key away.
  void take_the_keys();

  CampaignScreen& campaign();
  RecordsScreen& records();
  BattleScreen& battle();
  EditorScreen& editor();
  // On the campaign's screen or the editor's; otherwise null.
  PannedView* map();

  // What is on the screen, to print. It refers to the desk's view.
  bool has_a_sheet();
  Sheet sheet();

 private:
  template <class Kind>
  Kind& made(Kind*& screen);
  template <class Kind>
  void bring_forward(Kind& screen);

  Desk& desk_;
  wxTimer lull_;
  StartScreen* start_ = nullptr;
  HandOverScreen* hand_over_ = nullptr;
  CampaignScreen* campaign_ = nullptr;
  RecordsScreen* records_ = nullptr;
  BattleScreen* battle_ = nullptr;
  EditorScreen* editor_ = nullptr;
};

}  // namespace vedette::desktop
