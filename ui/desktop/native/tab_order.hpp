// Making Tab reach every control of a window whose forms come and go.
#pragma once

#include <wx/toplevel.h>

namespace vedette::desktop {

void keep_tab_order_fresh(wxTopLevelWindow& window);

}  // namespace vedette::desktop
