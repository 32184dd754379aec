#include "ui/desktop/start/quick_battle_panel.hpp"

#include <wx/statline.h>

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/play/methods.hpp"
#include "saves/library.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/desktop/start/forces_dialog.hpp"
#include "ui/desktop/start/seed_entry.hpp"
#include "ui/desktop/start/theatre_panel.hpp"
#include "ui/desktop/table/opponent_options.hpp"
#include "ui/desktop/table/table_options.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::desktop {
namespace {

struct LengthUnit {
  const char* name;
  const char* mark;
  double inches;
};
constexpr std::array length_units{LengthUnit{"feet", "ft", 12}, LengthUnit{"inches", "in", 1},
                                  LengthUnit{"centimetres", "cm", 1 / 2.54}};

// The first in which both sides are round numbers; or else, or if the user prefers it, the last.
int unit_for(TableSize size) {
  if (centimetres_wanted.is_on()) return count_of(length_units) - 1;
  const auto suits = [&](const LengthUnit& unit) {
    const auto is_round = [&](double inches) { return std::abs(std::remainder(inches / unit.inches, 0.5)) < 0.01; };
    return is_round(size.width) && is_round(size.depth);
  };
  return static_cast<int>(std::find_if(length_units.begin(), length_units.end() - 1, suits) - length_units.begin());
}

}  // namespace

QuickBattlePanel::QuickBattlePanel(wxWindow* parent, Desk& desk)
    : wxPanel(parent),
      desk_(desk),
      rules_(load_rules()),
      encounter_(last_quick_battle().value_or(
          Encounter{.objectives = true, .scoring = Scoring::scaled, .forces = usual_forces(methods().front().id)})),
      form_(new wxScrolledWindow(this)),
      table_(new TableView(this, "quick-preview")) {
  if (find_by(methods(), &Method::id, encounter_.method) == nullptr) encounter_.method = methods().front().id;
  form_->SetScrollRate(0, dip(16));
  form_->SetMinSize({FromDIP(start_column_width), 1});
  form_->SetSizer(new wxBoxSizer(wxVERTICAL));
  wxSizer* ways_on =
      row_of({with_tip(emphasised(make_button(this, "quick-battle", "Use this table", [this] { start(true); })),
                       "Gives you its scenario, and the plan to print"),
              make_button(this, "quick-another", "Roll another", [this] { roll_again(); }),
              with_tip(make_button(this, "quick-by-steps", "Set up by hand", [this] { start(false); }),
                       "Play the method's set-up step by step, with real dice if you like")});
  SetSizer(across({{form_, filling().Border(wxLEFT | wxRIGHT, dip(4))},
                   {new wxStaticLine(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxLI_VERTICAL)},
                   {down({{table_, filling(1).ReserveSpaceEvenIfHidden()}, {ways_on, filling().Border(wxALL, dip(8))}}),
                    filling(1)}}));
  build();
}

void QuickBattlePanel::change(const std::function<void()>& edit) {
  desk_.attempt([&] {
    const Encounter before = encounter_;
    edit();
    if (encounter_.method != before.method) {
      // Only MWAN is usually played with GLORY's missions.
      encounter_.objectives = encounter_.method == methods().front().id;
      if (encounter_.forces == usual_forces(before.method)) encounter_.forces = usual_forces(encounter_.method);
    }
    const TableSize usual = usual_table(encounter_, rules_->battle);
    encounter_.table = usual == usual_table(before, rules_->battle) ? typed_table() : usual;
  });
  CallAfter([this] { build(); });
}

void QuickBattlePanel::build() {
  const std::string seed = seed_ != nullptr ? utf8(seed_->GetValue()) : "";
  wxSizer* column = form_->GetSizer();
  column->Clear(true);
  column->Add(make_main_choices(), stacked());
  column->Add(make_forces_row(), stacked());
  column->Add(make_scenery_row(form_, desk_, encounter_.scenery,
                               [this](const auto& scenery) { change([&] { encounter_.scenery = scenery; }); }),
              stacked());
  column->Add(make_check(form_, "quick-more", "Show every choice", all_choices_wanted_,
                         [this](bool ticked) { change([&] { all_choices_wanted_ = ticked; }); }),
              stacked());
  column->Add(make_rarer_choices(seed), filling())->Show(all_choices_wanted_);
  form_->FitInside();
  preview();
}

wxSizer* QuickBattlePanel::make_main_choices() {
  wxFlexGridSizer* grid = form_grid();
  add_field(grid, "Method",
            make_choice(form_, "quick-method", mapped(methods(), &Method::name),
                        static_cast<int>(&method_named(encounter_.method) - methods().data()),
                        [this](int index) { change([&] { encounter_.method = methods().at(index).id; }); }));
  add_method_options(grid, form_, encounter_, [this](const std::string& key, const std::string& value) {
    change([&] { agree_option(encounter_, key, value); });
  });
  grid->Add(make_text(form_, "Table"), wxSizerFlags().CentreVertical());
  grid->Add(make_size_row(), wxSizerFlags().Expand());
  add_field(grid, "Landscape", make_landscape_choice());
  add_opponent_options(grid, form_, encounter_, std::nullopt, rules_->battle, [this](const ChooseOpponent& choice) {
    change([&] { encounter_.solo = with_choices(encounter_.solo, choice); });
  });
  return grid;
}

wxSizer* QuickBattlePanel::make_forces_row() {
  const auto edit = [this] {
    if (const auto edited = edit_forces(this, encounter_.forces, encounter_.method))
      change([&] { encounter_.forces = *edited; });
  };
  return across({{strengths_ = make_text(form_, ""), centred(1)},
                 {make_button(form_, "quick-forces", "Forces…", edit), centred()}});
}

