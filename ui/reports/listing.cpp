#include "ui/reports/listing.hpp"

#include "base/lists.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"

namespace vedette {

Cell::Cell(double number) : text(spoken(number)), order(number), is_number(true) {}
Cell::Cell(const Calendar& calendar, Date day)
    : text(calendar.day(day)), order(static_cast<double>(day.time_since_epoch().count())), date(day) {}

int Listing::column_named(std::string_view name) const {
  const std::string found = match_name(
      name, mapped(columns, [](const std::string& column) { return Named{slug(column), column}; }), "column");
  return static_cast<int>(std::ranges::find(columns, found, slug) - columns.begin());
}

void Listing::sort_by(int column, bool descending) {
  const auto key = [column](const Row& row) {
    return std::pair(row.cells.at(column).order, folded(row.cells.at(column).text));
  };
  std::ranges::stable_sort(rows,
                           [&](const Row& a, const Row& b) { return descending ? key(b) < key(a) : key(a) < key(b); });
}

std::string plain_text(const Listing& listing) {
  if (listing.rows.empty()) return listing.when_empty + "\n";
  const auto letters_in = [](const std::string& text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80; }));
  };
  std::vector<std::vector<Cell>> lines{mapped(listing.columns, [](const std::string& column) { return Cell(column); })};
  for (const Listing::Row& row : listing.rows) lines.push_back(row.cells);
  std::vector<std::size_t> widths(listing.columns.size());
  for (const auto& cells : lines) {
    for (std::size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], letters_in(cells[i].text));
  }
  std::string text = listing.title + "\n";
  for (const auto& cells : lines) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(widths[i] - letters_in(cells[i].text), ' ');
      line += "  " + (cells[i].is_number ? padding + cells[i].text : cells[i].text + padding);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

}  // namespace vedette
