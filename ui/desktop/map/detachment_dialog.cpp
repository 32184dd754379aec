#include "base/text/prose.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/desktop/map/figures_form.hpp"
#include "ui/reports/tour_report.hpp"

namespace vedette::desktop {
namespace {

std::vector<Man> fit_men_of(const Army& army) {
  std::vector<Man> men;
  for (const Unit& unit : army.units)
    std::ranges::copy_if(unit.men, std::back_inserter(men), [](const Man& man) { return man.health == Health::fit; });
  std::ranges::stable_sort(men, {}, &Man::rank);
  return men;
}

std::string service_text(const Man& man) {
  std::string text = man.title();
  if (man.actions > 0) text += ", " + counted(man.actions, "action");
  if (man.mentions > 0) text += ", " + counted(man.mentions, "mention");
  return text;
}

std::string detachment_text(const Desk& desk, const Battle& battle, Army garrison, const SendDetachment& choice) {
  const Tour& tour = tour_numbered(desk.view(), battle.tour);
  const Army party = desk.seat().draw_from(garrison, choice.figures, choice.men);
  return fmt::format("{} under {}, worth {}. That leaves {} fit in the fort, and {}.",
                     counted(party.figures(), "man", "men"), party.commander.name, counted(party.worth(), "point"),
                     garrison.figures(),
                     fort_risk_text(desk.view(), tour, garrison.worth() - desk.view().army(tour.garrison)->worth()));
}

wxSizer* titled_column(const std::string& title, wxWindow* content) {
  return down({{make_text(content->GetParent(), title, Style::strong), wxSizerFlags().Border(wxBOTTOM, dip(6))},
               {content, filling(1)}});
}

}  // namespace

void open_detachment_dialog(wxWindow* parent, Desk& desk, BattleId id) {
  const Battle battle = desk.seat().battle(id);
  const Army garrison = desk.seat().garrison_for(id);
  const std::vector<Man> men = fit_men_of(garrison);
  FiguresForm::Figures sent;
  for (const Unit& unit : desk.view().army(battle.armies[glory::colonial].front())->units) sent[unit.id] = unit.figures;

  auto* dialog =
      new CommandDialog(parent, fmt::format("{} at {}", battle.incident, desk.view().name_of(battle.region)), 800);
  const Line enemy = incident_lines(desk.view(), battle).reported;
  dialog->add(make_text(dialog, fmt::format("{} are reported: {}.", enemy.text, enemy.note), Style::plain, 800));
  dialog->add_advice("Those who go are away for the rest of the month, and a weak fort invites attack.");
  auto* form = new FiguresForm(dialog, garrison, sent);
  wxCheckListBox* named = make_check_list(dialog, "named-men", mapped(men, service_text), {320, 260});
  wxSizer* row = across({{titled_column("So many of each unit", form)}});
  if (!men.empty()) row->Add(titled_column("And these men besides", named), wxSizerFlags(1).Border(wxLEFT, dip(16)));
  named->Show(!men.empty());
  dialog->add(row);

  const auto choice = [=] {
    return SendDetachment{id, form->figures(), mapped(ticked_in(*named), [&](int index) { return men[index].name; })};
  };
  form->edited = [=, &desk] { dialog->tell([&] { return detachment_text(desk, battle, garrison, choice()); }); };
  named->Bind(wxEVT_CHECKLISTBOX, [form](wxCommandEvent& /*unused*/) { form->edited(); });
  form->edited();
  dialog->open("These will go", [choice, &desk] { desk.submit_together({choice()}); });
}

}  // namespace vedette::desktop
