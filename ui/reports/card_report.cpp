#include "ui/reports/card_report.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/modifiers.hpp"
#include "ui/reports/board_report.hpp"

namespace vedette {
namespace {

using fantasygrid::Arm;
using fantasygrid::Blow;
using fantasygrid::signed_text;

std::vector<Arm> all_arms() {
  return mapped(all_words<Arm>(), [](const std::string& name) { return *find_word<Arm>(name); });
}

// A line for each modifier other than the `usual` that some arm gives as the blow's `part`.
std::string exceptions_by(Blow blow, Arm Blow::* part, const std::vector<Arm>& arms, const std::string& link, int usual,
                          const fantasygrid::Rules& rules) {
  std::map<int, std::vector<std::string>> others;
  for (const Arm arm : arms) {
    blow.*part = arm;
    if (net_modifier(blow, rules) != usual) others[net_modifier(blow, rules)].push_back(spaced(word(arm)));
  }
  std::string text;
  for (const auto& [modifier, names] : others)
    text += fmt::format("\n{} {} {}", signed_text(modifier), link, listed(names, "or"));
  return text;
}

// No terrain cares about both the attacker's arm and the target's, other than for a war engine's shooting.
std::string modifier_cell(Blow blow, const std::vector<Arm>& attackers, const fantasygrid::Rules& rules) {
  blow.attacker = attackers.back();
  const int usual = net_modifier(blow, rules);
  std::string text = signed_text(usual) + exceptions_by(blow, &Blow::attacker, attackers, "from", usual, rules) +
                     exceptions_by(blow, &Blow::target, all_arms(), "at a", usual, rules);
  blow.moved_in = true;
  if (net_modifier(blow, rules) != usual)
    text += fmt::format("\n{} just after moving in", signed_text(net_modifier(blow, rules)));
  return text;
}

std::string chance_cell(const fantasygrid::Chances& chances, fantasygrid::Terrain terrain) {
  std::string text;
  for (const auto& [who, face] : chances) {
    if (who.first == terrain && face <= fantasygrid::d8.highest())
      text += fmt::format("\n{} {}{}", titled(word(who.second)), face, face < fantasygrid::d8.highest() ? "+" : "");
  }
  return text;
}

}  // namespace

std::vector<std::string> card_row(fantasygrid::Terrain terrain, const fantasygrid::Rules& rules) {
  using fantasygrid::Tactic;
  const auto troops = filtered(all_arms(), [](Arm arm) { return arm != Arm::war_engine; });
  return {modifier_cell({.terrain = terrain}, all_arms(), rules),
          modifier_cell({.terrain = terrain, .scouted = true}, all_arms(), rules),
          modifier_cell({terrain, Tactic::shooting}, troops, rules),
          modifier_cell({terrain, Tactic::shooting}, {Arm::war_engine}, rules),
          chance_cell(rules.avoids_on, terrain),
          chance_cell(rules.ambushes_on, terrain)};
}

Report card_notes(const fantasygrid::Rules& rules) {
  const Section order{
      "A battle, within one area",
      {{"1", fmt::format("The target may try to avoid it on a d8, once a turn. On {} it may also fall back one area "
                         "towards its baseline, unless the enemy is there.",
                         rules.falls_back_on)},
       {"2", "The target rolls a d8 for an ambush, unless the attacker's side has scouted the area."},
       {"3", "Both strike at once. After an ambush the target strikes first, and only a survivor strikes back."}}};
  const Section bonuses{
      "Add as well",
      {{signed_text(rules.inside_fortification), "In battle from inside a fortification, against those outside."},
       {signed_text(rules.war_engine_on_hill),
        "A war engine on a hill, shooting into an open area that shares a side."},
       {signed_text(rules.monster_token),
        "A monster that spends its token. It gains one on entering a hill, and loses it on leaving the hills."},
       {"±", fmt::format("{} for each AP that the striker costs more or less than his target, up to {}.",
                         rules.for_each_ap, rules.most_for_cost)},
       {signed_text(rules.no_missiles), "Shooting by an element that has no missiles."}}};
  const Section notes{
      "Remember",
      {{.text = rules.both_sides_get_cover ? "On a hill or under trees, both sides in the area have its cover."
                                           : "On a hill or under trees, whoever came later has no cover."},
       {.text = "A fortification shelters only the side that holds it."},
       {.text = siege_note},
       {.text = rules.natural_rolls_decide ? fmt::format("A natural {} always hits, and a 1 always misses.", rules.die)
                                           : "No roll is a sure hit or a sure miss."}}};
  return {order, bonuses, notes};
}

}  // namespace vedette
