// The tally's column for one side: each of its armies, with its units' losses and its leaders' fates.
#include "base/text/prose.hpp"
#include "ui/desktop/table/tally_form.hpp"

namespace vedette::desktop {
namespace {

// What is known of how the figures were lost never adds up to more than the total.
Losses with_total(Losses losses, int total) {
  for (int* part : {&losses.killed, &losses.wounded, &losses.captured}) {
    *part = std::min(*part, total);
    total -= *part;
  }
  losses.unsorted = total;
  return losses;
}

}  // namespace

void TallyForm::set_total(const std::string& unit, int total) {
  tally_.losses[unit] = with_total(tally_.losses_of(unit), total);
}

// Among elements a general and his element are lost together.
void TallyForm::set_fate(BattleSide role, const std::string& leader, std::optional<Fate> fate) {
  tally_.set_fate(*field_, role, leader, fate);
  if (field_->scoring != Scoring::elements || fate.value_or(Fate::unhurt) == Fate::unhurt) return;
  for (const Contingent& army : field_->forces[role].contingents) {
    const bool is_fielded = find_by(field_->forces[role].units, &Troops::id, army.commander_with) != nullptr;
    if (is_fielded && !army.leaders.empty() && army.leaders.front() == leader)
      set_total(army.commander_with, std::max(1, tally_.losses_of(army.commander_with).total()));
  }
}

std::vector<wxWindow*> TallyForm::add_unit(wxSizer* column, const Troops& unit, bool has_the_general) {
  const std::string id = unit.id;
  std::vector<wxWindow*> controls{
      add_row(column, unit.name + (has_the_general ? " (general)" : ""),
              make_count(
                  "lost-" + id, unit.figures, [this, id] { return tally_.losses_of(id).total(); },
                  [this, id](int total) { set_total(id, total); }),
              figure(unit.figures))};
  if (!in_detail_ || field_->scoring == Scoring::elements) return controls;
  wxSizer* row = across({Placed::stretch()});
  for (const auto& [how, part] :
       {std::pair{"killed", &Losses::killed}, {"wounded", &Losses::wounded}, {"captured", &Losses::captured}}) {
    wxWindow* count = make_count(
        fmt::format("{}-{}", how, id), unit.figures, [this, id, member = part] { return tally_.losses_of(id).*member; },
        [this, id, member = part, most = unit.figures](int figures) {
          Losses& losses = tally_.losses[id];
          const int total = losses.total();
          losses.*member = figures;
          losses.unsorted = 0;
          losses = with_total(losses, std::clamp(losses.total(), total, most));
        });
    // No wider than they need be, so that the two sides' boxes do not read as one row.
    count->SetMinSize({std::min(count->GetMinSize().x, count->GetBestSize().x), -1});
    row->Add(with_tip(count, capitalised(std::string(how))), filling().Border(wxTOP, dip(1)));
    controls.push_back(count);
  }
  column->Add(row, filling().Border(wxLEFT | wxRIGHT | wxBOTTOM, dip(6)));
  return controls;
}

// Null if his fate is not asked for here.
wxWindow* TallyForm::add_leader(wxSizer* column, BattleSide role, const std::string& leader) {
  const auto leaders = field_->forces[role].leaders();
  const auto rank = std::ranges::find(leaders, leader) - leaders.begin();
  const auto fate = [this, role, leader] { return tally_.fate_of(*field_, role, leader); };
  if (rank == 0 && field_->scoring == Scoring::elements) {
    const auto fallen = [this, role] { return fallen_bodyguard(field_->forces[role], tally_); };
    const auto write = [this, role, leader, fallen](bool ticked) {
      set_fate(role, leader, ticked ? std::optional(Fate::killed) : std::nullopt);
      if (!ticked && fallen() != nullptr) set_total(fallen()->id, fallen()->figures - 1);
    };
    const auto read = [fate, fallen] { return fate().value_or(Fate::unhurt) != Fate::unhurt || fallen() != nullptr; };
    return add_row(column, "", make_tick("general-" + word(role), "General lost: " + leader, read, write));
  }
  if (!at_the_end_ || desk_.view().settings.one_off) return nullptr;
  std::vector<std::string> fates{"By dice"};
  std::ranges::transform(all_words<Fate>(), std::back_inserter(fates), capitalised);
  wxWindow* pick = make_pick(
      rank == 0 ? "fate-" + word(role) : fmt::format("fate-{}-{}", word(role), rank), fates,
      [fate] { return fate() ? static_cast<int>(*fate()) + 1 : 0; },
      [this, role, leader](int index) {
        set_fate(role, leader, index == 0 ? std::nullopt : std::optional(static_cast<Fate>(index - 1)));
      });
  pick->SetMinSize({FromDIP(100), -1});
  return add_row(column, capitalised(leader), pick);
}

wxSizer* TallyForm::make_losses(BattleSide role) {
  wxSizer* column = down({});
  const Force& force = field_->forces[role];
  const bool in_elements = field_->scoring == Scoring::elements;
  add_title(column, fmt::format("{} lost: {}", in_elements ? "Elements" : titled(word(force.counting)), force.name));
  if (in_detail_ && !in_elements)
    column->Add(make_text(this, "Under each: killed, wounded, captured", Style::faint, 0),
                wxSizerFlags().Border(wxLEFT, dip(6)));
  for (std::size_t index = 0; index < force.contingents.size(); ++index) {
    const Contingent& army = force.contingents[index];
    const auto units = filtered(force.units, [&](const Troops& unit) { return &force.contingent_of(unit) == &army; });
    if (force.contingents.size() > 1 && !army.name.empty())
      add_title(column, army.arrives > 0 ? fmt::format("Turn {}: {}", army.arrives, army.name) : army.name);
    std::vector<wxWindow*> controls;
    for (const Troops& unit : units) {
      const bool has_the_general = in_elements && index == 0 && unit.id == army.commander_with;
      std::ranges::copy(add_unit(column, unit, has_the_general), std::back_inserter(controls));
    }
    for (const std::string& leader : army.leaders) {
      if (wxWindow* control = add_leader(column, role, leader)) controls.push_back(control);
    }
    if (army.arrives == 0) continue;
    on_filling([this, role, index, controls] {
      const Force& own = field_->forces[role];
      const Contingent& late = own.contingents.at(index);
      const std::string obstacle = unless(tally_.turns == 0 || has_come_on(own, late, tally_),
                                          fmt::format("it does not come on until turn {}", late.arrives));
      for (wxWindow* control : controls) offer(control, obstacle);
    });
  }
  return column;
}

}  // namespace vedette::desktop
