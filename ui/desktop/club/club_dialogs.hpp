// The dialogs for the club's own rules and figures. Each opens and returns, and makes one undo step when it is
// accepted.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

// Of the units that the seat may change, with those of the battle first. It starts by reading `list`, if there is one.
void open_profiles_dialog(wxWindow* parent, Desk& desk, const Seat& seat, std::optional<BattleId> battle = {},
                          const Path& list = {});
void open_collections_dialog(wxWindow* parent, Desk& desk);
void open_house_rules_dialog(wxWindow* parent, Desk& desk);

}  // namespace vedette::desktop
