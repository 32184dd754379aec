#include "ui/desktop/main_window.hpp"

#include <wx/display.h>
#include <wx/dnd.h>
#include <wx/persist/toplevel.h>
#include <wx/statline.h>

#include "saves/library.hpp"
#include "ui/desktop/backups_dialog.hpp"
#include "ui/desktop/controls/action.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/controls/screen_room.hpp"
#include "ui/desktop/file_actions.hpp"
#include "ui/desktop/menus.hpp"
#include "ui/desktop/native/tab_order.hpp"
#include "ui/desktop/native/theme.hpp"
#include "ui/desktop/players/player_dialogs.hpp"
#include "ui/reports/victory_report.hpp"

namespace vedette::desktop {
namespace {

constexpr int polling_milliseconds = 1000;

class FileCatcher : public wxFileDropTarget {
 public:
  explicit FileCatcher(MainWindow& window) : window_(window) {}

  // Later, so that the program that the files came from is not kept waiting on a dialog.
  bool OnDropFiles(wxCoord /*unused*/, wxCoord /*unused*/, const wxArrayString& names) override {
    if (!window_.IsEnabled()) return false;
    window_.CallAfter([&window = window_, files = mapped(names, [](const wxString& name) {
                                            return path_from(utf8(name));
                                          })] { take_files(window.desk(), window.screens(), files); });
    return true;
  }

