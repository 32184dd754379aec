// Where a seed can be typed, to have the same dice again.
#pragma once

#include "base/dice/chance.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

wxTextCtrl* make_seed_entry(wxWindow* parent, const std::string& name, const std::string& text = {});
// A fresh one if none is typed. Refuses what is no seed.
Seed seed_in(const wxTextCtrl& entry);

}  // namespace vedette::desktop
