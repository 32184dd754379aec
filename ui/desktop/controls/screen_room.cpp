#include "ui/desktop/controls/screen_room.hpp"

#include <wx/display.h>

namespace vedette::desktop {

void fit_on_screen(wxTopLevelWindow& window) {
  const wxSize room = wxDisplay(window.GetParent() != nullptr ? window.GetParent() : &window).GetClientArea().GetSize();
  wxSize least = window.GetMinSize();
  wxSize size = window.GetSize();
  if (size.x > room.x || size.y > room.y || least.x > room.x || least.y > room.y) {
    least.DecTo(room);
    size.DecTo(room);
    window.SetMinSize(least);
    window.SetSize(size);
  }
  window.CentreOnParent();
}

}  // namespace vedette::desktop
