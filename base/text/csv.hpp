// Spreadsheets as people save and paste them, and as Vedette writes them.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.hpp"

namespace vedette {

struct CsvRow {
  int line = 0;                    // on which it starts
  std::vector<std::string> cells;  // trimmed, and without the empty ones at its end
};

inline constexpr int most_title_rows = 50;

// `bytes` are in any encoding that `decoded` takes, with commas, semicolons or tabs. Empty rows and comments are left
// out. `file` is only for messages.
std::vector<CsvRow> read_csv(std::string_view bytes, const std::string& file);

// A column that a reader wants, and the headings that people give it, the surest first.
struct CsvColumn {
  std::string key;
  std::vector<std::string> headings;
};

// The rows under a header. Every complaint names the file, the line and the column.
class CsvTable {
 public:
  // The header is the row near the top that names most of `columns`, and at least `fewest`. Letter case, accents,
  // punctuation and a closing remark in brackets make no difference to a heading.
  static std::optional<CsvTable> find(std::string_view bytes, const std::string& file,
                                      const std::vector<CsvColumn>& columns, int fewest = 2);

  // For rows that have no header. `keys` says what each column holds, and is empty for one that is not wanted.
  static CsvTable headless(std::string_view bytes, const std::string& file, const std::vector<std::string>& keys);

  const CsvRow& header() const { return header_; }
  const std::vector<CsvRow>& titles() const { return titles_; }  // the rows above the header
  const std::vector<CsvRow>& rows() const { return rows_; }      // those below, less any repeats of it
  bool has(const std::string& key) const { return places_.contains(key); }
  const std::string& heading(const std::string& key) const { return text(header_, key); }
  std::vector<std::string> other_headings() const;
  // The unused columns that have one of these headings, by their places in a row; and reading one of them as `key`.
  std::vector<std::size_t> unused_among(const std::vector<std::string>& headings) const;
  std::size_t place_of(const std::string& key) const { return places_.at(key); }
  void read_as(const std::string& key, std::size_t place) { places_[key] = place; }
  void leave_unread(const std::string& key) { places_.erase(key); }

  // Each is empty if there is no such column, or the row has nothing in it.
  const std::string& text(const CsvRow& row, const std::string& key) const;
  std::string name(const CsvRow& row, const std::string& key) const;  // through `checked_name`
  std::optional<double> number(const CsvRow& row, const std::string& key, double least, double most) const;
  std::optional<int> whole(const CsvRow& row, const std::string& key, int least, int most) const;

  // Refuses a row with more cells than the header, as a stray separator has probably shifted them.
  void require_fit(const CsvRow& row) const;

  template <class... Args>
  [[noreturn]] void fail(const CsvRow& row, const std::string& key, fmt::format_string<Args...> message,
                         Args&&... args) const {
    throw Refusal(place(row, key) + fmt::format(message, std::forward<Args>(args)...));
  }

 private:
  std::string place(const CsvRow& row, const std::string& key) const;
  void learn_decimal_mark();

  std::string file_;
  char separator_ = ',';
  char decimal_mark_ = 0;  // if the table's own numbers show it
  std::size_t width_ = 0;  // of the header, with its empty cells
  CsvRow header_;
  std::vector<CsvRow> titles_;
  std::vector<CsvRow> rows_;
  std::map<std::string, std::size_t> places_;
};

// UTF-8 with a mark, which Excel needs. A cell that a spreadsheet would take for a formula gets an apostrophe in
// front, which the readers above take off again.
std::string write_csv(const std::vector<std::vector<std::string>>& rows);

// One cell in quotation marks, as it is.
std::string quoted_cell(std::string_view cell);

}  // namespace vedette
