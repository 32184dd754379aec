// A picture with a panel on its right, whose width the user can drag. The width is remembered.
#pragma once

#include <wx/splitter.h>

#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

class SideSplitter : public wxSplitterWindow {
 public:
  SideSplitter(wxWindow* parent, const std::string& name);

  // Both are its own children.
  void split(wxWindow* picture, wxWindow* side);

 private:
  int width_;  // of the side panel, in device-independent pixels
};

}  // namespace vedette::desktop
