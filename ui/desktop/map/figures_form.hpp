// A count for each unit of an army, for choosing a part of it.
#pragma once

#include "campaign/model/army.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

class FiguresForm : public wxScrolledWindow {
 public:
  using Figures = std::map<std::string, int>;  // by the unit's id

  FiguresForm(wxWindow* parent, const Army& army, const Figures& chosen);

  // Without the units of which none is chosen.
  Figures figures() const;

  std::function<void()> edited;

 private:
  std::map<std::string, wxSpinCtrl*> counts_;
};

}  // namespace vedette::desktop