 private:
  MainWindow& window_;
};

wxIconBundle app_icons() {
  const auto drawing = wxBitmapBundle::FromSVGFile(wx_text(text_of(data_folder() / "icon.svg")), {64, 64});
  wxIconBundle icons;
  for (const int side : {16, 24, 32, 48, 64}) icons.AddIcon(drawing.GetIcon({side, side}));
  return icons;
}

}  // namespace

MainWindow::MainWindow() : wxFrame(nullptr, wxID_ANY, "Vedette") {
  // GTK's fading scroll bars would hide that a form goes on below.
  wxSetEnv("GTK_OVERLAY_SCROLLING", "0");
  if (chosen_theme() != Theme::system) use_theme(chosen_theme());
  desk_.notice = [this](const std::string& text, bool refusal) { foot_->show_notice(text, refusal); };
  // Later, so that no control is destroyed while its own click is being handled.
  desk_.changed = [this] {
    if (!std::exchange(update_is_due_, true)) CallAfter([this] { catch_up(); });
  };
  desk_.redo_kept = [this](const std::string& text) { CallAfter([=, this] { desk_.notice(text, false); }); };
  desk_.ask_who_hears = [this](const std::vector<std::string>& edits) {
    CallAfter([=, this] { open_tell_dialog(this, desk_, edits); });
  };
  desk_.offer_backups = [this](const Path& campaign, const std::string& trouble) {
    once_on_screen([=, this] { open_backups_dialog(this, desk_, campaign, trouble); });
  };
  restore_place();
  SetSizer(new wxBoxSizer(wxVERTICAL));
  furnish();
  list_recent_files_ = make_menus(*this);
  SetIcons(app_icons());
  SetDropTarget(new FileCatcher(*this));
  keep_tab_order_fresh(*this);

  Bind(wxEVT_SHOW, [this](wxShowEvent& event) {
    is_on_screen_ = true;
    for (const auto& work : std::exchange(waiting_for_the_screen_, {})) CallAfter(work);
    event.Skip();
  });
  Bind(wxEVT_CONTEXT_MENU, [this](wxContextMenuEvent& event) { offer_sheet(event); });
  Bind(wxEVT_SYS_COLOUR_CHANGED, [this](wxSysColourChangedEvent& event) {
    desk_.changed();
    event.Skip();
  });
  Bind(wxEVT_TIMER, [this](wxTimerEvent& /*unused*/) {
    desk_.poll();
    if (std::exchange(update_was_missed_, false)) desk_.changed();
  });
  polling_.Start(polling_milliseconds);
  desk_.changed();
}

void MainWindow::furnish() {
  GetSizer()->Clear(true);
  is_dark_ = wxSystemSettings::GetAppearance().IsDark();
  furniture_ = new wxPanel(this);
  screens_ = new Screens(furniture_, desk_);
  screens_->SetMinSize({1, 1});
  heading_ = new HeadingBar(furniture_, desk_, *screens_);
  heading_->MoveBeforeInTabOrder(screens_);
  foot_ = new NoticeLine(furniture_);
  furniture_->SetSizer(down({{heading_, filling().Border(wxALL, dip(8))},
                             {new wxStaticLine(furniture_)},
                             {screens_, filling(1)},
                             {new wxStaticLine(furniture_)},
                             {foot_, filling().Border(wxALL, dip(6))}}));
  GetSizer()->Add(furniture_, filling(1));
  Layout();
}

void MainWindow::restore_place() {
  SetMinSize(FromDIP(wxSize(960, 600)));
  const wxSize room = wxDisplay(this).GetClientArea().GetSize();
  const bool is_known = wxPersistentRegisterAndRestore(this, "main");
  if (is_known && GetSize().x <= room.x && GetSize().y <= room.y) return;
  const wxSize wanted = FromDIP(wxSize(1420, 900));
  wxSize size = room - FromDIP(wxSize(20, 70));  // for the frame, whose size is not known until it is shown
  size.DecTo(wanted);
  // Given an outer size, wxGTK first lays the window out two pixels wide, which crushes the menus.
  SetClientSize(size);
  fit_on_screen(*this);
  if (size != wanted) Maximize();
}

void MainWindow::once_on_screen(const std::function<void()>& work) {
  is_on_screen_ ? CallAfter(work) : waiting_for_the_screen_.push_back(work);
}

void MainWindow::change_theme(Theme theme) {
  remember_theme(theme);
  use_theme(theme);
  desk_.changed();
}

// For a picture that has no menu of its own.
void MainWindow::offer_sheet(const wxContextMenuEvent& event) {
  auto* picture = dynamic_cast<PictureView*>(event.GetEventObject());
  if (picture == nullptr || !screens_->has_a_sheet()) return;
  pop_up(picture, {{"Print…", [this] { print_screen(desk_, *screens_); }},
                   {"Export…", [this] { export_screen(desk_, *screens_); }}});
}

// In the middle of long work the campaign is not to be read, so it waits for the next look.
void MainWindow::catch_up() {
  update_is_due_ = false;
  update_was_missed_ = is_at_work();
  if (!update_was_missed_) desk_.attempt([this] { update(); });
}

void MainWindow::update() {
  const wxWeakRef<wxWindow> had_the_keys(FindFocus());
  // An open dialog may refer to the controls.
  const bool has_a_dialog = std::ranges::any_of(wxTopLevelWindows, [](const wxWindow* window) {
    return window->IsShown() && dynamic_cast<const wxDialog*>(window) != nullptr;
  });
  if (is_dark_ != wxSystemSettings::GetAppearance().IsDark() && !has_a_dialog) furnish();
  heading_->show(screens_->update());
  const Screen screen = desk_.screen();
  const bool is_in_play = screen == Screen::map || desk_.is_within_the_map();
  foot_->show_standings(is_in_play ? standings_line(desk_.view()) : "");
  SetTitle(desk_.is_open() ? wx_text(text_of(desk_.seat().path().stem()) + " – Vedette") : "Vedette");
  list_recent_files_();
  furniture_->Layout();
  const bool is_a_new_map = std::exchange(shown_, screen) != screen && screen == Screen::map;
  // Windows passes the keys from a control that is greyed to its neighbour, whatever that does.
  if (!has_a_dialog) gather_the_keys(is_a_new_map || (had_the_keys && !had_the_keys->IsEnabled()));
}

void MainWindow::gather_the_keys(bool even_if_held) {
  const auto are_astray = [] {
    const wxWindow* focus = FindFocus();
    return focus == nullptr || !focus->IsShownOnScreen() || !focus->IsEnabled() ||
           dynamic_cast<const wxPanel*>(focus) != nullptr;
  };
  // On Windows a window in which nothing has the keys does not call itself active.
  if (!IsActive() && wxGetActiveWindow() != this) return;
  if (even_if_held || are_astray()) screens_->take_the_keys();
  // There a hidden button would go on answering to Enter, too.
  if (FindFocus() != nullptr && !FindFocus()->IsShownOnScreen()) furniture_->SetFocusIgnoringChildren();
}

}  // namespace vedette::desktop
