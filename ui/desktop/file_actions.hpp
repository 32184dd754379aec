// Files on their way in to the app, or out of it. Each tells the desk of its outcome.
#pragma once

#include "ui/desktop/screens.hpp"

namespace vedette::desktop {

// Does with each kind what it is for: opens a campaign, starts a theatre, imports a map or an army, reads replies.
void take_files(Desk& desk, Screens& screens, const std::vector<Path>& files);

// Those that whoever is looking may change, filled in from a list if one is given.
void open_profiles(Desk& desk, Screens& screens, const Path& list = {});
void save_a_copy(wxWindow* parent, Desk& desk);
// These two are for a screen that has a sheet.
void export_screen(Desk& desk, Screens& screens);
void print_screen(Desk& desk, Screens& screens);

}  // namespace vedette::desktop
