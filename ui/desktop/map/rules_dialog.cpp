#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/reports/affairs_report.hpp"

namespace vedette::desktop {
namespace {

std::string scoring_label(Scoring scoring) {
  switch (scoring) {
    case Scoring::printed: return "Printed: GLORY's points and levels";
    case Scoring::scaled: return "Scaled to the size of the action";
    case Scoring::missions: return "Missions alone, with no points";
    case Scoring::elements: break;
  }
  return "Elements, as in HOTT";
}

}  // namespace

void open_rules_dialog(wxWindow* parent, Desk& desk) {
  const Settings was = desk.view().settings;
  auto* dialog = new CommandDialog(parent, "Rules in force", 460);
  const auto add_switch = [&](const char* name, const char* label, bool on, const char* meaning) {
    wxCheckBox* check = make_check(dialog, name, label, on);
    dialog->add(
        down({{check}, {make_text(dialog, meaning, Style::small_print, 430), wxSizerFlags().Border(wxLEFT, dip(26))}}));
    return check;
  };
  wxCheckBox* fog = add_switch("fog", "Fog of war", was.fog, "Each side sees only what its troops do.");
  wxCheckBox* supply = add_switch("supply", "Supply", was.supply, "Armies that are cut off dwindle.");
  wxCheckBox* recovery =
      add_switch("recovery", "Recovery", was.recovery, "The wounded come back, and replacements are raised.");
  wxCheckBox* couriers =
      add_switch("couriers", "Couriers", was.couriers,
                 "A player knows only what has reached him, and his letters and orders go by rider.");
  auto* parts = new wxGridSizer(2, dip(2), dip(8));
  std::map<StoryPart, wxCheckBox*> story;
  for (const std::string& name : all_words<StoryPart>()) {
    const auto part = stored_word<StoryPart>(name);
    parts->Add(story[part] = make_check(dialog, "story-" + name, story_part_name(part), was.story.contains(part)));
  }
  dialog->add(parts);
  dialog->add_advice("The parts of the story. What needs deciding comes as a card, and the rest looks after itself.");
  wxChoice* scoring = make_choice(
      dialog, "scoring",
      mapped(all_words<Scoring>(), [](const std::string& each) { return scoring_label(*find_word<Scoring>(each)); }),
      static_cast<int>(was.scoring));
  wxSpinCtrl* cap = make_number(dialog, "figure-cap", 0, std::max(100'000, was.figure_cap), was.figure_cap);
  dialog->add(form_of({{"Scoring", scoring}, {"Figure cap", cap}}));
  dialog->add_advice(
      "The most figures that a side may put on the table, or 0 for no limit. Larger armies are scaled down.");
  if (was.story.empty()) {
    dialog->add(make_button(dialog, "usual-rules", "Choose what a new campaign has", [=] {
      for (const StoryPart part : usual_story()) story.at(part)->SetValue(true);
      if (was.scoring == Scoring::printed) scoring->SetSelection(static_cast<int>(Scoring::scaled));
    }));
  }
  dialog->open("OK", [=, &desk] {
    ChangeSwitches command{fog->GetValue(), supply->GetValue(), recovery->GetValue(), cap->GetValue()};
    command.couriers = couriers->GetValue();
    if (const auto chosen = static_cast<Scoring>(scoring->GetSelection()); chosen != was.scoring)
      command.scoring = chosen;
    for (const auto& [part, check] : story) {
      if (check->GetValue() != was.story.contains(part)) command.story[part] = check->GetValue();
    }
    if (!command.story.empty() || command.fog != was.fog || command.supply != was.supply ||
        command.recovery != was.recovery || command.figure_cap != was.figure_cap || command.scoring ||
        command.couriers != was.couriers)
      desk.submit_together({command});
  });
}

}  // namespace vedette::desktop
