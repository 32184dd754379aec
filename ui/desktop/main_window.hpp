// The one window: its menus, its heading, the screen for whatever is open, and the line for notices.
#pragma once

#include "ui/desktop/desk/desk.hpp"
#include "ui/desktop/heading_bar.hpp"
#include "ui/desktop/native/greyed_tips.hpp"
#include "ui/desktop/notice_line.hpp"
#include "ui/desktop/preferences/preferences.hpp"

namespace vedette::desktop {

class MainWindow : public wxFrame {
 public:
  MainWindow();

  Desk& desk() { return desk_; }
  // Not to be kept: a change of theme makes them afresh.
  Screens& screens() { return *screens_; }
  void change_theme(Theme theme);
  // For work that opens a dialog, which would be hidden behind the window if it came up first.
  void once_on_screen(const std::function<void()>& work);

 private:
  void furnish();
  void restore_place();
  void offer_sheet(const wxContextMenuEvent& event);
  void catch_up();
  void update();
  void gather_the_keys(bool even_if_held);

  Desk desk_;
  Screen shown_ = Screen::start;
  bool update_is_due_ = false;
  bool update_was_missed_ = false;
  bool is_dark_ = false;  // as it was furnished
  bool is_on_screen_ = false;
  std::vector<std::function<void()>> waiting_for_the_screen_;
  GreyedTips greyed_tips_;
  wxTimer polling_{this};
  std::function<void()> list_recent_files_;
  wxPanel* furniture_ = nullptr;
  Screens* screens_ = nullptr;
  HeadingBar* heading_ = nullptr;
  NoticeLine* foot_ = nullptr;
};

}  // namespace vedette::desktop
