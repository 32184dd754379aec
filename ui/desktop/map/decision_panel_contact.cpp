// The panel while a battle waits: the odds, and the ways to fight it or not.
#include "ui/desktop/map/decision_panel.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "ui/desktop/map/contact_choices.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/words/troops.hpp"

namespace vedette::desktop {
namespace {

std::string troops_text(const View& view, const Battle& battle, BattleSide role, const Force& fielded) {
  const Force& force = battle.encounter.forces[role];
  if (force.guessed) return strength_text(battle.encounter.forces, role) + ", as far as is known";
  const auto known = filtered(battle.armies[role],
                              [&](const ArmyId& id) { return view.army(id) != nullptr && !view.army(id)->detached; });
  const auto names = mapped(known, [&](const ArmyId& id) { return with_article(view.army(id)->name); });
  const std::string who = known.empty() ? "Under " + force.leaders().front() : capitalised(listed(names));
  return fmt::format("{}: {}{}", who, strength_text(force),
                     fielded.worth() < force.worth()
                         ? fmt::format(", of which {} take the field", figure(std::round(fielded.worth())))
                         : "");
}

}  // namespace

const DecisionPanel::Weighing& DecisionPanel::weigh(const Battle& battle) {
  if (!weighed_ || weighed_->battle != battle)
    weighed_ = {battle, desk_.seat().fielded(battle.id), desk_.seat().odds(battle.id).value()};
  return *weighed_;
}

void DecisionPanel::describe_incident(const Battle& battle) {
  const IncidentLines incident = incident_lines(desk_.view(), battle);
  tale_ = incident.scene.text;
  add_text(tale_, Style::faint);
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

}  // namespace vedette::desktop
