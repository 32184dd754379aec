#include "ui/desktop/controls/menu_bar.hpp"

#include "base/text/prose.hpp"
#include "ui/desktop/controls/progress.hpp"

namespace vedette::desktop {
namespace {

std::string bare_label(const std::string& label) {
  wxString bare = wxStripMenuCodes(wx_text(label));
  bare.Replace(wx_text("…"), "");
  return utf8(bare);
}

}  // namespace

MenuBar::MenuBar(wxFrame& frame, std::function<void(const std::string&)> refused)
    : frame_(frame), refused_(std::move(refused)) {
  frame.SetMenuBar(this);
  // A menu's width is fixed before it says that it has opened, so this is done soon after anything has happened.
  frame.Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
    if (!std::exchange(has_just_explained_, false) && !soon_.IsRunning()) soon_.StartOnce(200);
    event.Skip();
  });
  soon_.Bind(wxEVT_TIMER, [this](wxTimerEvent& /*unused*/) {
    explain();
    has_just_explained_ = true;
  });
  frame.Bind(wxEVT_MENU_OPEN, [this](wxMenuEvent& event) {
    explain();
    event.Skip();
  });
  frame.Bind(wxEVT_CHAR_HOOK, &MenuBar::answer_key, this);
}

void MenuBar::add(const Item& item) {
  const Entry entry{item,
                    menu_->Append(item.id, wx_text(item.label), "", item.is_ticked ? wxITEM_CHECK : wxITEM_NORMAL)};
  entries_.push_back(entry);
  const auto refresh = [entry](wxUpdateUIEvent& event) {
    event.Enable(entry.obstacle().empty());
    if (entry.item.is_ticked) event.Check(entry.item.is_ticked());
  };
  const auto act = [entry](wxCommandEvent& /*unused*/) {
    if (entry.obstacle().empty()) entry.item.work();
  };
  frame_.Bind(wxEVT_UPDATE_UI, refresh, entry.made->GetId());
  frame_.Bind(wxEVT_MENU, act, entry.made->GetId());
}

wxMenu* MenuBar::add_submenu(const std::string& title) {
  return menu_->AppendSubMenu(new wxMenu, wx_text(title))->GetSubMenu();
}

// Items in a row that have one reason give it once.
void MenuBar::explain() {
  if (is_at_work() || frame_.IsBeingDeleted()) return;
  std::string last;
  const wxMenu* menu = nullptr;
  for (const Entry& entry : entries_) {
    if (std::exchange(menu, entry.made->GetMenu()) != entry.made->GetMenu()) last.clear();
    const std::string obstacle = entry.obstacle();
    wxString label = wx_text(entry.item.label);
    if (std::exchange(last, obstacle) != obstacle && !obstacle.empty())
      label.insert(std::min(label.find('\t'), label.size()),
                   "  (" + wxControl::EscapeMnemonics(wx_text(obstacle)) + ")");
    if (label != entry.made->GetItemLabel()) entry.made->SetItemLabel(label);
  }
}

void MenuBar::answer_key(wxKeyEvent& event) {
  if (event.AltDown() || event.GetKeyCode() == WXK_F10) explain();
  for (const Entry& entry : entries_) {
    const std::unique_ptr<wxAcceleratorEntry> keys(entry.made->GetAccel());
    if (!keys || keys->GetKeyCode() != event.GetKeyCode() || keys->GetFlags() != event.GetModifiers()) continue;
    const std::string obstacle = entry.obstacle();
    if (!obstacle.empty()) return refused_(sentence(bare_label(entry.item.label) + ": " + obstacle));
    // A list would take Alt and an arrow for the arrow alone.
    if (event.AltDown()) return entry.item.work();
  }
  event.Skip();
}

}  // namespace vedette::desktop
