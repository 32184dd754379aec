// The generator's spreadsheets. Their columns have moved between versions, so each is found by its heading.
#include "base/text/ambiguity.hpp"
#include "base/text/csv.hpp"
#include "base/text/decode.hpp"
#include "campaign/authoring/import/maps/azgaar.hpp"

namespace vedette::importing {
namespace {

enum class AzgaarSheet { burgs, provinces, states, military, regiments, other };

std::optional<AzgaarSheet> sheet_with(const std::vector<std::string>& headings) {
  const auto starts = [&](const char* first, const char* second) {
    return headings.size() > 2 && headings[0] == first && headings[1] == second;
  };
  if (starts("id", "burg")) return AzgaarSheet::burgs;
  if (starts("id", "province") && has(headings, "color") && has(headings, "state")) return AzgaarSheet::provinces;
  if (starts("id", "state") && has(headings, "war-alert")) return AzgaarSheet::military;
  if (starts("id", "state") && has(headings, "color") && has(headings, "burgs")) return AzgaarSheet::states;
  if (starts("state", "id") && (headings[2] == "name" || headings[2] == "icon") && has(headings, "name"))
    return AzgaarSheet::regiments;
  // Cultures, religions and markers, which would pass for regions.
  const bool has_a_telltale = std::ranges::any_of(std::array{"namesbase", "supreme-deity", "believers"},
                                                  [&](const char* each) { return has(headings, each); });
  if ((starts("id", "name") && has_a_telltale) || (starts("id", "type") && headings[2] == "icon"))
    return AzgaarSheet::other;
  for (const char* subject : {"culture", "religion", "river", "biome", "route"}) {
    if (starts("id", subject)) return AzgaarSheet::other;
  }
  return std::nullopt;
}

// From the header on, without any title that was typed above it. Empty, if it is not one of the generator's.
std::vector<CsvRow> azgaar_rows(const SourceFile& file) {
  auto rows = read_csv(file.bytes, file.name);
  const auto last = rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), most_title_rows + 1);
  const auto header =
      std::find_if(rows.begin(), last, [](const CsvRow& row) { return sheet_with(mapped(row.cells, folded)); });
  rows.erase(rows.begin(), header == last ? rows.end() : header);
  return rows;
}

class SheetReader {
 public:
  SheetReader(const SourceFile& file, AzgaarMap& map, Notes& notes)
      : file_(file.name),
        rows_(azgaar_rows(file)),
        headings_(mapped(rows_.front().cells, folded)),
        map_(map),
        notes_(notes) {}

  void read() {
    const AzgaarSheet sheet = *sheet_with(headings_);
    if (sheet == AzgaarSheet::other) notes_.skipped(other_azgaar_sheets, file_);
    for (std::size_t i = 1; i < rows_.size(); ++i) {
      const CsvRow& row = rows_[i];
      if (sheet == AzgaarSheet::military || sheet == AzgaarSheet::regiments) limits::armies.require(i, file_);
      if (sheet == AzgaarSheet::burgs) read_burg(row);
      if (sheet == AzgaarSheet::provinces) map_.provinces[id_in(row)] = cell(row, column("province"));
      if (sheet == AzgaarSheet::states) read_state(row);
      if (sheet == AzgaarSheet::military) read_military(row);
      if (sheet == AzgaarSheet::regiments) read_regiment(row);
    }
  }

 private:
  // Past the last, if there is no such heading.
  std::size_t column(const std::string& heading) const {
    return std::ranges::find(headings_, heading) - headings_.begin();
  }

  static std::string cell(const CsvRow& row, std::size_t place) {
    return place < row.cells.size() ? row.cells[place] : "";
  }

  static std::optional<double> number_at(const CsvRow& row, std::size_t place) {
    return parse_number(cell(row, place));
  }

  [[noreturn]] void fail(const CsvRow& row, std::size_t place, std::size_t shift = 0) const {
    refuse("{} line {}: expected a number under \"{}\", found \"{}\"", file_, row.line, cell(rows_.front(), place),
           cell(row, place + shift));
  }

  int id_in(const CsvRow& row) const {
    const auto id = parse_whole(cell(row, column("id")));
    if (!id) fail(row, column("id"));
    return *id;
  }

  // Nothing is quoted, so each comma in a name pushes the rest of the row one place on.
  std::size_t shift_of(const CsvRow& row, const std::vector<std::size_t>& numbers) {
    for (std::size_t shift = 0; shift < row.cells.size(); ++shift) {
      if (std::ranges::all_of(numbers, [&](std::size_t place) { return number_at(row, place + shift).has_value(); }))
        return noted(row, shift);
    }
    fail(row, *std::ranges::find_if(numbers, [&](std::size_t place) { return !number_at(row, place); }));
  }

  // The same for a row whose last cell is never blank, though its numbers may be.
  std::size_t shift_by_length(const CsvRow& row) {
    return noted(row, row.cells.size() - std::min(row.cells.size(), headings_.size()));
  }

