#include "ui/desktop/controls/pages.hpp"

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/native/compact.hpp"

namespace vedette::desktop {

Pages::Pages(wxWindow* parent, const std::string& name)
    : wxNotebook(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, wx_text(name)) {}

void Pages::add(wxWindow* page, const std::string& title) {
  titles_.emplace_back(page, wxControl::EscapeMnemonics(wx_text(title)));
  AddPage(page, titles_.back().second);
  give_room_to_start(*page);
}

void Pages::offer(wxWindow* page, bool wanted) {
  if (wanted == offers(page)) return;
  if (!wanted) {
    RemovePage(static_cast<std::size_t>(FindPage(page)));
    page->Hide();
    return;
  }
  const auto own = std::ranges::find(titles_, page, &std::pair<wxWindow*, wxString>::first);
  const auto before = std::count_if(titles_.begin(), own, [this](const auto& each) { return offers(each.first); });
  page->Show();
  InsertPage(static_cast<std::size_t>(before), page, own->second);
}

}  // namespace vedette::desktop
