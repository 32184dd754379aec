// The foot of the window: what was last done or refused, and the standings.
#pragma once

#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

class NoticeLine : public wxPanel {
 public:
  explicit NoticeLine(wxWindow* parent);

  void show_notice(const std::string& text, bool refusal);
  void show_standings(const std::string& text);

 private:
  wxStaticText* notice_;
  wxStaticText* standings_;
};

}  // namespace vedette::desktop
