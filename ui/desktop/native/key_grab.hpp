// Keeping what is typed while a dialog is still on its way to the screen.
#pragma once

#include <wx/dialog.h>

namespace vedette::desktop {

// Call it before the dialog is shown. Until that closes no other window has input, not even a progress dialog.
void take_the_keys_at_once(wxDialog& dialog);

}  // namespace vedette::desktop
