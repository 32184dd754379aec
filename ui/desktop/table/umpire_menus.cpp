#include "ui/desktop/table/umpire_menus.hpp"

#include "battle/briefing/rulings.hpp"
#include "ui/desktop/controls/action.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::desktop {

bool can_rule_on(const Battle& battle, const std::string& line, const BattleRules& rules) {
  return !ruling_options(line, battle.encounter.forces, rules).empty();
}

void offer_rulings(wxWindow* parent, Desk& desk, const Battle& battle, const std::string& line) {
  const BriefingLine& current = *find_by(battle.field->briefing.lines, &BriefingLine::key, line);
  std::vector<Action> actions;
  const auto add = [&](const std::string& label, const Command& command) {
    actions.push_back({label, [&desk, command] { desk.submit(command); }});
  };
  if (!current.roll.empty()) add("Roll again", RerollLine{battle.id, line});
  if (battle.encounter.rulings.contains(line)) {
    add("Unlock", RuleLine{battle.id, line});
  } else {
    add("Lock as it is", RuleLine{battle.id, line, current.choice});
  }
  actions.emplace_back();
  for (const Option& option : ruling_options(line, battle.encounter.forces, desk.battle_rules())) {
    if (option.id != current.choice) add(option.label, RuleLine{battle.id, line, option.id});
  }
  pop_up(parent, actions);
}

void ask_for_real_dice(wxWindow* parent, Desk& desk, const Battle& battle, int roll) {
  const Line line = rolls_section(battle).lines.at(static_cast<std::size_t>(roll - 1));
  const std::string text = fmt::format("{}\nIt was {}.\n\nWhat do the real dice show?", line.text, line.note);
  const std::string typed = utf8(wxGetTextFromUser(wxControl::EscapeMnemonics(wx_text(text)), "Real dice", "", parent));
  if (!typed.empty()) desk.attempt([&] { desk.submit(RetypeRoll{battle.id, roll, parse_faces(typed)}); });
}

}  // namespace vedette::desktop
