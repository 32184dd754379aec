#include "ui/desktop/native/theme.hpp"

#include <wx/defs.h>

#ifdef __WXGTK3__
#include <gtk/gtk.h>
#endif

namespace vedette::desktop {

#ifdef __WXGTK3__

bool can_choose_a_theme() { return true; }

void use_theme(Theme theme) {
  GtkSettings* settings = gtk_settings_get_default();
  constexpr const char* darkness = "gtk-application-prefer-dark-theme";
  constexpr const char* name = "gtk-theme-name";
  // The name comes last, as wxWidgets reads the colours again only when that is set.
  if (theme == Theme::system) {
    gtk_settings_reset_property(settings, darkness);
    gtk_settings_reset_property(settings, name);
  } else {
    g_object_set(settings, darkness, theme == Theme::dark ? TRUE : FALSE, name, "Adwaita", nullptr);
  }
}

#else

bool can_choose_a_theme() { return false; }
void use_theme(Theme /*unused*/) {}

#endif

}  // namespace vedette::desktop
