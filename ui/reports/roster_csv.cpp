#include "ui/reports/roster_csv.hpp"

#include "base/text/csv.hpp"
#include "base/text/prose.hpp"
#include "ui/reports/profiles_report.hpp"

namespace vedette {

std::string roster_csv(const std::vector<Army>& armies) {
  std::vector<std::vector<std::string>> rows{
      {"Army", "Id", "Unit", "Type", "Element", "Figures", "Points per figure", "Wounded"}};
  std::vector<std::string> headings;
  bool has_notes = false;
  for (const Army& army : armies) {
    for (const Unit& unit : army.units) {
      add_headings(headings, unit.profile);
      has_notes = has_notes || !unit.notes.empty();
    }
  }
  rows.front().insert(rows.front().end(), headings.begin(), headings.end());
  if (has_notes) rows.front().emplace_back("Notes");
  for (const Army& army : armies) {
    for (const Unit& unit : army.units) {
      rows.push_back({army.name, unit.id, unit.name, titled(word(unit.type)),
                      unit.element ? titled(word(*unit.element)) : "", std::to_string(unit.figures),
                      figure(unit.points), std::to_string(unit.wounded)});
      for (const std::string& heading : headings) rows.back().push_back(value_under(heading, unit.profile));
      if (has_notes) rows.back().push_back(unit.notes);
    }
  }
  return write_csv(rows);
}

}  // namespace vedette