wxSizer* QuickBattlePanel::make_rarer_choices(const std::string& seed) {
  const Method& method = method_named(encounter_.method);
  wxFlexGridSizer* grid = form_grid();
  const auto add_choice = [&]<Worded Enum>(const std::string& label, const std::string& name, Enum& value,
                                           const std::vector<std::string>& labels) {
    add_field(grid, label, make_choice(form_, name, labels, static_cast<int>(value), [this, &value](int index) {
                change([&] { value = static_cast<Enum>(index); });
              }));
  };
  if (encounter_.objectives || method.id == "glory") {
    add_choice("Region", "quick-region", encounter_.region,
               mapped(rules_->battle.glory->regions,
                      [](const auto& region) { return word(region.first) + ": " + region.second.name; }));
    add_choice("Season", "quick-season", encounter_.season, mapped(all_words<Season>(), titled));
  }
  if (!method.in_elements)
    add_choice("Victory", "quick-scoring", encounter_.scoring,
               {"Points, as printed", "Points, scaled to the forces", "Missions alone"});
  seed_ = make_seed_entry(form_, "quick-seed", seed);
  seed_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { preview(); });
  add_field(grid, "Seed", seed_);

  wxSizer* choices = down({{grid, stacked()}});
  const auto add_switch = [&](const std::string& name, const std::string& label, bool& value) {
    choices->Add(
        make_check(form_, name, label, value, [this, &value](bool ticked) { change([&] { value = ticked; }); }),
        stacked());
  };
  if (method.id != "glory") add_switch("quick-objectives", "Add GLORY's weather and missions", encounter_.objectives);
  if (method.id == "mwan") add_switch("quick-mountains", "Mountainous country", encounter_.mountains);
  return choices;
}

wxChoice* QuickBattlePanel::make_landscape_choice() {
  auto all = mapped(rules_->battle.landscapes->all, [](const Landscape& each) { return &each; });
  std::ranges::sort(all, {}, &Landscape::name);
  std::vector<std::string> names = mapped(all, [](const Landscape* each) { return each->name; });
  names.insert(names.begin(), "Whichever suits");
  const auto picked = std::ranges::find(all, encounter_.landscape, &Landscape::id);
  return make_choice(form_, "quick-landscape", names,
                     picked != all.end() ? static_cast<int>(picked - all.begin()) + 1 : 0, [this, all](int index) {
                       change([&] {
                         encounter_.landscape = index == 0 ? "" : all.at(index - 1)->id;
                         if (index > 0) encounter_.region = all.at(index - 1)->column;
                       });
                     });
}

wxSizer* QuickBattlePanel::make_size_row() {
  const TableSize size = encounter_.table;
  const int chosen = unit_shown_ = unit_for(size);
  const auto in_units = [&](double inches) {
    return figure(std::round(10 * inches / length_units.at(chosen).inches) / 10);
  };
  width_ = make_entry(form_, "quick-width", in_units(size.width), 52);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(width_, centred());
  row->Add(make_text(form_, " × "), wxSizerFlags().Centre());
  depth_ = make_entry(form_, "quick-depth", in_units(size.depth), 52);
  row->Add(depth_, centred());
  unit_ = make_choice(form_, "quick-unit",
                      mapped(length_units, [](const LengthUnit& unit) { return std::string(unit.name); }), chosen);
  row->Add(unit_, wxSizerFlags(1).Border(wxLEFT, dip(6)));
  for (wxTextCtrl* length : {width_, depth_})
    length->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { preview(); });
  unit_->Bind(wxEVT_CHOICE, [this](wxCommandEvent& /*unused*/) { preview(); });
  return row;
}

TableSize QuickBattlePanel::typed_table() const {
  // What is shown is rounded, so a size that has not been retyped stays exact.
  if (!width_->IsModified() && !depth_->IsModified() && unit_->GetSelection() == unit_shown_) return encounter_.table;
  return parse_table_size(fmt::format("{}x{}{}", trimmed(utf8(width_->GetValue())), trimmed(utf8(depth_->GetValue())),
                                      length_units.at(unit_->GetSelection()).mark));
}

Theatre QuickBattlePanel::chosen(bool laid_out) const {
  Encounter encounter = encounter_;
  encounter.table = typed_table();
  encounter.seed = seed_in(*seed_, rolled_);
  return Theatre::single_battle(encounter, rules_, "Quick battle",
                                laid_out ? std::optional(std::vector<GivenRoll>{}) : std::nullopt);
}

void QuickBattlePanel::preview() {
  try {
    const Theatre theatre = chosen(true);
    const auto strength = [&](BattleSide role) {
      const Force& force = theatre.battle().field->forces[role];
      return force.name + ": " + strength_text(force);
    };
    set_text(strengths_, joined(mapped(both_sides, strength), "\n"), 235);
    form_->Layout();
    table_->show(measured_in(chosen_measure(), theatre.battle_in_sight()).field.value());
    table_->Show();
  } catch (const Refusal&) {
    // A size may be half typed. Starting says what is wrong with it.
    table_->Hide();
  }
}

void QuickBattlePanel::roll_again() {
  rolled_ = fresh_seed();
  seed_->ChangeValue("");
  preview();
}

void QuickBattlePanel::start(bool laid_out) {
  desk_.attempt([&] {
    const Theatre theatre = chosen(laid_out);
    encounter_.table = typed_table();
    remember_quick_battle(encounter_);
    desk_.start(theatre);
    roll_again();
  });
}

}  // namespace vedette::desktop
