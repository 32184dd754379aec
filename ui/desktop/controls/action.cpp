#include "ui/desktop/controls/action.hpp"

#include <fmt/format.h>

namespace vedette::desktop {

void pop_up(wxWindow* parent, const std::vector<Action>& actions) {
  wxMenu menu;
  int id = wxID_HIGHEST;
  for (const Action& action : actions) {
    ++id;
    const std::string label =
        action.obstacle.empty() ? action.label : fmt::format("{}  ({})", action.label, action.obstacle);
    if (!action.label.empty()) {
      menu.Append(id, wxControl::EscapeMnemonics(wx_text(label)))->Enable(action.obstacle.empty());
    } else if (menu.GetMenuItemCount() > 0 && &action != &actions.back()) {
      menu.AppendSeparator();
    }
  }
  if (menu.GetMenuItemCount() == 0) return;
  // Opened from the keyboard, it would otherwise come up wherever the mouse was left.
  const bool is_pointed_at = parent->GetScreenRect().Contains(wxGetMousePosition());
  const int chosen =
      parent->GetPopupMenuSelectionFromUser(menu, is_pointed_at ? wxDefaultPosition : parent->FromDIP(wxPoint(20, 20)));
  if (chosen != wxID_NONE) actions.at(chosen - wxID_HIGHEST - 1).work();
}

}  // namespace vedette::desktop
