#include "base/text/csv.hpp"

#include <csv.h>

#include <cctype>
#include <set>

#include "base/lists.hpp"
#include "base/text/ambiguity.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

constexpr Limit csv_row_length = limits::prose.counting("MB in one row");

bool looks_like_formula(std::string_view cell) {
  const auto first = cell.find_first_not_of('\'');
  return first != std::string_view::npos && std::string_view("=+-@").find(cell[first]) != std::string_view::npos;
}

// "#1 Company" is a name, and a lone # heads a column of numbers. Backticks fence text that is copied from a forum.
bool is_comment_line(std::string_view line, char separator) {
  line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
  if (line.starts_with("//") || line.starts_with("```")) return true;
  return line.starts_with('#') && line.size() > 1 && line[1] != separator &&
         std::isdigit(static_cast<unsigned char>(line[1])) == 0;
}

// One row, fed to libcsv a line at a time.
class CsvRecord {
 public:
  CsvRecord(char separator, unsigned char options, char quote = '"') {
    csv_init(&parser_, options);
    csv_set_delim(&parser_, separator);
    csv_set_quote(&parser_, quote);
  }
  CsvRecord(const CsvRecord&) = delete;
  CsvRecord& operator=(const CsvRecord&) = delete;
  ~CsvRecord() { csv_free(&parser_); }

  bool feed(std::string_view line) {
    const auto on_cell = [](void* bytes, std::size_t size, void* self) {
      std::string cell = size == 0 ? "" : trimmed({static_cast<const char*>(bytes), size});
      if (cell.starts_with('\'') && looks_like_formula(cell)) cell.erase(0, 1);
      static_cast<CsvRecord*>(self)->cells.push_back(std::move(cell));
    };
    const auto on_end = [](int /*unused*/, void* self) { static_cast<CsvRecord*>(self)->ended = true; };
    return csv_parse(&parser_, line.data(), line.size(), on_cell, on_end, this) == line.size();
  }

  std::vector<std::string> cells;
  bool ended = false;

 private:
  csv_parser parser_{};
};

// For a line with quotation marks that are part of its text, as in 6" gun or "Old" Guard.
std::vector<std::string> loosely_quoted_cells(std::string_view line, char separator) {
  CsvRecord loose(separator, 0);
  loose.feed(line);
  if (loose.ended) return loose.cells;
  CsvRecord bare(separator, 0, '\0');
  bare.feed(line);
  return bare.cells;
}

// The text as it reads with one separator.
struct CsvReading {
  static constexpr std::size_t most_readings = 3;

  std::string_view file;
  char separator = ',';
  std::vector<CsvRow> rows;
  std::size_t held_bytes = 0;
  std::vector<std::size_t> widths;  // of each row, with its empty cells
  int cleanly_split = 0;            // rows
  int unclosed = 0;                 // the line of a quotation that never ends

  void add(int line, std::vector<std::string> cells) {
    const std::size_t width = cells.size();
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (cells.empty()) return;
    require(limits::list.counting("columns"), cells.size(), line);
    held_bytes += (sizeof(std::string) * (cells.size() + 3)) + sum_of(cells, &std::string::size);
    require(limits::memory, held_bytes * most_readings, line);
    cells.shrink_to_fit();
    rows.push_back({line, std::move(cells)});
    widths.push_back(width);
  }

  void require(const Limit& limit, std::size_t count, int line) const {
    if (!limit.allows(count)) refuse("{}:{}: {}", file, line, limit.passed());
  }

  void require_whole() const {
    if (unclosed != 0) refuse("{}:{}: a quotation mark here is never closed; is the file cut short?", file, unclosed);
  }
};

CsvReading csv_reading(std::string_view text, char separator, std::string_view file) {
  CsvReading reading{file, separator};
  int number = 0;
  const auto next_line = [&] {
    const std::string_view line = text.substr(0, text.find('\n') + 1);
    text.remove_prefix(line.size());
    reading.require(csv_row_length, line.size(), ++number);
    return line;
  };
  while (!text.empty() && reading.unclosed == 0) {
    const std::string_view line = next_line();
    const int start = number;
    if (line.find_first_not_of(" \t\n") == std::string_view::npos || is_comment_line(line, separator)) continue;
    CsvRecord record(separator, CSV_STRICT);
    if (!record.feed(line)) {
      reading.add(start, loosely_quoted_cells(line, separator));
      continue;
    }
    std::size_t length = line.size();
    for (bool sound = true; sound && !record.ended && !text.empty() && csv_row_length.allows(length);) {
      const std::string_view more = next_line();
      length += more.size();
      sound = record.feed(more);
    }
    if (!record.ended) reading.unclosed = start;
    if (record.cells.size() > 1) ++reading.cleanly_split;
    reading.add(start, std::move(record.cells));
  }
  return reading;
}

