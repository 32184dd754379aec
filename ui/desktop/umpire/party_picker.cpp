#include "ui/desktop/umpire/party_picker.hpp"

#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/map/figures_form.hpp"

namespace vedette::desktop {

PartyPicker::PartyPicker(wxWindow* parent, const std::string& name, const Seat& umpire,
                         const std::vector<SideId>& sides)
    : wxPanel(parent) {
  const View& view = umpire.view();
  std::set<ArmyId> engaged;
  for (const BattleSummary& open :
       filtered(view.battles, [](const BattleSummary& each) { return each.state != BattleState::done; })) {
    const Battle battle = umpire.battle(open.id);
    for (const BattleSide role : both_sides) engaged.insert(battle.armies[role].begin(), battle.armies[role].end());
  }
  for (const ArmyView& army : view.armies) {
    const auto is_its_friend = [&](const SideId& side) { return view.side(side)->is_friend_of(*view.side(army.side)); };
    if (!army.detached && army.figures() > 0 && !engaged.contains(army.id) &&
        (sides.empty() || std::ranges::any_of(sides, is_its_friend)))
      armies_.push_back(army);
  }
  std::ranges::sort(armies_, {}, [](const Army& army) { return std::tie(army.side, army.name); });
  auto labels = mapped(armies_, [&](const Army& army) {
    return fmt::format("{} ({}), {} at {}", army.name, view.side(army.side)->name,
                       view.counted_in(army, army.figures()), view.name_of(army.region));
  });
  labels.insert(labels.begin(), "None");
  choice_ = make_choice(this, name, labels, 0, [this](int) {
    figures_.clear();
    show_part();
    if (changed) changed();
  });
  choice_->SetMinSize({FromDIP(400), -1});
  part_ = make_button(this, name + "-part", "All of it…", [this] { ask_for_a_part(); });
  part_->SetMinSize({FromDIP(130), -1});
  SetSizer(across({{choice_, filling(1).Border(wxRIGHT, dip(6))}, {part_}}));
  show_part();
}

const Army* PartyPicker::army() const {
  return choice_->GetSelection() > 0 ? &armies_.at(choice_->GetSelection() - 1) : nullptr;
}

std::optional<Party> PartyPicker::party() const {
  return army() != nullptr ? std::optional(Party{army()->id, figures_}) : std::nullopt;
}

void PartyPicker::show_part() {
  const int count = sum_of(figures_, [](const auto& each) { return each.second; });
  part_->SetLabel(wx_text(count > 0 ? fmt::format("{} of {}…", count, army()->figures()) : "All of it…"));
  offer(part_, unless(army() != nullptr, "first choose an army"), "Send only a part of it");
}

void PartyPicker::ask_for_a_part() {
  auto* dialog = new CommandDialog(this, "A part of " + army()->name, 470);
  dialog->add_advice("Say how many of each unit go. With none chosen, the whole army does.");
  auto* form = new FiguresForm(dialog, *army(), figures_);
  dialog->add(form);
  dialog->open("OK", [this, form] {
    figures_ = form->figures();
    show_part();
  });
}

}  // namespace vedette::desktop
