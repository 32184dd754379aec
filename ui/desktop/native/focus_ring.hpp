// Showing where the keys go, on a control that draws itself.
#pragma once

#include <wx/window.h>

namespace vedette::desktop {

// As with the system's own controls, the ring is seen only once the keyboard is in use.
void ring_when_focused(wxWindow& control);

}  // namespace vedette::desktop
