// What the umpire is shown as he works on a battle.
#pragma once

#include "campaign/model/consequence.hpp"
#include "campaign/umpire/battle_edits.hpp"
#include "ui/reports/backdrop.hpp"
#include "ui/reports/listing.hpp"

namespace vedette {

Section broken_rules_section(const Battle& battle, const BattleRules& rules);
// All that can be moved, with where it is.
Listing things_listing(const Battlefield& field);

// The scenario's properties as they read now: his own words, or else the draft. The draft is each one's hint.
std::vector<Property> scenario_as_it_reads(const View& view, const Battle& battle, const Backdrop& backdrop);

// One line of what a result would do.
struct Foreseen {
  std::string text;
  std::optional<Consequent> consequent;  // if he may overrule it
  bool is_struck_out = false;
};

// From the events of a preview. What is struck out keeps the words that it would have had.
std::vector<Foreseen> foreseen_in(const std::vector<Event>& events);
Section foreseen_section(const std::vector<Event>& events);

}  // namespace vedette
