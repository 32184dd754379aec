#include "ui/desktop/map/hand_over_screen.hpp"

namespace vedette::desktop {
namespace {

std::string player_of(const View& view, const SideId& id) {
  if (!id) return "the umpire";
  const Side& side = *view.side(id);
  return side.player.empty() ? side.name : fmt::format("{} ({})", side.player, side.name);
}

}  // namespace

HandOverScreen::HandOverScreen(wxWindow* parent, Desk& desk) : wxScrolledWindow(parent), desk_(desk) {
  SetScrollRate(0, dip(16));
  SetSizer(new wxBoxSizer(wxVERTICAL));
}

wxButton* HandOverScreen::make_claim(const SideId& side, const std::string& label, int width) {
  wxButton* button = make_button(this, side ? "take-over-" + side.text : "umpire-takes-over", label,
                                 [this, side] { desk_.take_over(side); });
  button->SetMinSize({FromDIP(width), -1});
  return button;
}

// An imported world may have dozens of sides.
wxSizer* HandOverScreen::make_others_claims() {
  const View& view = desk_.view();
  const auto others =
      filtered(view.sides, [&](const Side& side) { return !side.automatic && side.id != desk_.awaited(); });
  const bool are_many = others.size() > 4;
  auto* grid = new wxGridSizer(are_many ? 4 : 1, dip(10), dip(10));
  for (const Side& side : others) grid->Add(make_claim(side.id, player_of(view, side.id), are_many ? 220 : 380));
  return grid;
}

void HandOverScreen::update() {
  const View& view = desk_.view();
  wxSizer* column = GetSizer();
  const auto centred = wxSizerFlags().Centre().Border(wxALL, dip(5));
  column->Clear(true);
  column->AddStretchSpacer();
  column->Add(make_text(this, "Hand over to " + player_of(view, desk_.awaited()), Style::title, 800), centred);
  column->Add(make_text(this, "Each side's map is its own secret. Everyone else should look away.", Style::plain, 800),
              centred);
  column->AddSpacer(dip(10));
  column->Add(emphasised(make_claim(desk_.awaited(), "Only I am looking")), centred);
  column->AddSpacer(dip(30));
  column->Add(make_text(this, "Or somebody else takes over", Style::faint), centred);
  if (desk_.awaited()) column->Add(make_claim({}, "The umpire, who sees everything"), centred);
  column->Add(make_others_claims(), centred);
  column->AddStretchSpacer();
  FitInside();
  Layout();
}

}  // namespace vedette::desktop
