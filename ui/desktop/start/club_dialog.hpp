// Handing out a theatre's commands to a club's players.
#pragma once

#include <wx/window.h>

#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

// It opens and returns. When it is accepted, the campaign starts.
void open_club_dialog(wxWindow* parent, Desk& desk, const Theatre& theatre);

}  // namespace vedette::desktop
