// What stands in place of the campaign while the computer changes hands.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

class HandOverScreen : public wxScrolledWindow {
 public:
  HandOverScreen(wxWindow* parent, Desk& desk);

  void update();

 private:
  wxButton* make_claim(const Actor& person, const std::string& label, int width = 380);
  wxSizer* make_others_claims();

  Desk& desk_;
};

}  // namespace vedette::desktop
