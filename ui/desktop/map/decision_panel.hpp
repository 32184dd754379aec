// The one thing that most needs deciding, with a button for each answer: a contact, a card, the end of a tour, the
// verdict.
#pragma once

#include "campaign/rules/aftermath/resolution.hpp"
#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

class DecisionPanel : public wxPanel {
 public:
  DecisionPanel(wxWindow* parent, Desk& desk);

  // With nothing to decide, it says what to do next.
  void update();
  // That of the contact on show, if any.
  const RegionId& place() const { return place_; }

  // The contact on show, if the viewer has a part in it.
  std::optional<BattleId> contact() const { return on_show_; }

  // The words of the card or the incident on show, which the news need not repeat.
  const std::string& tale() const { return tale_; }

  std::function<void()> standings_wanted;
  std::function<void(int tour)> tour_wanted;

 private:
  struct Weighing {
    Battle battle;           // as the viewer sees it
    PerSide<Force> fielded;  // which a cap may make less than the armies
    Odds odds;
  };
  const Weighing& weigh(const Battle& battle);
  void add_text(const std::string& text, Style style);
  void add_buttons(const std::vector<wxWindow*>& buttons) { GetSizer()->Add(row_of(buttons), stacked()); }
  void offer_contact(const std::vector<BattleSummary>& waiting);
  void offer_ways_to_fight(const Battle& battle);
  void describe_incident(const Battle& battle);
  void describe_forces(const Battle& battle);
  void offer_card();
  void advise();
  void offer_the_post();
  void offer_calls();
  void announce_verdict();
  void announce_end_of(const Tour& tour);

  Desk& desk_;
  int passed_over_ = 0;
  int cards_of_turn_ = 0;
  int cards_passed_over_ = 0;
  bool cards_are_folded_ = false;  // so that the news has the room
  bool umpire_wants_cards_ = false;
  RegionId place_;
  std::string tale_;
  std::optional<BattleId> on_show_;
  std::optional<Weighing> weighed_;  // kept, as it means setting up a table
};

}  // namespace vedette::desktop
