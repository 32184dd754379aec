#include "ui/desktop/native/focus_ring.hpp"

#include <wx/settings.h>

#ifdef __WXGTK3__
#include <gtk/gtk.h>
#endif

namespace vedette::desktop {

#ifdef __WXGTK3__

namespace {

gboolean draw_focus_ring(GtkWidget* widget, cairo_t* context, gpointer control) {
  constexpr double width = 3;
  if (gtk_widget_has_visible_focus(static_cast<wxWindow*>(control)->GetConnectWidget()) == FALSE) return FALSE;
  const wxColour colour = wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT);
  cairo_set_source_rgb(context, colour.Red() / 255.0, colour.Green() / 255.0, colour.Blue() / 255.0);
  cairo_set_line_width(context, width);
  cairo_rectangle(context, width / 2, width / 2, gtk_widget_get_allocated_width(widget) - width,
                  gtk_widget_get_allocated_height(widget) - width);
  cairo_stroke(context);
  return FALSE;
}

}  // namespace

// wxHtmlWindow lets nothing be painted over its page, so GTK draws the ring after it.
void ring_when_focused(wxWindow& control) {
  GtkWidget* widget = control.GetHandle();
  g_signal_connect_after(widget, "draw", G_CALLBACK(draw_focus_ring), &control);
  for (const auto& kind : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
    control.Bind(kind, [widget](wxFocusEvent& event) {
      gtk_widget_queue_draw(widget);
      event.Skip();
    });
  }
}

#else

void ring_when_focused(wxWindow& /*unused*/) {}

#endif

}  // namespace vedette::desktop
