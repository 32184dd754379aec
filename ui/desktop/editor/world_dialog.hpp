// Starting a world of one's own: blank, on a grid, over a scan, generated or imported, with a preview of each.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

// It opens and returns. When it is accepted, the world gets a campaign file and opens in the editor.
// With `files`, it starts from that scan or those map files.
void open_world_dialog(wxWindow* parent, Desk& desk, const std::vector<Path>& files = {});

}  // namespace vedette::desktop
