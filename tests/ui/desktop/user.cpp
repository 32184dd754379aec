#include "tests/ui/desktop/user.hpp"

#include <wx/fileconf.h>

#include <wx/apptrait.h>
#include <wx/dnd.h>
#include <wx/html/htmlwin.h>
#include <wx/modalhook.h>
#include <wx/notebook.h>
#include <wx/stdpaths.h>
#include <catch2/catch.hpp>
#include <span>
#ifdef __WXGTK__
#include <glib.h>
#endif

#include "ui/desktop/map/map_view.hpp"

namespace vedette::test {
namespace {

wxWindow* find_shown(wxWindow& parent, const wxString& name) {
  if (!parent.IsShownOnScreen()) return nullptr;
  if (parent.GetName() == name) return &parent;
  const auto* book = dynamic_cast<wxBookCtrlBase*>(&parent);
  for (wxWindow* child : parent.GetChildren()) {
    if (book != nullptr && child != book->GetCurrentPage()) continue;
    if (wxWindow* found = find_shown(*child, name)) return found;
  }
  return nullptr;
}

// Does some work once the next modal dialog is up. A failure in it is kept, as it cannot pass through the toolkit.
class DialogWatch : public wxModalDialogHook {
 public:
  explicit DialogWatch(std::function<void(wxDialog&)> work) : work_(std::move(work)) { Register(); }

  bool is_over = false;
  std::exception_ptr failure;

 private:
  int Enter(wxDialog* dialog) override {
    if (std::exchange(has_begun_, true)) return wxID_NONE;
    timer_.Bind(wxEVT_TIMER, [this, dialog](wxTimerEvent& /*unused*/) {
      try {
        work_(*dialog);
      } catch (...) {
        failure = std::current_exception();
        dialog->EndModal(wxID_CANCEL);
      }
      is_over = true;
    });
    timer_.StartOnce(50);
    return wxID_NONE;
  }

  std::function<void(wxDialog&)> work_;
  wxTimer timer_;
  bool has_begun_ = false;
};

// The system's own dialog cannot be looked into, and ignores Enter until it has read the folder. So it is tried until
// it closes.
class FileDialogWatch : public wxModalDialogHook {
 public:
  explicit FileDialogWatch(const std::function<void()>& confirm) {
    timer_.Bind(wxEVT_TIMER, [confirm](wxTimerEvent& /*unused*/) { confirm(); });
    Register();
  }

  bool is_over = false;

 private:
  int Enter(wxDialog* /*unused*/) override {
    timer_.Start(1000);
    return wxID_NONE;
  }

  void Exit(wxDialog* /*unused*/) override {
    timer_.Stop();
    is_over = true;
  }

  wxTimer timer_;
};

// Not read back from the environment, which cannot hold every folder's name in every locale.
wxString players_home;

// Documents are in the player's own home.
class PlayersApp : public wxApp {
  struct Paths : wxStandardPaths {
    wxString GetUserDir(Dir /*unused*/) const override { return players_home; }
  };

  struct Traits : wxGUIAppTraits {
    wxStandardPaths& GetStandardPaths() override { return paths; }
    Paths paths;
  };

