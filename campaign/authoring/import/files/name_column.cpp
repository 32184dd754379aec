#include "campaign/authoring/import/files/name_column.hpp"

#include <set>

#include "base/lists.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"

namespace vedette {

std::optional<std::size_t> choose_name_column(CsvTable& table, const std::vector<std::string>& headings,
                                              const std::function<bool(const std::string&)>& is_a_name, Notes& notes) {
  if (!table.has("name")) return std::nullopt;
  const std::size_t surest = table.place_of("name");
  auto places = table.unused_among(headings);
  if (places.empty()) return std::nullopt;
  places.insert(places.begin(), surest);
  const auto names_in = [&](std::size_t place) {
    std::set<std::string> names;
    for (const CsvRow& row : table.rows()) {
      if (place < row.cells.size() && !row.cells[place].empty() && is_a_name(row.cells[place]))
        names.insert(folded(row.cells[place]));
    }
    return names.size();
  };
  const auto counts = mapped(places, names_in);
  const std::size_t best = places[static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin())];
  table.read_as("name", best);
  std::erase(places, best);
  const auto heading = [&](std::size_t place) { return fmt::format("\"{}\"", table.header().cells[place]); };
  notes.guessed(fmt::format("The names are taken from {}, and not from {}", heading(best),
                            listed(mapped(places, heading), "or")));
  return best != surest ? std::optional(surest) : std::nullopt;
}

}  // namespace vedette
