#include "ui/desktop/start/quick_battle_panel.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "battle/briefing/fielding.hpp"
#include "battle/play/methods.hpp"
#include "saves/library.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/desktop/start/forces_dialog.hpp"
#include "ui/desktop/start/seed_entry.hpp"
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

template <Worded Enum>
wxChoice* choice_of(wxWindow* parent, const std::string& name, Enum& value, const std::vector<std::string>& labels) {
  return make_choice(parent, name, labels, static_cast<int>(value),
                     [&value](int index) { value = static_cast<Enum>(index); });
}

}  // namespace

QuickBattlePanel::QuickBattlePanel(wxWindow* parent, Desk& desk)
    : wxScrolledWindow(parent),
      desk_(desk),
      rules_(load_rules()),
      encounter_(
          last_quick_battle().value_or(Encounter{.objectives = true, .forces = usual_forces(methods().front().id)})) {
  if (find_by(methods(), &Method::id, encounter_.method) == nullptr) encounter_.method = methods().front().id;
  SetScrollRate(0, dip(16));
  SetSizer(new wxBoxSizer(wxVERTICAL));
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
  wxSizer* column = GetSizer();
  column->Clear(true);
  const Method& method = method_named(encounter_.method);
  const auto regions = mapped(rules_->battle.glory->regions,
                              [](const auto& region) { return word(region.first) + ": " + region.second.name; });
  wxFlexGridSizer* grid = form_grid();
  add_field(
      grid, "Method",
      make_choice(this, "quick-method", mapped(methods(), &Method::name), static_cast<int>(&method - methods().data()),
                  [this](int index) { change([&] { encounter_.method = methods().at(index).id; }); }));
  add_method_options(grid, this, encounter_, [this](const std::string& key, const std::string& value) {
    change([&] { agree_option(encounter_, key, value); });
  });
  grid->Add(make_text(this, "Table"), wxSizerFlags().CentreVertical());
  grid->Add(make_size_row(), wxSizerFlags().Expand());
  add_field(grid, "Landscape", make_landscape_choice());
  if (encounter_.objectives || method.id == "glory") {
    add_field(grid, "Region", choice_of(this, "quick-region", encounter_.region, regions));
    add_field(grid, "Season", choice_of(this, "quick-season", encounter_.season, mapped(all_words<Season>(), titled)));
  }
  if (!method.in_elements)
    add_field(grid, "Victory",
              choice_of(this, "quick-scoring", encounter_.scoring,
                        {"Points, as printed", "Points, scaled to the forces", "Missions alone"}));
  add_opponent_options(grid, this, encounter_, std::nullopt, rules_->battle, [this](const ChooseOpponent& choice) {
    change([&] { encounter_.solo = with_choices(encounter_.solo, choice); });
  });
  seed_ = make_seed_entry(this, "quick-seed", seed);
  add_field(grid, "Seed", seed_);

  column->Add(make_text(this, "Quick Battle", Style::heading), stacked());
  column->Add(make_text(this, "A table for tonight, with no campaign.", Style::faint), stacked());
  // First, since on a small screen the options run on out of sight.
  column->Add(with_tip(emphasised(make_button(this, "quick-battle", "Lay out a table", [this] { start(true); })),
                       "The app makes every roll and choice, and gives you the plan to print"),
              stacked());
  column->Add(with_tip(make_button(this, "quick-by-steps", "Set it up ourselves", [this] { start(false); }),
                       "Play the method's set-up step by step, with real dice if you like"),
              stacked());
  column->AddSpacer(dip(6));
  column->Add(grid, stacked());
  const auto add_switch = [&](const std::string& name, const std::string& label, bool& value) {
    column->Add(make_check(this, name, label, value, [this, &value](bool ticked) { change([&] { value = ticked; }); }),
                stacked());
  };
  if (method.id != "glory") add_switch("quick-objectives", "Add GLORY's weather and missions", encounter_.objectives);
  if (method.id == "mwan") add_switch("quick-mountains", "Mountainous country", encounter_.mountains);
  column->Add(make_scenery_row(this, desk_, encounter_.scenery,
                               [this](const auto& scenery) { change([&] { encounter_.scenery = scenery; }); }),
              stacked());
  const auto summary = [&](BattleSide role) {
    const Force& force = encounter_.forces[role];
    return force.name + ": " + strength_text(method.in_elements ? in_elements(force, rules_->battle.elements) : force);
  };
  column->Add(make_text(this, joined(mapped(both_sides, summary), "\n"), Style::plain, 320), stacked());
  column->Add(make_button(this, "quick-forces", "Change the forces…",
                          [this, &method] {
                            if (const auto edited = edit_forces(this, encounter_.forces, method.id))
                              change([&] { encounter_.forces = *edited; });
                          }),
              stacked());
  FitInside();
}

wxChoice* QuickBattlePanel::make_landscape_choice() {
  const auto& all = rules_->battle.landscapes->all;
  std::vector<std::string> names = mapped(all, &Landscape::name);
  names.insert(names.begin(), "Whichever suits");
  const Landscape* chosen = find_by(all, &Landscape::id, encounter_.landscape);
  return make_choice(this, "quick-landscape", names, chosen != nullptr ? static_cast<int>(chosen - all.data()) + 1 : 0,
                     [this, &all](int index) {
                       change([&] {
                         encounter_.landscape = index == 0 ? "" : all.at(index - 1).id;
                         if (index > 0) encounter_.region = all.at(index - 1).column;
                       });
                     });
}

wxSizer* QuickBattlePanel::make_size_row() {
  const TableSize size = encounter_.table;
  const int chosen = unit_shown_ = unit_for(size);
  const auto in_units = [&](double inches) {
    return figure(std::round(10 * inches / length_units.at(chosen).inches) / 10);
  };
  width_ = make_entry(this, "quick-width", in_units(size.width), 52);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(width_);
  row->Add(make_text(this, " × "), wxSizerFlags().Centre());
  depth_ = make_entry(this, "quick-depth", in_units(size.depth), 52);
  row->Add(depth_);
  unit_ = make_choice(this, "quick-unit",
                      mapped(length_units, [](const LengthUnit& unit) { return std::string(unit.name); }), chosen);
  row->Add(unit_, wxSizerFlags(1).Border(wxLEFT, dip(6)));
  return row;
}

TableSize QuickBattlePanel::typed_table() const {
  // What is shown is rounded, so a size that has not been retyped stays exact.
  if (!width_->IsModified() && !depth_->IsModified() && unit_->GetSelection() == unit_shown_) return encounter_.table;
  return parse_table_size(fmt::format("{}x{}{}", trimmed(utf8(width_->GetValue())), trimmed(utf8(depth_->GetValue())),
                                      length_units.at(unit_->GetSelection()).mark));
}

void QuickBattlePanel::start(bool laid_out) {
  desk_.attempt([&] {
    encounter_.table = typed_table();
    encounter_.seed = seed_in(*seed_);
    const auto rolls = laid_out ? std::optional(std::vector<GivenRoll>{}) : std::nullopt;
    const Theatre theatre = Theatre::single_battle(encounter_, rules_, "Quick battle", rolls);
    remember_quick_battle(encounter_);
    desk_.start(theatre);
  });
}

}  // namespace vedette::desktop
