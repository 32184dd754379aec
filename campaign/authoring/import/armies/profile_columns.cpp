#include "campaign/authoring/import/armies/profile_columns.hpp"

#include "campaign/authoring/import/files/word_lists.hpp"

namespace vedette {

std::vector<std::string> profile_headings(const CsvTable& table, const Yaml& hints) {
  return filtered(table.other_headings(), [&](const std::string& heading) {
    return !slug(heading).empty() && !lists_words(hints["no_profile"], heading);
  });
}

void read_profile(const CsvTable& table, const CsvRow& row, const Yaml& hints, Troops& unit, bool keep_blanks) {
  unit.notes = table.text(row, "notes");
  for (const std::string& heading : profile_headings(table, hints)) {
    const auto places = table.unused_among({heading});
    const std::string value = !places.empty() && places.front() < row.cells.size() ? row.cells[places.front()] : "";
    try {
      set_trait(unit.profile, heading, value);
    } catch (const Refusal& refusal) {
      table.fail(row, "", "{}", refusal.what());
    }
    if (keep_blanks && value.empty()) unit.profile.push_back({heading});
  }
}

}  // namespace vedette
