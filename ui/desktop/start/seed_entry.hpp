// Where a seed can be typed, to have the same dice again.
#pragma once

#include "saves/library.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

wxTextCtrl* make_seed_entry(wxWindow* parent, const std::string& name, const std::string& text = {});
// The one that is typed, if any is. Refuses what is no seed.
Seed seed_in(const wxTextCtrl& entry, Seed otherwise = fresh_seed());

}  // namespace vedette::desktop