// The likeliest first: that which splits most rows. Commas lose a tie, as they are also found in names and numbers.
std::vector<CsvReading> csv_readings(std::string_view bytes, const std::string& file) {
  limits::spreadsheet.require(bytes.size(), file);
  std::string text = decoded(bytes, file) + '\n';
  std::string separators = "\t;,";
  std::string first = text.substr(0, text.find('\n'));
  std::erase(first, '"');
  if (first.size() > 4 && folded(first.substr(0, 4)) == "sep=") {
    separators = first.substr(4, 1);
    text.erase(0, text.find('\n'));
  }
  auto readings = mapped(separators, [&](char separator) { return csv_reading(text, separator, file); });
  std::ranges::stable_sort(readings, std::greater{}, &CsvReading::cleanly_split);
  return readings;
}

std::string plain_heading(std::string_view heading) {
  std::string plain = slug(heading);
  std::erase(plain, '-');
  return plain.empty() ? std::string(heading) : plain;
}

// `columns` have plain headings. A whole heading is a better match than one less its brackets.
std::map<std::string, std::size_t> places_of_columns(const CsvRow& row, const std::vector<CsvColumn>& columns) {
  std::map<std::string, std::size_t> places;
  std::set<std::size_t> taken;
  for (const char* stops : {"", "(["}) {
    const auto cells = mapped(
        row.cells, [&](const std::string& cell) { return plain_heading(cell.substr(0, cell.find_first_of(stops))); });
    for (const CsvColumn& column : columns) {
      for (const std::string& heading : column.headings) {
        const auto place = static_cast<std::size_t>(std::ranges::find(cells, heading) - cells.begin());
        if (place < cells.size() && !places.contains(column.key) && taken.insert(place).second)
          places[column.key] = place;
      }
    }
  }
  return places;
}

std::string csv_cell(std::string cell) {
  if (looks_like_formula(cell) && !(cell.starts_with('-') && parse_number(cell))) cell.insert(0, "'");
  return cell.find_first_of(",;\t\n\r\"#/") == std::string::npos ? cell : quoted_cell(cell);
}

}  // namespace

std::vector<CsvRow> read_csv(std::string_view bytes, const std::string& file) {
  auto readings = csv_readings(bytes, file);
  readings.front().require_whole();
  return std::move(readings.front().rows);
}

std::optional<CsvTable> CsvTable::find(std::string_view bytes, const std::string& file,
                                       const std::vector<CsvColumn>& columns, int fewest) {
  const auto wanted =
      mapped(columns, [](const CsvColumn& each) { return CsvColumn{each.key, mapped(each.headings, plain_heading)}; });
  auto readings = csv_readings(bytes, file);
  CsvTable table;
  CsvReading* best = nullptr;
  std::size_t top = 0;
  for (CsvReading& reading : readings) {
    for (std::size_t i = 0; i < reading.rows.size() && i <= most_title_rows; ++i) {
      auto places = places_of_columns(reading.rows[i], wanted);
      if (count_of(places) < fewest || places.size() <= table.places_.size()) continue;
      table.places_ = std::move(places);
      best = &reading;
      top = i;
    }
  }
  if (best == nullptr) return std::nullopt;
  best->require_whole();
  table.file_ = file;
  table.separator_ = best->separator;
  table.header_ = best->rows[top];
  table.width_ = best->widths[top];
  for (std::size_t i = 0; i < best->rows.size(); ++i) {
    // As when a header of two rows has cells merged down both.
    const auto is_repeated = [&](const auto& column) {
      return table.text(best->rows[i], column.first) == table.heading(column.first);
    };
    if (best->rows[i].cells != table.header_.cells && std::ranges::count_if(table.places_, is_repeated) < 2)
      (i < top ? table.titles_ : table.rows_).push_back(std::move(best->rows[i]));
  }
  table.learn_decimal_mark();
  return table;
}

