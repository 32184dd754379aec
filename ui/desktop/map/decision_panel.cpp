#include "ui/desktop/map/decision_panel.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/desktop/map/card_view.hpp"
#include "ui/reports/affairs_report.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

// The viewer's own come first.
std::vector<BattleSummary> contacts_for(const Desk& desk) {
  auto waiting = filtered(desk.view().battles, std::mem_fn(&BattleSummary::holds_up_the_turn));
  std::ranges::stable_partition(waiting, [&](const BattleSummary& battle) { return desk.seat().may_attend(battle); });
  return waiting;
}

// It stays in view for as long as its garrison stands waiting at the fort.
const Tour* tour_just_ended(const Desk& desk) {
  const View& view = desk.view();
  for (const Tour& tour : view.tours) {
    const auto follows_it = [&](const Tour& other) { return other.fort == tour.fort && other.id > tour.id; };
    if (!tour.ended || !desk.plays(tour.side) || std::ranges::any_of(view.tours, follows_it)) continue;
    const ArmyView* garrison = view.army(tour.garrison);
    const bool waits = garrison != nullptr && garrison->region == tour.fort && garrison->is_to(OrderKind::garrison);
    if (waits || *tour.ended > view.settings.date_of(desk.news_from())) return &tour;
  }
  return nullptr;
}

}  // namespace

DecisionPanel::DecisionPanel(wxWindow* parent, Desk& desk) : wxPanel(parent), desk_(desk) {
  SetName("decision");
  SetBackgroundColour(band_colour());
  SetSizer(new wxBoxSizer(wxVERTICAL));
}

void DecisionPanel::add_text(const std::string& text, Style style) {
  const bool is_a_title = style == Style::heading || GetSizer()->IsEmpty();
  GetSizer()->Add(make_text(this, text, style, side_text_width + 16),
                  wxSizerFlags().Border(is_a_title ? wxLEFT | wxTOP : wxLEFT, dip(8)));
  GetSizer()->AddSpacer(dip(3));
}

void DecisionPanel::offer_card() {
  const View& view = desk_.view();
  const int index = cards_passed_over_ % count_of(view.decisions);
  const Decision& card = view.decisions[index];
  const auto funds = funds_for(view, card);
  const std::string coin = card.cast.tour != 0 ? "Purse" : capitalised(view.side(card.cast.side)->coin());
  const std::string whose = view.viewer ? "To decide" : "For " + with_article(view.side(card.cast.side)->name);
  wxSizer* top = across({{make_text(this, whose, Style::heading, 130), centred(1)}});
  if (funds) top->Add(make_text(this, fmt::format("{}: {}", coin, *funds), Style::faint, 0), centred());
  if (view.decisions.size() > 1) {
    const auto next = [this] {
      ++cards_passed_over_;
      desk_.changed();
    };
    top->Add(make_button(this, "next-card", fmt::format("{} of {}  ›", index + 1, view.decisions.size()), next),
             centred().Border(wxLEFT, dip(8)));
  }
  const auto fold = [this] {
    cards_are_folded_ = !cards_are_folded_;
    desk_.changed();
  };
  top->Add(make_button(this, "fold-card", cards_are_folded_ ? "Show the card" : "Read the news", fold),
           centred().Border(wxLEFT, dip(8)));
  GetSizer()->Add(top, filling().Border(wxLEFT | wxRIGHT | wxTOP, dip(8)));
  if (cards_are_folded_) return;
  tale_ = card_text(card);
  // The news below it says what came of the last.
  const int tallest = std::max(FromDIP(200), wxGetTopLevelParent(this)->GetClientSize().y - FromDIP(370));
  GetSizer()->Add(make_card_view(this, desk_, card, tallest), filling());
}

void DecisionPanel::advise() {
  const View& view = desk_.view();
  const auto people = view.people().size();
  const auto is_own = [&](const Tour& tour) { return !tour.ended && tour.side == view.viewer; };
  const char* step = "to give an order, click an army and then a region. Then End Turn.";
  if (std::ranges::any_of(view.tours, is_own)) {
    step = "End Turn, to see what the month brings. To send men out first, click the garrison.";
  } else if (people == 0) {
    step = "End Turn. The app gives the orders, and the battles are yours to fight.";
  }
  add_text(fmt::format("Next: {}", step), Style::plain);
  GetChildren().back()->SetName("next-step");
}

void DecisionPanel::offer_calls() {
  const View& view = desk_.view();
  for (const ArmyView& army : view.armies) {
    if (!army.call || !desk_.seat().may_give(AnswerCall{army.id})) continue;
    const std::string label = fmt::format("{}: march to the guns at {}", army.name, view.name_of(army.call->region));
    add_buttons({with_tip(
        make_button(this, "answer-" + army.id.text, label, [this, id = army.id] { desk_.submit(AnswerCall{id}); }),
        "It has heard the call for help in time, and would come on during the game")});
  }
}

void DecisionPanel::announce_verdict() {
  add_text("The campaign is over", Style::heading);
  add_text(in_words(*desk_.view().verdict), Style::strong);
  add_text("You may play on, if you wish.", Style::faint);
  add_buttons({make_button(this, "see-standings", "See the final standings", standings_wanted)});
}

void DecisionPanel::announce_end_of(const Tour& tour) {
  add_text(fmt::format("The tour at {} is over", desk_.view().name_of(tour.fort)), Style::heading);
  add_text(fmt::format("{}The report on it is: {}.", tour.state == TourState::lost ? "The fort is lost. " : "",
                       word(*tour.grade)),
           Style::plain);
  std::vector<wxWindow*> buttons{
      emphasised(make_button(this, "see-report", "Read the report", [this, id = tour.id] { tour_wanted(id); }))};
  if (tour.state == TourState::completed)
    buttons.push_back(make_button(this, "relieve", "Start the next tour…",
                                  [this, id = tour.id] { open_next_tour_dialog(this, desk_, id); }));
  add_buttons(buttons);
}

void DecisionPanel::update() {
  const View& view = desk_.view();
  GetSizer()->Clear(true);
  place_ = {};
  tale_.clear();
  on_show_.reset();
  if (view.decisions.empty() || std::exchange(cards_of_turn_, view.turn) != view.turn) {
    cards_passed_over_ = 0;
    cards_are_folded_ = umpire_wants_cards_ = false;
  }
  const bool takes_replies = !view.viewer && view.people().size() > (view.settings.by_post ? 0U : 1U);
  bool shows_a_card = false;
  if (const auto waiting = contacts_for(desk_); !waiting.empty()) {
    desk_.attempt([&] { offer_contact(waiting); });
  } else {
    passed_over_ = 0;
    const auto began_since = [&](const Tour& tour) { return tour.start >= view.verdict->date; };
    if (view.verdict && view.verdict->date > view.settings.date_of(desk_.news_from()) &&
        std::ranges::none_of(view.tours, began_since))
      announce_verdict();
    if (const Tour* tour = tour_just_ended(desk_)) announce_end_of(*tour);
    const bool is_for_the_players = takes_replies && view.settings.by_post && !umpire_wants_cards_;
    shows_a_card = GetSizer()->IsEmpty() && !view.decisions.empty() && !is_for_the_players;
    if (shows_a_card) offer_card();
    if (GetSizer()->IsEmpty() && !takes_replies) advise();
  }
  offer_calls();
  if (takes_replies && (view.settings.by_post || shows_a_card || GetSizer()->IsEmpty())) offer_the_post();
  GetSizer()->AddSpacer(dip(8));
  InvalidateBestSize();
  Layout();
}

}  // namespace vedette::desktop
