#include "ui/desktop/controls/unit_rows.hpp"

#include "base/text/prose.hpp"
#include "ui/desktop/controls/form_dialog.hpp"

namespace vedette::desktop {
namespace {

// A unit's type, or after the types its element.
std::vector<std::string> sorts_of_unit() {
  auto sorts = mapped(all_words<UnitType>(), titled);
  for (const std::string& element : all_words<Element>()) sorts.push_back(titled(element) + " element");
  return sorts;
}

int sort_of_unit(const Troops& unit) {
  return unit.element ? count_of(all_words<UnitType>()) + static_cast<int>(*unit.element) : static_cast<int>(unit.type);
}

}  // namespace

UnitRows::UnitRows(wxWindow* parent, const std::vector<Troops>& units)
    : wxScrolledWindow(parent), grid_(new wxFlexGridSizer(4, dip(3), dip(6))) {
  grid_->AddGrowableCol(0);
  const auto add = [this] {
    add_row({.figures = 20});
    lay_out();
    rows_.back().name->SetFocus();
  };
  SetSizer(down(
      {{grid_, stacked()}, {make_button(this, "add-row", "Add a unit", add), wxSizerFlags().Border(wxALL, dip(8))}}));
  SetScrollRate(0, dip(16));
  SetMinSize({1, FromDIP(120)});
  show(units);
}

void UnitRows::show(const std::vector<Troops>& units) {
  rows_.clear();
  grid_->Clear(true);
  for (const char* title : {"Unit", "Type", "Count", "Points each"}) grid_->Add(make_text(this, title, Style::strong));
  for (const Troops& unit : units) add_row(unit);
  lay_out();
}

// Windows would move the button with whatever the new rows had drawn over it.
void UnitRows::lay_out() {
  FitInside();
  Layout();
  Refresh();
}

void UnitRows::add_row(const Troops& unit) {
  const std::string number = std::to_string(rows_.size() + 1);
  const Row& row = rows_.emplace_back(Row{unit, make_entry(this, "unit-" + number, unit.name, 120),
                                          make_choice(this, "type-" + number, sorts_of_unit(), sort_of_unit(unit)),
                                          make_entry(this, "figures-" + number, std::to_string(unit.figures), 56),
                                          make_entry(this, "points-" + number, figure(unit.points), 56)});
  row.sort->SetMinSize(wxDefaultSize);
  for (wxWindow* control : std::vector<wxWindow*>{row.name, row.sort, row.figures, row.points})
    grid_->Add(control, filling());
}

std::vector<Troops> UnitRows::read() const {
  std::vector<Troops> units;
  for (const Row& row : rows_) {
    Troops unit{.name = trimmed(utf8(row.name->GetValue())),
                .type = row.unit.type,
                .profile = row.unit.profile,
                .notes = row.unit.notes};
    if (unit.name.empty()) continue;
    if (const int element = row.sort->GetSelection() - count_of(all_words<UnitType>()); element >= 0) {
      unit.element = static_cast<Element>(element);
    } else {
      unit.type = static_cast<UnitType>(row.sort->GetSelection());
    }
    unit.figures = static_cast<int>(number_in(row.figures, "the count of " + unit.name, 1, 1'000'000, true));
    unit.points = number_in(row.points, "the points of " + unit.name, 0.01, 100'000, false);
    units.push_back(unit);
  }
  return units;
}

}  // namespace vedette::desktop
