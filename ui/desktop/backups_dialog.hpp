// A campaign's backups: checking the file, and restoring one.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

// The campaign need not be open. `trouble` is why it could not be, if that is so.
void open_backups_dialog(wxWindow* parent, Desk& desk, const Path& campaign, const std::string& trouble = {});

}  // namespace vedette::desktop
