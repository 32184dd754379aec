#include "ui/desktop/start/theatre_panel.hpp"

#include <wx/statline.h>

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/play/methods.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/editor/world_dialog.hpp"
#include "ui/desktop/start/club_dialog.hpp"
#include "ui/desktop/start/seed_entry.hpp"

namespace vedette::desktop {
namespace {

bool has_troops(const View& view, const Side& side) {
  return !side.wild && (!side.expected.empty() || find_by(view.armies, &Army::side, side.id) != nullptr);
}

// The Sudan comes first, as the manual starts with it.
std::vector<TheatreCard> theatres_on_offer() {
  auto theatres = shipped_theatres();
  std::ranges::rotate(theatres, std::ranges::find(theatres, "sudan", &TheatreCard::id));
  return theatres;
}

std::string theatre_summary(const View& view) {
  int turns = 0;
  while (view.settings.end && view.settings.date_of(turns + 1) < *view.settings.end) ++turns;
  const auto sides = std::ranges::count_if(view.sides, [&](const Side& side) { return has_troops(view, side); });
  return fmt::format("{}  ·  {}  ·  {}  ·  tables by {}",
                     sides == 1 ? "A garrison's tour, for one player" : counted(static_cast<double>(sides), "side"),
                     counted(count_of(view.regions), "region"), counted(turns, "turn"),
                     method_named(view.settings.method).name);
}

}  // namespace

TheatrePanel::TheatrePanel(wxWindow* parent, Desk& desk)
    : wxPanel(parent),
      desk_(desk),
      theatres_(theatres_on_offer()),
      column_(new wxScrolledWindow(this)),
      map_(new MapView(this, "theatre-preview")),
      background_(new ReportView(this, "theatre-background")),
      sides_(new wxGridSizer(1, dip(4), 0)),
      ticks_(new wxGridSizer(2, 0, dip(6))) {
  column_->SetScrollRate(0, dip(16));
  column_->SetMinSize({FromDIP(start_column_width), 1});
  background_->SetMinSize({1, FromDIP(150)});
  wxSizer* theatres = make_theatre_list();
  alone_ = down({{make_text(column_, "Which side?", Style::heading), stacked()}, {sides_, stacked()}});
  club_ = make_ways_for_a_club();
  column_->SetSizer(down({{theatres, filling().Border(wxBOTTOM, dip(8))},
                          {alone_},
                          {club_},
                          Placed::stretch(),
                          {make_other_ways(), filling().Border(wxTOP | wxBOTTOM, dip(8))}}));
  SetSizer(across({{column_, filling().Border(wxLEFT | wxRIGHT, dip(4))},
                   {new wxStaticLine(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxLI_VERTICAL)},
                   {down({{map_, filling(1)}, {background_}}), filling(1)}}));
}

wxSizer* TheatrePanel::make_theatre_list() {
  wxSizer* list = down({{make_text(column_, "Which war?", Style::heading), stacked()}});
  list->AddSpacer(dip(4));
  for (int index = 0; index < count_of(theatres_); ++index) {
    auto* radio = new wxRadioButton(column_, wxID_ANY, wxControl::EscapeMnemonics(wx_text(theatres_[index].name)),
                                    wxDefaultPosition, wxDefaultSize, index == 0 ? wxRB_GROUP : 0);
    radio->SetName(wx_text("theatre-" + theatres_[index].id));
    radio->SetValue(index == 0);
    radio->Bind(wxEVT_RADIOBUTTON, [this, index](wxCommandEvent& /*unused*/) {
      preview(index);
      show(for_a_club_);
    });
    list->Add(radio, filling().Border(wxLEFT, dip(8)));
  }
  return list;
}

wxSizer* TheatrePanel::make_ways_for_a_club() {
  const auto name_players = [this] { desk_.attempt([&] { open_club_dialog(this, desk_, chosen()); }); };
  const auto start_with_the_ticked = [this] {
    std::set<SideId> people;
    for (const auto& [side, check] : people_) {
      if (check->GetValue()) people.insert(side);
    }
    start(people);
  };
  return down({{make_text(column_, "Who plays?", Style::heading), stacked()},
               {with_tip(emphasised(make_button(column_, "start-club", "Name the players…", name_players)),
                         "Each has his own command, his own news and his own pack"),
                stacked()},
               {make_text(column_, "Or tick the sides that people play, one to a side:", Style::faint), stacked()},
               {ticks_, stacked()},
               {with_tip(make_button(column_, "start", "Start with these", start_with_the_ticked),
                         "The app plays the sides that are not ticked"),
                stacked()}});
}

wxSizer* TheatrePanel::make_other_ways() {
  const auto start_from_a_file = [this] {
    if (const auto path = ask_file_to_open(this, "Theatre file", "Theatres|*.yaml;*.yml")) desk_.start_theatre(*path);
  };
  wxButton* own_world =
      make_button(column_, "own-world", "Your own world…", [this] { open_world_dialog(this, desk_); });
  wxButton* from_file = make_button(column_, "start-from-file", "Another theatre…", start_from_a_file);
  seed_ = make_seed_entry(column_, "campaign-seed");
  return down({{row_of({with_tip(own_world, "Draw, trace, generate or import a map"),
                        with_tip(from_file, "Start from a theatre file that somebody has made")}),
                stacked()},
               {form_of({{"Seed", seed_}}), stacked()}});
}

Theatre TheatrePanel::chosen() const { return Theatre::named(theatres_.at(previewed_).id, seed_in(*seed_)); }

void TheatrePanel::start(const std::set<SideId>& people) {
  desk_.attempt([&] {
    Theatre theatre = chosen();
    theatre.give_to(people);
    desk_.start(theatre);
  });
}

void TheatrePanel::offer_sides(const View& view) {
  sides_->Clear(true);
  ticks_->Clear(true);
  people_.clear();
  for (const Side& side : view.sides) {
    // A tour's enemy may have nothing to give orders to.
    if (!has_troops(view, side)) continue;
    wxButton* alone = emphasised(make_button(column_, "play-as-" + side.id.text, "Play " + with_article(side.name),
                                             [this, id = side.id] { start({id}); }));
    wxCheckBox* person = people_[side.id] = make_check(column_, "person-" + side.id.text, side.name, !side.automatic);
    alone->MoveBeforeInTabOrder(FindWindow("start-club"));
    person->MoveBeforeInTabOrder(FindWindow("start"));
    sides_->Add(alone, filling());
    ticks_->Add(person, filling());
  }
}

void TheatrePanel::preview(int theatre) {
  if (std::exchange(previewed_, theatre) == theatre) return;
  desk_.attempt([&] {
    const TheatreCard& card = theatres_.at(theatre);
    const Theatre shipped = Theatre::named(card.id, 1);
    const View whole = shipped.view();
    background_->show({{card.name, {{.note = theatre_summary(whole)}, {.text = card.background}}}});
    View view = shipped.opening_view();
    // The armies are for the player to find out.
    view.armies.clear();
    map_->show(view);
    offer_sides(whole);
  });
}

void TheatrePanel::show(bool for_a_club) {
  for_a_club_ = for_a_club;
  preview(std::max(previewed_, 0));
  column_->GetSizer()->Show(alone_, !for_a_club);
  column_->GetSizer()->Show(club_, for_a_club);
  column_->FitInside();
  column_->Layout();
}

}  // namespace vedette::desktop