  std::size_t noted(const CsvRow& row, std::size_t shift) {
    if (shift > 0)
      notes_.repaired("Rows of " + file_ + " that a comma in a name had shifted", fmt::format("line {}", row.line));
    return shift;
  }

  void read_burg(const CsvRow& row) {
    for (const char* heading : {"population", "longitude", "latitude"}) {
      if (!has(headings_, heading)) refuse("{} line {}: there is no {} column", file_, rows_.front().line, heading);
    }
    const std::size_t shift = shift_of(row, {column("population"), column("longitude"), column("latitude")});
    const auto number = [&](const char* heading) { return *number_at(row, column(heading) + shift); };
    const std::vector<std::string> rest(row.cells.begin() + static_cast<std::int64_t>(column("population") + shift),
                                        row.cells.end());
    const auto flags = mapped(rest, folded);
    const auto name = [&](const char* heading) {
      return shift == 0 && has(headings_, heading) ? cell(row, column(heading)) : "";
    };
    if (cell(row, column("burg")).empty()) return;
    map_.burgs.push_back({.town = {.name = cell(row, column("burg")),
                                   .at = {number("longitude"), number("latitude")},
                                   .population = number("population"),
                                   .capital = has(flags, "capital"),
                                   .port = has(flags, "port"),
                                   .fort = has(flags, "citadel") && has(flags, "walls")},
                          .state = name("state"),
                          .province = name("province")});
  }

  void read_state(const CsvRow& row) {
    const auto colour = std::ranges::find_if(row.cells, [](const std::string& text) { return text.starts_with('#'); });
    map_.states[id_in(row)] = {cell(row, column("state")), colour == row.cells.end() ? "" : *colour};
  }

  // The map's own kinds of unit each have a column, after `before` and up to the first of `after`.
  std::vector<std::size_t> unit_columns(const char* before, const std::vector<std::string>& after) const {
    std::vector<std::size_t> places;
    for (auto place = column(before) + 1; place < headings_.size() && !has(after, headings_[place]); ++place)
      places.push_back(place);
    limits::all_units.require(places.size() * (rows_.size() - 1), file_);
    for (const std::size_t place : places) limits::name.require(headings_[place].size(), file_);
    return places;
  }

  std::vector<std::pair<std::string, double>> units_in(const CsvRow& row, const std::vector<std::size_t>& places,
                                                       std::size_t shift) const {
    return mapped(places, [&](std::size_t place) {
      if (const std::string text = cell(row, place + shift); could_be_thousands(text))
        refuse("{} line {}: {}", file_, row.line, both_readings(text));
      const auto men = cell(row, place + shift).empty() ? 0 : number_at(row, place + shift);
      if (!men) fail(row, place, shift);
      return std::pair(headings_[place], *men);
    });
  }

  void read_military(const CsvRow& row) {
    const std::string state = cell(row, column("state"));
    const auto places = unit_columns("state", {"total", "population"});
    map_.states.try_emplace(id_in(row), AzgaarState{state});
    map_.totals.push_back({.name = "Army of " + state,
                           .state = state,
                           .state_id = id_in(row),
                           .units = units_in(row, places, shift_by_length(row))});
  }

  // The cells from `first` to `last`, which commas have parted.
  static std::string rejoined(const CsvRow& row, std::size_t first, std::size_t last) {
    std::string text = cell(row, first);
    while (first < last) text += ", " + cell(row, ++first);
    return text;
  }

  void read_regiment(const CsvRow& row) {
    const auto places = unit_columns("name", {"x", "y", "latitude", "longitude", "total"});
    const std::size_t shift = shift_by_length(row);
    const std::size_t in_state = std::min(shift, shift_of(row, {column("id")}));
    // An icon that is a picture of the user's own has a comma too.
    const bool is_a_picture = has(headings_, "icon") && cell(row, column("icon") + in_state).starts_with("data:");
    AzgaarRegiment regiment{
        .name = rejoined(row, column("name") + in_state + (is_a_picture ? 1 : 0), column("name") + shift),
        .state = rejoined(row, 0, in_state),
        .units = units_in(row, places, shift)};
    const auto longitude = number_at(row, column("longitude") + shift);
    const auto latitude = number_at(row, column("latitude") + shift);
    if (longitude && latitude) regiment.at = {*longitude, *latitude};
    map_.regiments.push_back(std::move(regiment));
  }

  const std::string& file_;
  std::vector<CsvRow> rows_;
  std::vector<std::string> headings_;
  AzgaarMap& map_;
  Notes& notes_;
};

}  // namespace

bool is_azgaar_csv(const SourceFile& file) { return !azgaar_rows(file).empty(); }

void read_azgaar_csv(const SourceFile& file, AzgaarMap& map, Notes& notes) { SheetReader(file, map, notes).read(); }

}  // namespace vedette::importing
