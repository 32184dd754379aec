#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"
#include "ui/reports/umpire_report.hpp"

namespace vedette::desktop {

void open_scenario_dialog(wxWindow* parent, Desk& desk, BattleId id) {
  constexpr int column_width = 470;
  const Seat& umpire = desk.umpire();
  const Battle battle = umpire.battle(id);
  const auto parts = scenario_as_it_reads(umpire.view(), battle, backdrop_of(umpire, battle));
  auto* dialog = new CommandDialog(parent, "Write the scenario", 2 * column_width);
  dialog->add_advice(
      "Write over the draft. Whatever you leave as it is, or clear, stays Vedette's, and follows the table as that "
      "changes.");
  wxSizer* for_all = down({});
  wxSizer* for_each_side = down({});
  std::vector<wxTextCtrl*> entries;
  for (const Property& part : parts) {
    const std::string name = "scenario-" + part.key;
    const bool is_a_sides = part.key.find('.') != std::string::npos;
    wxSizer* column = is_a_sides ? for_each_side : for_all;
    column->Add(make_text(dialog, part.label, Style::strong), wxSizerFlags().Border(wxTOP, dip(6)));
    const bool is_long = part.sort == Property::Sort::paragraph;
    entries.push_back(is_long ? make_text_area(dialog, name, part.value, {column_width, 84})
                              : make_entry(dialog, name, part.value, column_width));
    column->Add(entries.back(), filling(part.key == "story" ? 1 : 0));
  }
  dialog->add(across({{for_all, filling(1).Border(wxRIGHT, dip(12))}, {for_each_side, filling(1)}}));
  entries.front()->SetFocus();
  dialog->open("Save", [=, &desk] {
    WriteScenario edit;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const std::string typed = utf8(entries[i]->GetValue());
      if (typed != parts[i].value) edit.values.emplace_back(parts[i].key, trimmed(typed) == parts[i].hint ? "" : typed);
    }
    if (!edit.values.empty()) desk.submit_from(desk.umpire(), {as_command(id, {edit})});
  });
}

}  // namespace vedette::desktop
