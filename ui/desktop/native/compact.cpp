#include "ui/desktop/native/compact.hpp"

#include <wx/gdicmn.h>

#ifdef __WXGTK3__
#include <gtk/gtk.h>
#endif

namespace vedette::desktop {

#ifdef __WXGTK3__

namespace {

void give_style(wxWindow& window, const char* style) {
  GtkWidget* widget = window.GetHandle();
  GdkScreen* screen = gtk_widget_get_screen(widget);
  constexpr const char* key = "vedette-compact";
  if (g_object_get_data(G_OBJECT(screen), key) == nullptr) {
    GtkCssProvider* styles = gtk_css_provider_new();
    gtk_css_provider_load_from_data(styles,
                                    ".compact spinbutton, .compact entry, .compact button { min-height: 20px; }"
                                    ".compact entry { padding: 0 4px; min-width: 0; }"
                                    ".compact button { padding: 0 4px; min-width: 12px; }"
                                    ".compact radiobutton, .compact checkbutton { padding: 0; min-height: 20px; }"
                                    "notebook.many > header > tabs > tab { padding-left: 4px; padding-right: 4px; "
                                    "margin-left: 0; margin-right: 0; min-width: 0; }",
                                    -1, nullptr);
    gtk_style_context_add_provider_for_screen(screen, GTK_STYLE_PROVIDER(styles),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    g_object_set_data_full(G_OBJECT(screen), key, styles, g_object_unref);
  }
  gtk_style_context_add_class(gtk_widget_get_style_context(widget), style);
}

}  // namespace

void make_compact(wxWindow& form) { give_style(form, "compact"); }
void make_tabs_narrow(wxNotebook& book) {
  give_style(book, "many");
  book.SetPadding({0, 0});
}

void give_room_to_start(wxWindow& page) {
  page.SetSize(wxGetDisplaySize());
  gtk_widget_set_size_request(page.GetHandle(), -1, -1);
}

#else

void make_compact(wxWindow& /*unused*/) {}
void make_tabs_narrow(wxNotebook& /*unused*/) {}
void give_room_to_start(wxWindow& /*unused*/) {}

#endif

}  // namespace vedette::desktop