  wxAppTraits* CreateTraits() override { return new Traits; }
};

// What GTK has said of controls that are given too little room, or of anything else that it calls a fault.
std::vector<std::string> complaints;

void listen_to_gtk() {
#ifdef __WXGTK__
  const auto hear = [](GLogLevelFlags level, const GLogField* fields, gsize count, gpointer data) {
    std::map<std::string, const void*> parts;
    for (const GLogField& field : std::span(fields, count)) parts[field.key] = field.value;
    const auto part = [&](const char* key) { return parts.contains(key) ? static_cast<const char*>(parts[key]) : ""; };
    const std::string message = part("MESSAGE");
    const bool is_of_size = message.find("allocat") != std::string::npos;
    if (std::string(part("GLIB_DOMAIN")) == "Gtk" && ((level & G_LOG_LEVEL_CRITICAL) != 0 || is_of_size))
      complaints.push_back(message);
    return g_log_writer_default(level, fields, count, data);
  };
  g_log_set_writer_func(hear, nullptr, nullptr);
#endif
}

void start_toolkit() {
  if (wxTheApp != nullptr) return;
  listen_to_gtk();
  wxApp::SetInstance(new PlayersApp);
  int count = 0;
  REQUIRE(wxEntryStart(count, static_cast<char**>(nullptr)));
  wxTheApp->CallOnInit();
  wxTheApp->SetExitOnFrameDelete(false);
}

}  // namespace

User::User() {
  players_home = desktop::wx_text(text_of(home_.path()));
  wxSetEnv("HOME", players_home);
  wxUnsetEnv("XDG_CONFIG_HOME");
  start_toolkit();
  delete wxConfigBase::Set(new wxFileConfig("vedette", "", desktop::wx_text(text_of(home_ / "preferences"))));
  wxEventLoopBase::SetActive(&loop_.emplace());
  hands_.emplace();
  start();
}

User::~User() {
  quit();
  for (const std::string& complaint : std::exchange(complaints, {})) FAIL_CHECK("GTK complains: " << complaint);
  delete wxConfigBase::Set(nullptr);
  wxEventLoopBase::SetActive(nullptr);
}

CampaignFile& User::file() {
  const Path& path = desk().seat().path();
  if (!file_ || file_->path() != path) file_.emplace(path);
  file_->refresh();
  return *file_;
}

void User::start() {
  window_ = new desktop::MainWindow;
  window_->Show();
  wait_until("the window to come to the front", [&] { return window_->IsActive(); });
}

void User::quit() {
  if (window_) window_->Close();
  while (window_) settle();
}

void User::quit_and_start_again() {
  hands_->Char('q', wxMOD_CONTROL);
  wait_until("the window to close", [&] { return !window_; });
  start();
}

void User::settle() {
  for (int round = 0; round < 5; ++round) {
    wxMilliSleep(12);
    loop_->Yield();
    wxTheApp->ProcessIdle();
  }
}

void User::wait_until(const std::string& what, const std::function<bool()>& it_is_so) {
  constexpr int patience = 400;
  for (int tries = 0; tries < patience; ++tries) {
    settle();
    if (it_is_so()) return;
  }
  FAIL("gave up waiting for " << what << "; the notice is: " << reads("notice"));
}

void User::wait_to_read(const std::string& name, const std::string& text) {
  wait_until(name + " to say " + text, [&] { return reads(name).find(text) != std::string::npos; });
}

wxWindow* User::visible(const std::string& name) const { return find_shown(*window_, desktop::wx_text(name)); }

std::string User::reads(const std::string& name) {
  wxWindow& control = find(name);
  auto* report = dynamic_cast<wxHtmlWindow*>(&control);
  return desktop::utf8(report != nullptr ? report->ToText() : control.GetLabel());
}

void User::point_at(wxWindow& control, Point at) {
  // A control that has just been made or moved has yet to find its place.
  wxPoint target;
  wait_until("the pointer", [&] {
    const wxPoint last = std::exchange(target, control.GetScreenPosition() + wxPoint(wxRound(at.x), wxRound(at.y)));
    hands_->MouseMove(target);
    return target == last && wxGetMousePosition() == target;
  });
}

void User::click(const std::string& name, Point at) {
  point_at(find(name), at);
  hands_->MouseClick();
  settle();
}

void User::click(const std::string& name) { click(name, {12, find(name).GetSize().y / 2.0}); }

void User::click_first_row(const std::string& name) { click(name, {30, on_windows ? 28.0 : 42.0}); }

void User::drag(const std::string& name, Point from, Point to) {
  wxWindow& control = find(name);
  point_at(control, from);
  hands_->MouseDown();
  point_at(control, to);
  hands_->MouseUp();
  settle();
}

void User::open_page(const std::string& book, const std::string& title) {
  auto& pages = find<wxNotebook>(book);
  for (int x = 0; x < pages.GetSize().x; ++x) {
    const int page = pages.HitTest({x, 18});
    if (page == wxNOT_FOUND || desktop::utf8(pages.GetPageText(page)) != title) continue;
    click(book, {x + 10.0, 18});
    return wait_until(title, [&] { return pages.GetSelection() == page; });
  }
  FAIL("there is no page " << title);
}

void User::choose(const std::string& name, int index) {
  // A page may be built afresh at each change, so the control is not kept.
  const auto choice = [&] { return &find<wxChoice>(name); };
  while (choice()->GetSelection() != index) {
    wait_until("the focus", [&] {
      choice()->SetFocus();
      return choice()->HasFocus();
    });
    const int before = choice()->GetSelection();
    hands_->Char(before < index ? WXK_DOWN : WXK_UP);
    wait_until("the next of " + name, [&] { return choice()->GetSelection() != before; });
  }
}

void User::choose(const std::string& name, const std::string& label) {
  const int index = find<wxChoice>(name).FindString(desktop::wx_text(label));
  if (index == wxNOT_FOUND) FAIL(name << " does not offer " << label);
  choose(name, index);
}

void User::click_army(const ArmyId& army) {
  const auto& map = find<desktop::MapView>("map");
  const auto counter = [&] { return find_by(map.layout().counters, &std::pair<ArmyId, Box>::first, army); };
  wait_until("the counter of " + army.text, [&] { return counter() != nullptr; });
  click("map", counter()->second.centre());
}

void User::click_region(const RegionId& region) {
  click("map", find<desktop::MapView>("map").lens().to_page(desk().view().map->region(region).at));
}

void User::type(const std::string& name, const std::string& text) {
  click(name);
  hands_->Char('a', wxMOD_CONTROL);
  type(text);
}

void User::type(const std::string& text) {
  for (const char letter : text) {
    if (letter == '\n') hands_->Char(WXK_RETURN);
    if (letter != '\n') hands_->Text(std::string(1, letter).c_str());
  }
  settle();
}

void User::press(int key, int modifiers) {
  hands_->Char(key, modifiers);
  settle();
}

// On Windows an open menu holds up the program, but for its timers.
void User::pick_from_menu(int menu, int item) {
  wxTimer later;
  bool is_picked = false;
  later.Bind(wxEVT_TIMER, [&](wxTimerEvent& /*unused*/) { is_picked = hands_->Char(item); });
  later.StartOnce(500);
  press(menu, wxMOD_ALT);
  wait_until("the menu", [&] { return is_picked; });
  settle();
}

void User::click_and_pick(const std::string& name) {
  wxTimer later;
  bool is_picked = false;
  point_at(find(name), {10, 10});
  later.Bind(wxEVT_TIMER,
             [&](wxTimerEvent& /*unused*/) { is_picked = hands_->Char(WXK_DOWN) && hands_->Char(WXK_RETURN); });
  later.StartOnce(1500);
  hands_->MouseClick();
  wait_until("the menu", [&] { return is_picked; });
  settle();
}

void User::drop(const Path& file) {
  wxArrayString names;
  names.Add(desktop::wx_text(text_of(file)));
  REQUIRE(dynamic_cast<wxFileDropTarget&>(*window_->GetDropTarget()).OnDropFiles(0, 0, names));
  settle();
}

void User::click_to_change(const std::string& name) {
  const World before = world();
  click(name);
  wait_until("a change by " + name, [&] { return world() != before; });
}

void User::in_dialog(const std::function<void()>& opening, const std::function<void()>& inside) {
  DialogWatch watch([&](wxDialog& dialog) {
    wait_until("the dialog to come to the front", [&] { return dialog.IsActive() || !window_->IsActive(); });
    inside();
    wait_until("the dialog to close", [&] { return !dialog.IsShown(); });
  });
  opening();
  wait_until("a dialog", [&] { return watch.is_over; });
  if (watch.failure) std::rethrow_exception(watch.failure);
}

void User::click_and_save(const std::string& name) {
  FileDialogWatch watch([&] { hands_->Char(WXK_RETURN); });
  click(name);
  wait_until("the file dialog to take the name", [&] { return watch.is_over; });
}

}  // namespace vedette::test
