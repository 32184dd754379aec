#include "ui/desktop/map/figures_form.hpp"

#include "base/text/prose.hpp"

namespace vedette::desktop {

FiguresForm::FiguresForm(wxWindow* parent, const Army& army, const Figures& chosen) : wxScrolledWindow(parent) {
  const auto tell = [this](wxCommandEvent& /*unused*/) {
    if (edited) edited();
  };
  auto* grid = new wxFlexGridSizer(3, dip(4), dip(8));
  grid->AddGrowableCol(0);
  for (const Unit& unit : army.units) {
    if (unit.figures == 0) continue;
    wxSpinCtrl* count = counts_[unit.id] =
        make_number(this, "figures-" + unit.id, 0, unit.figures, chosen.contains(unit.id) ? chosen.at(unit.id) : 0);
    count->Bind(wxEVT_TEXT, tell);
    count->Bind(wxEVT_SPINCTRL, tell);
    add_field(grid, fmt::format("{} ({} at {})", unit.name, unit.figures, counted(unit.points, "point")), count, 250);
    wxButton* all = make_button(this, "all-" + unit.id, "All", [this, count] {
      count->SetValue(count->GetMax());
      if (edited) edited();
    });
    all->SetMinSize({FromDIP(50), -1});
    grid->Add(all, wxSizerFlags().CentreVertical());
  }
  SetSizer(grid);
  SetScrollRate(0, dip(16));
  SetMinSize({FromDIP(470), std::min(grid->GetMinSize().y, FromDIP(340))});
}

FiguresForm::Figures FiguresForm::figures() const {
  Figures chosen;
  for (const auto& [unit, count] : counts_) {
    if (count->GetValue() > 0) chosen[unit] = count->GetValue();
  }
  return chosen;
}

}  // namespace vedette::desktop
