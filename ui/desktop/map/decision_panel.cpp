#include "ui/desktop/map/decision_panel.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/desktop/map/card_view.hpp"
#include "ui/desktop/map/contact_choices.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/players/player_dialogs.hpp"
#include "ui/reports/affairs_report.hpp"
#include "ui/reports/club_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/words/events.hpp"
#include "ui/words/troops.hpp"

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

std::string troops_text(const View& view, const Battle& battle, BattleSide role, const Force& fielded) {
  const Force& force = battle.encounter.forces[role];
  if (force.guessed) return strength_text(force) + ", as far as is known";
  const auto known = filtered(battle.armies[role],
                              [&](const ArmyId& id) { return view.army(id) != nullptr && !view.army(id)->detached; });
  const std::string who = known.empty() ? "Under " + force.leaders().front()
                                        : listed(mapped(known, [&](const ArmyId& id) { return view.army(id)->name; }));
  return fmt::format("{}: {}{}", who, strength_text(force),
                     fielded.worth() < force.worth()
                         ? fmt::format(", of which {} take the field", figure(std::round(fielded.worth())))
                         : "");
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

const DecisionPanel::Weighing& DecisionPanel::weigh(const Battle& battle) {
  if (!weighed_ || weighed_->battle != battle)
    weighed_ = {battle, desk_.seat().fielded(battle.id), desk_.seat().odds(battle.id).value()};
  return *weighed_;
}

void DecisionPanel::describe_incident(const Battle& battle) {
  const IncidentLines incident = incident_lines(desk_.view(), battle);
  add_text(incident.scene.text, Style::faint);
  for (const Line& line : {incident.reported, incident.sent})
    add_text(fmt::format("{}: {} ({})", line.label, line.text, line.note), Style::plain);
  add_text(sentence("that leaves " + incident.garrison.note), Style::faint);
}

void DecisionPanel::describe_forces(const Battle& battle) {
  const Weighing& weighing = weigh(battle);
  const std::string& title = battle.encounter.own.title;
  if (!title.empty() || (!weighing.odds.situation.empty() && battle.tour == 0))
    add_text(title.empty() ? weighing.odds.situation : title, Style::faint);
  for (const BattleSide role : {battle.attacker_role(), opponent(battle.attacker_role())}) {
    add_text(fmt::format("{}, {}: {}{}% by dice", battle.encounter.forces[role].name,
                         role == battle.attacker_role() ? "attacking" : "defending",
                         weighing.odds.guessed ? "about " : "", weighing.odds.percent[role]),
             Style::strong);
    add_text(troops_text(desk_.view(), battle, role, weighing.fielded[role]), Style::plain);
  }
}

void DecisionPanel::offer_ways_to_fight(const Battle& battle) {
  const BattleId id = battle.id;
  const bool is_a_guess = hides_the_odds(desk_, battle, desk_.seat().viewer_at(id));
  if (is_a_guess) describe_incident(battle);
  if (!is_a_guess) describe_forces(battle);
  on_show_ = id;

  wxButton* table = make_button(this, fmt::format("battle-{}", number(id)),
                                battle.game.turn > 0 ? "Go on with the game" : "Fight on the table",
                                [this, id] { desk_.view_battle(id); });
  wxButton* dice = make_button(this, "dice", "Resolve by dice", [this, id] { desk_.submit(ResolveByDice{id}); });
  add_buttons({with_tip(emphasised(table), "Get a battlefield and a briefing, to play with your figures (Ctrl+B)"),
               with_tip(dice, "The app settles it, with no table (Ctrl+D)")});
  if (!awaits_a_detachment(desk_, battle)) return;
  std::vector<wxWindow*> buttons{make_detachment_button(this, desk_, battle)};
  const auto march_out = [this, id] { desk_.submit(SetUp{.battle = id, .finish = true}); };
  if (is_a_guess) buttons.push_back(make_button(this, "march-out", "March out, and see odds", march_out));
  add_buttons(buttons);
}

void DecisionPanel::offer_contact(const std::vector<BattleSummary>& waiting) {
  const View& view = desk_.view();
  const int index = passed_over_ % count_of(waiting);
  const BattleSummary& contact = waiting[index];
  place_ = contact.region;
  const char* kind = view.state_of(place_).besieged ? "Battle for the fort" : "Battle";
  add_text(fmt::format("{} at {}", contact.incident.empty() ? kind : contact.incident, view.name_of(place_)),
           Style::heading);
  std::vector<wxWindow*> other_ways;
  if (desk_.seat().may_attend(contact)) {
    const Battle battle = desk_.seat().battle(contact.id);
    offer_ways_to_fight(battle);
    other_ways.push_back(make_withdraw_button(this, desk_, battle));
  } else {
    add_text(fmt::format("{} against {}. It is for them to settle before the turn can end.",
                         capitalised(with_article(view.side(contact.attacker)->name)),
                         with_article(view.side(contact.defender)->name)),
             Style::plain);
  }
  other_ways.push_back(make_defer_button(this, desk_, contact));
  if (waiting.size() > 1) {
    other_ways.push_back(
        make_button(this, "next-contact", fmt::format("{} of {}  ›", index + 1, waiting.size()), [this] {
          ++passed_over_;
          desk_.changed();
        }));
  }
  add_buttons(other_ways);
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

// The umpire's week: packs go out, and orders come in.
void DecisionPanel::offer_the_post() {
  const View& view = desk_.view();
  if (GetSizer()->IsEmpty()) {
    add_text("Next: send the players their packs, drop their replies on this window, and then End Turn.", Style::plain);
    GetChildren().back()->SetName("next-step");
  }
  const auto named = [&](const auto& is_one) {
    return listed(mapped(filtered(view.people(), is_one), [&](const Actor& each) {
      return each.player ? find_by(view.players, &Player::id, each.player)->name : view.side(each.side)->name;
    }));
  };
  const auto is_in = [&](const Actor& each) { return has_given_orders(view, each); };
  const auto is_away = [&](const Actor& each) {
    return !is_in(each) && each.player && find_by(view.players, &Player::id, each.player)->away;
  };
  const std::string missing = named([&](const Actor& each) { return !is_in(each) && !is_away(each); });
  const bool is_overdue = !missing.empty() && view.settings.orders_due &&
                          iso_date(*view.settings.orders_due) < utf8(wxDateTime::Today().FormatISODate());
  std::vector<std::string> lines{
      missing.empty() ? "All orders are in." : fmt::format("{} {}.", is_overdue ? "Overdue:" : "Waiting for", missing)};
  if (!named(is_in).empty() && !missing.empty()) lines.push_back(fmt::format("In: {}.", named(is_in)));
  if (!named(is_away).empty()) lines.push_back(fmt::format("The app stands in for {}.", named(is_away)));
  if (!missing.empty()) lines.push_back(deadline_text(view));
  add_text(trimmed(joined(lines, " ")), Style::strong);
  GetChildren().back()->SetName("orders-in");
  if (is_overdue) GetChildren().back()->SetForegroundColour(colour_for(Tone::bad));
  add_buttons({with_tip(make_button(this, "draft-mails", "Draft mails", [this] { draft_mails(desk_); }),
                        "One for each player, with his pack attached (Ctrl+Shift+M)"),
               make_button(this, "player-packs", "Packs…", [this] { open_player_packs_dialog(this, desk_); }),
               make_button(this, "read-replies", "Replies…", [this] { open_replies_dialog(this, desk_); }),
               with_tip(make_button(this, "road", "The road…", [this] { open_road_dialog(this, desk_); }),
                        "All the letters, orders and reports that are on their way")});
  if (view.decisions.empty() || !view.settings.by_post) return;
  const std::string label = umpire_wants_cards_ ? "Leave the cards to the players"
                                                : counted(count_of(view.decisions), "card is", "cards are") +
                                                      " with the players: answer for them";
  add_buttons({make_button(this, "umpire-cards", label, [this] {
    umpire_wants_cards_ = !umpire_wants_cards_;
    desk_.changed();
  })});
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