CsvTable CsvTable::headless(std::string_view bytes, const std::string& file, const std::vector<std::string>& keys) {
  CsvReading reading = std::move(csv_readings(bytes, file).front());
  reading.require_whole();
  CsvTable table;
  table.file_ = file;
  table.separator_ = reading.separator;
  table.header_.cells = keys;
  table.width_ = keys.size();
  table.rows_ = std::move(reading.rows);
  for (std::size_t place = 0; place < keys.size(); ++place) {
    if (!keys[place].empty()) table.places_[keys[place]] = place;
  }
  table.learn_decimal_mark();
  return table;
}

void CsvTable::learn_decimal_mark() {
  std::set<char> marks;
  for (const CsvRow& row : rows_) {
    for (const auto& [key, place] : places_) {
      const std::string& cell = text(row, key);
      const auto mark = cell.find_first_of(",.");
      if (mark != std::string::npos && !could_be_thousands(cell) && parse_number(cell)) marks.insert(cell[mark]);
    }
  }
  if (marks.size() == 1) decimal_mark_ = *marks.begin();
}

std::vector<std::string> CsvTable::other_headings() const {
  std::vector<std::string> others = header_.cells;
  for (const auto& [key, place] : places_) others[place].clear();
  std::erase(others, "");
  return others;
}

std::vector<std::size_t> CsvTable::unused_among(const std::vector<std::string>& headings) const {
  std::vector<std::size_t> found;
  for (const std::string& heading : headings) {
    for (std::size_t place = 0; place < header_.cells.size(); ++place) {
      const auto is_there = [&](const auto& used) { return used.second == place; };
      if (plain_heading(header_.cells[place]) == plain_heading(heading) && std::ranges::none_of(places_, is_there))
        found.push_back(place);
    }
  }
  return found;
}

const std::string& CsvTable::text(const CsvRow& row, const std::string& key) const {
  static const std::string nothing;
  const auto found = places_.find(key);
  return found != places_.end() && found->second < row.cells.size() ? row.cells[found->second] : nothing;
}

std::string CsvTable::name(const CsvRow& row, const std::string& key) const {
  try {
    return checked_name(text(row, key));
  } catch (const Refusal& refusal) {
    fail(row, key, "{}", refusal.what());
  }
}

std::optional<double> CsvTable::number(const CsvRow& row, const std::string& key, double least, double most) const {
  std::string cell = text(row, key);
  if (cell.empty()) return std::nullopt;
  if (could_be_thousands(cell)) {
    char& mark = cell[cell.size() - 4];
    // Where commas part the cells, a point is for decimals.
    const bool usual = decimal_mark_ != 0 ? mark == decimal_mark_ : mark == '.' && separator_ == ',';
    const double thousands = *parse_number(cell.substr(0, cell.size() - 4) + cell.substr(cell.size() - 3));
    if (!usual && thousands >= least && thousands <= most) fail(row, key, "{}", both_readings(cell));
    mark = '.';
  }
  const auto value = parse_number(cell);
  if (!value || *value < least || *value > most)
    fail(row, key, "expected a number from {} to {}, found \"{}\"", figure(least), figure(most), text(row, key));
  return value;
}

std::optional<int> CsvTable::whole(const CsvRow& row, const std::string& key, int least, int most) const {
  const std::string& cell = text(row, key);
  if (cell.empty()) return std::nullopt;
  if (could_be_thousands(cell)) fail(row, key, "{}", both_readings(cell));
  const auto value = parse_whole(cell);
  if (!value || *value < least || *value > most)
    fail(row, key, "expected a whole number from {} to {}, found \"{}\"", least, most, cell);
  return value;
}

void CsvTable::require_fit(const CsvRow& row) const {
  if (row.cells.size() <= width_ || separator_ == '\t') return;
  fail(row, "",
       "this row has {} cells and the header only {}; put quotation marks round any cell that has \"{}\" in it",
       row.cells.size(), width_, separator_);
}

std::string CsvTable::place(const CsvRow& row, const std::string& key) const {
  return fmt::format("{}:{}: {}{}", file_, row.line, heading(key), has(key) ? ": " : "");
}

std::string quoted_cell(std::string_view cell) {
  std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), ' ');
  csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
  return quoted;
}

std::string write_csv(const std::vector<std::vector<std::string>>& rows) {
  std::string text = "\uFEFF";
  for (const auto& row : rows) text += joined(mapped(row, csv_cell), ",") + "\r\n";
  return text;
}

}  // namespace vedette
