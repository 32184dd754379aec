// What stands in place of the campaign while the computer changes hands.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk.hpp"

namespace vedette::desktop {

class HandOverScreen : public wxPanel {
 public:
  HandOverScreen(wxWindow* parent, Desk& desk);

  void update();

 private:
  wxButton* make_claim(const SideId& side, const std::string& label);

  Desk& desk_;
};

}  // namespace vedette::desktop
