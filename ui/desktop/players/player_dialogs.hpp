// The dialogs of a club's campaign: its players, their letters, and the umpire's voice. Each opens and returns.
#pragma once

#include <wx/window.h>

#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

void open_players_dialog(wxWindow* parent, Desk& desk);
void open_letter_dialog(wxWindow* parent, Desk& desk);
// `edits` are changes that the umpire has just made by hand, if that is why he is asked.
void open_tell_dialog(wxWindow* parent, Desk& desk, const std::vector<std::string>& edits = {});
void open_plant_dialog(wxWindow* parent, Desk& desk);
void open_road_dialog(wxWindow* parent, Desk& desk);

}  // namespace vedette::desktop
