#include "ui/desktop/map/hand_over_screen.hpp"

#include "base/text/articles.hpp"
namespace vedette::desktop {
namespace {

std::string player_of(const View& view, const Actor& person) {
  if (person.is_umpire() || person.player) return view.name_of_actor(person);
  const Side& side = *view.side(person.side);
  return side.player.empty() ? side.name : fmt::format("{} ({})", side.player, side.name);
}

std::string addressee(const View& view, const Actor& person) {
  const bool is_a_bare_side = !person.is_umpire() && !person.player && view.side(person.side)->player.empty();
  return is_a_bare_side ? with_article(player_of(view, person)) : player_of(view, person);
}

}  // namespace

HandOverScreen::HandOverScreen(wxWindow* parent, Desk& desk) : wxScrolledWindow(parent), desk_(desk) {
  SetScrollRate(0, dip(16));
  SetSizer(new wxBoxSizer(wxVERTICAL));
}

wxButton* HandOverScreen::make_claim(const Actor& person, const std::string& label, int width) {
  const std::string name =
      person.is_umpire() ? "umpire-takes-over" : "take-over-" + (person.player ? person.player.text : person.side.text);
  wxButton* button = make_button(this, name, label, [this, person] { desk_.take_over(person); });
  button->SetMinSize({FromDIP(width), -1});
  return button;
}

// An imported world may have dozens of sides.
wxSizer* HandOverScreen::make_others_claims() {
  const View& view = desk_.view();
  const auto others = filtered(view.people(), [&](const Actor& person) { return person != desk_.awaited(); });
  const bool are_many = others.size() > 4;
  auto* grid = new wxGridSizer(are_many ? 4 : 1, dip(10), dip(10));
  for (const Actor& other : others) grid->Add(make_claim(other, player_of(view, other), are_many ? 220 : 380));
  return grid;
}

void HandOverScreen::update() {
  const View& view = desk_.view();
  wxSizer* column = GetSizer();
  const auto centred = wxSizerFlags().Centre().Border(wxALL, dip(5));
  column->Clear(true);
  column->AddStretchSpacer();
  column->Add(make_text(this, "Hand over to " + addressee(view, desk_.awaited()), Style::title, 800), centred);
  column->Add(
      make_text(this, "Each player's map is his own secret. Everyone else should look away.", Style::plain, 800),
      centred);
  column->AddSpacer(dip(10));
  column->Add(emphasised(make_claim(desk_.awaited(), "Only I am looking")), centred);
  column->AddSpacer(dip(30));
  column->Add(make_text(this, "Or somebody else takes over", Style::faint), centred);
  if (!desk_.awaited().is_umpire()) column->Add(make_claim({}, "The umpire, who sees everything"), centred);
  column->Add(make_others_claims(), centred);
  column->AddSpacer(dip(20));
  wxButton* by_post = make_button(this, "by-post", "I umpire this campaign by post: do not ask again",
                                  [this] { desk_.take_over_by_post(); });
  by_post->SetMinSize({FromDIP(380), -1});
  column->Add(by_post, centred);
  column->AddStretchSpacer();
  FitInside();
  Layout();
}

}  // namespace vedette::desktop
