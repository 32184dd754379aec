#include "ui/desktop/native/key_grab.hpp"

#ifdef __WXGTK__
#include <gtk/gtk.h>
#endif

namespace vedette::desktop {

// Keys go to the old window until the window manager moves the focus, and GTK passes them on only to a modal one.
void take_the_keys_at_once([[maybe_unused]] wxDialog& dialog) {
#ifdef __WXGTK__
  gtk_window_set_modal(GTK_WINDOW(dialog.GetHandle()), TRUE);
#endif
}

}  // namespace vedette::desktop
