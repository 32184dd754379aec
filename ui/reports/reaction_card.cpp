#include "ui/reports/reaction_card.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/board.hpp"
#include "battle/solo/aims.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/words/instructions.hpp"

namespace vedette {
namespace {

Section each_turn(const Battlefield& field, const solo::Habit& habit) {
  const BattleSide side = field.solo->side;
  const Feature* goal = solo::goal_of(field, {}, side);
  const std::string aim = solo_words("aims", word(solo::aim_of(field, side)),
                                     {goal != nullptr ? Fact("goal", piece_in_a_sentence(field, *goal)) : Fact()});
  const std::string fire = habit.volleys > 0 ? fmt::format(", after {} at close range if it has firearms or bows",
                                                           counted(habit.volleys, "volley"))
                                             : "";
  return {"Each turn, each group does the first of these that it can",
          {{"1", "If something has befallen it, roll below, and do as that says."},
           {"2", "If it is hand to hand, it fights on."},
           {"3", field.solo->has_blinds
                     ? "If it has been spotted, it does its job, which the app or the key to the blinds will tell you. "
                       "A blind that is within a charge of your troops is turned over first."
                     : "It does its job, as the key gives it."},
           {"4", field.solo->base > 0
                     ? "If it is attacking, it shoots if it can, or else closes with an enemy within its move."
                     : fmt::format("If it is attacking, it charges an enemy within {}{}.",
                                   moves_text(field, habit.charge), fire)},
           {"5", fmt::format("Otherwise it {}.", aim)}}};
}

Section lengths(const Battlefield& field, const solo::Habit& habit, const solo::Rules& rules) {
  if (field.solo->base > 0)
    return {"Moves and ranges", {{.text = "All are as HOTT gives them. Shooters and magicians do not charge."}}};
  Section section{
      fmt::format("A move is {}", length_text(field, field.solo->move)),
      {{"In a turn", fmt::format("{} go {}, mounted troops {}, and guns {}.",
                                 field.solo->has_blinds ? "Foot and blinds" : "Foot", moves_text(field, habit.pace),
                                 moves_text(field, rules.mounted_pace), moves_text(field, rules.gun_pace))},
       {"Shooting", fmt::format("{} at up to {}, and guns at up to {}.",
                                habit.all_shoot ? "All but heavy horse shoot" : "Only light infantry shoot",
                                moves_text(field, habit.range), moves_text(field, rules.gun_range))}}};
  if (field.solo->has_blinds)
    section.lines.push_back(
        {"Spotting", fmt::format("If your rules do not say: within {} in the open, or {} in cover. A blind "
                                 "that would shoot or charge is spotted too.",
                                 moves_text(field, rules.seen_in_the_open), moves_text(field, rules.seen_in_cover))});
  return section;
}

Section breaking_off(const Battlefield& field, const BattleRules& rules) {
  const auto limit = [&](Temperament temper) { return solo::breaks_off_at(field, field.solo->side, temper, rules); };
  if (field.scoring == Scoring::elements) return {"Breaking off", {{.text = "It fights until an army breaks."}}};
  if (!limit(Temperament::steady))
    return {"Breaking off", {{.text = "It has nowhere to go, and never flees or breaks off."}}};
  return {"Breaking off",
          {{.text = fmt::format(
                "The whole force withdraws when it has done its task by some means other than holding the ground, or "
                "has lost "
                "{}% of its points under a cautious leader, {}% under a steady one, or {}% under a bold one.",
                figure(*limit(Temperament::cautious)), figure(*limit(Temperament::steady)),
                figure(*limit(Temperament::bold)))}}};
}

}  // namespace

ReactionCard reaction_card(const Battlefield& field, const BattleRules& rules) {
  if (!field.solo) refuse("the app plays neither side in this battle, so there is no card of its reactions");
  if (fantasygrid::board_of(field) != nullptr)
    refuse("on a board the app plays by the board's own rules, so it has no card");
  const solo::Habit& habit = rules.solo->habit(field.solo->habit);
  Listing table{"Reactions: roll a d6, for the worst that has befallen the group",
                {"", "1", "2", "3", "4", "5", "6 or more"}};
  std::set<solo::Reaction> used{solo::Reaction::fall_back, solo::Reaction::flee};
  for (const auto& [mishap, row] : habit.reactions) {
    auto& cells = table.rows.emplace_back(Listing::Row{{solo_words("mishaps", word(mishap))}}).cells;
    for (const solo::Reaction reaction : row) cells.emplace_back(solo_words("reactions", word(reaction)));
    used.insert(row.begin(), row.end());
  }
  used.erase(solo::Reaction::carry_on);
  const Section modifiers{"Add to the roll",
                          {{"+1", "It is in cover."},
                           {"+1", "The commander is with it."},
                           {"−1", "For each third of it that is lost."},
                           {"−1", "It has lost its leader in an earlier turn."},
                           {"Under 1", "It falls back; or if it has lost half, it flees."}}};
  const Section meanings{"What each means", mapped(used, [](solo::Reaction each) {
                           return Line{solo_words("reactions", word(each)), solo_words("meanings", word(each))};
                         })};
  return {{"How the enemy fights", fmt::format("{}: {}", field.forces[field.solo->side].name, habit.name)},
          {{"", {{.text = habit.says, .note = "The card says what they try. Your own rules say what comes of it."}}},
           each_turn(field, habit),
           lengths(field, habit, *rules.solo)},
          table,
          {modifiers, meanings, breaking_off(field, rules)}};
}

}  // namespace vedette
