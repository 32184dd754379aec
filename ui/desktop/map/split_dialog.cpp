#include "base/text/prose.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/desktop/map/figures_form.hpp"

namespace vedette::desktop {
namespace {

std::string unused_name(const View& view, const std::string& stem) {
  std::string name = stem;
  for (int copy = 2; find_by(view.armies, &Army::name, name) != nullptr; ++copy)
    name = fmt::format("{} {}", stem, copy);
  return name;
}

// Somewhere to start from: an eighth of its largest unit.
FiguresForm::Figures small_party_of(const Army& army) {
  const Unit& largest = *std::ranges::max_element(army.units, {}, &Unit::figures);
  return {{largest.id, largest.figures / 8}};
}

std::string split_text(const Seat& seat, Army army, const FiguresForm::Figures& figures) {
  if (figures.empty()) return "Say how many of each unit go.";
  const Army part = seat.draw_from(army, figures);
  return fmt::format("{} under {}; {} stay.", seat.view().counted_in(part, part.figures()), part.commander.name,
                     army.figures());
}

}  // namespace

void open_split_dialog(wxWindow* parent, Desk& desk, const Army& army, const std::string& purpose,
                       const std::function<void(const ArmyId&)>& formed) {
  auto* dialog = new CommandDialog(parent, "Split " + army.name, 470);
  if (!purpose.empty()) dialog->add_advice("The garrison itself stays at its post. Choose the men who go out.");
  auto* form = new FiguresForm(dialog, army, purpose.empty() ? FiguresForm::Figures{} : small_party_of(army));
  form->edited = [=, &desk] { dialog->tell([&] { return split_text(desk.seat(), army, form->figures()); }); };
  dialog->add(form);
  wxTextCtrl* name =
      make_entry(dialog, "army-name", unused_name(desk.view(), purpose.empty() ? army.name : purpose), 200);
  dialog->add(form_of({{"The new army's name", name}}));
  form->edited();
  dialog->open("Split", [=, &desk, id = army.id] {
    const auto before = mapped(desk.view().armies, &Army::id);
    desk.submit_together({Split{id, form->figures(), utf8(name->GetValue())}});
    const auto parts = filtered(desk.view().armies,
                                [&](const ArmyView& each) { return desk.may_order(each) && !has(before, each.id); });
    if (!parts.empty()) formed(parts.front().id);
  });
}

}  // namespace vedette::desktop
