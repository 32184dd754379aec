// A laptop at 150% has fewer points than some windows would like.
#pragma once

#include <wx/toplevel.h>

namespace vedette::desktop {

// Shrinks a window and its least size to the screen's room, and centres it on its parent.
void fit_on_screen(wxTopLevelWindow& window);

}  // namespace vedette::desktop
