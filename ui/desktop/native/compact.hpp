// Controls with less padding, for a form of many rows. GTK's own are half as tall again as other systems'.
#pragma once

#include <wx/notebook.h>
#include <wx/window.h>

namespace vedette::desktop {

// For the controls that are made in it afterwards.
void make_compact(wxWindow& form);

// For a notebook whose tabs would not all be in sight.
void make_tabs_narrow(wxNotebook& book);

// GTK places a new page's controls before it tells the page its size, so they would be crushed into a few pixels.
void give_room_to_start(wxWindow& page);

}  // namespace vedette::desktop
