// The top of the window: the way back, the title, who is looking, and the buttons that every screen has.
#pragma once

#include "ui/desktop/screens.hpp"

namespace vedette::desktop {

class HeadingBar : public wxPanel {
 public:
  HeadingBar(wxWindow* parent, Desk& desk, Screens& screens);

  void show(const Heading& heading);

 private:
  void show_viewers();

  Desk& desk_;
  Screens& screens_;
  wxButton* back_;
  wxStaticText* title_;
  wxStaticText* subtitle_;
  wxChoice* viewer_;
  wxButton* records_;
  wxButton* undo_;
  wxButton* redo_;
  wxButton* export_;
  wxButton* help_;
};

}  // namespace vedette::desktop
