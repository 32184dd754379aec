#include "campaign/authoring/import/files/workbook.hpp"

#include "base/lists.hpp"
#include "base/progress.hpp"
#include "base/text/csv.hpp"
#include "base/text/date.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/names.hpp"
#include "base/text/zip.hpp"
#include "campaign/authoring/import/files/xml_file.hpp"

namespace vedette {
namespace {

// A count that a file gives, such as how often a cell is repeated.
std::size_t count_given(std::string_view text, std::size_t usual) {
  return static_cast<std::size_t>(std::max(parse_whole(text).value_or(static_cast<int>(usual)), 0));
}

// A sum such as 0.1 + 0.2 is stored with a tail that no spreadsheet shows.
std::string number_as_shown(std::string_view stored) {
  const auto number = parse_number(stored);
  return number ? fmt::format("{:.15g}", *number) : std::string(stored);
}

// Empty rows and cells are only counted, as a sheet may end with a million of them.
class SheetWriter {
 public:
  SheetWriter(const std::string& file, std::string_view name, std::size_t& book_bytes)
      : name_(name), place_(fmt::format("{}, sheet {}", file, name)), book_bytes_(book_bytes) {}

  // Columns and rows count from 0.
  void set_cells(std::size_t column, std::size_t count, std::string text) {
    if (trimmed(text).empty() || count == 0) return;
    limits::list.counting("columns").require(column + count, place_);
    // A row must stay one line.
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, '\t');
    cells_.resize(std::max(cells_.size(), column + count));
    limits::spreadsheet.require(book_bytes_ + (row_bytes_ += count * text.size()), place_);
    std::fill_n(cells_.begin() + static_cast<std::int64_t>(column), count, quoted_cell(text));
  }

  // The cell of the row in hand is merged with those under it, and so says the same of each row that has more in it.
  void merge_down(std::size_t column, std::size_t last_row) {
    if (column < cells_.size() && !cells_[column].empty()) merged_[column] = {last_row, cells_[column]};
  }

  void end_rows(std::size_t row, std::size_t count) {
    checkpoint();
    if (!cells_.empty()) fill_merged_cells(row);
    const auto cells = std::exchange(cells_, {});
    const std::size_t bytes = std::exchange(row_bytes_, 0);
    if (cells.empty() || cells.front().starts_with("\"# ") || cells.front().starts_with("\"//")) return;
    limits::any_list.counting("rows").require(row + count, place_);
    limits::spreadsheet.require(book_bytes_ += count * (bytes + cells.size()), place_);
    width_ = std::max(width_, cells.size());
    for (std::size_t each = row; each < row + count; ++each)
      rows_[each] = {fmt::format("{}", fmt::join(cells, ",")), cells.size()};
  }

  void add_to(std::vector<Worksheet>& sheets) const {
    if (rows_.empty()) return;
    limits::list.require(sheets.size() + 1, place_);
    std::string csv;
    for (std::size_t lines = 0; const auto& [row, written] : rows_) {
      // Every row is as wide as the widest, so that a remark beside the table shifts nothing.
      const std::size_t blanks = row - std::exchange(lines, row + 1);
      limits::spreadsheet.require(book_bytes_ += blanks + width_ - written.second, place_);
      csv.append(blanks, '\n').append(written.first).append(width_ - written.second, ',').append("\n");
    }
    sheets.push_back({name_, {place_, std::move(csv)}, rows_filled_});
  }

 private:
  void fill_merged_cells(std::size_t row) {
    std::erase_if(merged_, [&](const auto& merge) { return merge.second.first < row; });
    for (const auto& [column, merge] : merged_) {
      cells_.resize(std::max(cells_.size(), column + 1));
      if (!cells_[column].empty()) continue;
      limits::spreadsheet.require(book_bytes_ + (row_bytes_ += merge.second.size()), place_);
      cells_[column] = merge.second;
      rows_filled_.insert(row + 1);
    }
  }

  std::string name_;
  std::string place_;
  std::size_t& book_bytes_;         // all the sheets have the limit of one CSV
  std::vector<std::string> cells_;  // of the row in hand
  std::size_t row_bytes_ = 0;
  std::map<std::size_t, std::pair<std::string, std::size_t>> rows_;  // each with its number of cells
  std::size_t width_ = 0;
  std::map<std::size_t, std::pair<std::size_t, std::string>> merged_;  // by column: the last row, and the cell
  std::set<std::size_t> rows_filled_;
};

class WorkbookReader {
 public:
  explicit WorkbookReader(const SourceFile& file) : file_(file.name), zip_(file.bytes, file.name) {}

  std::vector<Worksheet> read() {
    if (zip_.has("xl/workbook.bin")) refuse("{} is a binary workbook; save it as .xlsx, .ods or CSV", file_);
    const bool is_excel = zip_.has("xl/workbook.xml");
    if (!is_excel && !zip_.has("content.xml")) return {};
    is_excel ? read_excel() : read_open_document();
    if (sheets_.empty()) refuse("{} has no sheet with anything in it", file_);
    return std::move(sheets_);
  }

 private:
  pugi::xml_document part(const std::string& name) {
    if (!zip_.has(name)) refuse("{} is damaged: it lacks its part {}", file_, name);
    const std::string where = fmt::format("{} ({})", file_, name);
    return parse_xml(decoded(zip_.entry(name), where), where, pugi::parse_ws_pcdata);
  }

  // Plain, or in runs of different type. A guide to its sound is no part of it.
  static std::string excel_text(const pugi::xml_node& item) {
    std::string text = child_called(item, "t").text().get();
    for (const pugi::xml_node& run : item.children()) {
      if (local_name(run) == "r") text += child_called(run, "t").text().get();
    }
    for (auto at = text.find("_x000D_"); at != std::string::npos; at = text.find("_x000D_", at))
      std::fill_n(text.begin() + static_cast<std::int64_t>(at), 7, '\r');
    return text;
  }

  std::string excel_number(std::string_view value, std::size_t style) const {
    constexpr double last_day = 2'900'000;
    const auto days = style < shows_a_date_.size() && shows_a_date_[style] ? parse_number(value) : std::nullopt;
    if (!days || *days < 0 || *days > last_day) return number_as_shown(value);
    return long_date(first_day_ + std::chrono::days(static_cast<int>(*days)));
  }

  std::string excel_cell(const pugi::xml_node& cell) const {
    const std::string_view type = attribute_called(cell, "t");
    const std::string_view value = child_called(cell, "v").text().get();
    if (type == "inlineStr") return excel_text(child_called(cell, "is"));
    // A formula that has never been worked out is shown, so that it is not taken for an empty cell.
    if (const auto formula = child_called(cell, "f"); !formula.empty() && value.empty() && type != "str")
      return std::string("=") + formula.text().get();
    if (value.empty()) return {};
    if (type == "b") return value == "1" ? "true" : "false";
    if (type.empty() || type == "n") return excel_number(value, count_given(attribute_called(cell, "s"), 0));
    if (type != "s") return std::string(value);
    const std::size_t index = count_given(value, shared_.size());
    if (index >= shared_.size())
      refuse("{} is damaged: the text of cell {} is missing", file_, attribute_called(cell, "r"));
    return shared_[index];
  }

  // Of "C7", counting from 1. 0 if it is not given.
  static std::size_t excel_column(std::string_view cell) {
    std::size_t column = 0;
    for (const char letter : cell.substr(0, 4)) {
      if (letter >= 'A' && letter <= 'Z') column = (column * 26) + static_cast<std::size_t>(letter - 'A' + 1);
    }
    return column;
  }

  // The last row of each merged range, by its first cell.
  static std::map<std::string_view, std::size_t> excel_merges(const pugi::xml_node& sheet) {
    std::map<std::string_view, std::size_t> merges;
    for (const pugi::xml_node& merge : child_called(sheet, "mergeCells").children()) {
      const std::string_view range = attribute_called(merge, "ref");
      merges[range.substr(0, range.find(':'))] = count_given(range.substr(range.find_last_not_of("0123456789") + 1), 0);
    }
    return merges;
  }

  void read_excel_sheet(std::string_view name, const std::string& path) {
    const auto document = part(path);
    const auto merges = excel_merges(document.document_element());
    SheetWriter sheet(file_, name, bytes_);
    std::size_t number = 0;
    for (const pugi::xml_node& row : child_called(document.document_element(), "sheetData").children()) {
      if (local_name(row) != "row") continue;
      number = std::max(count_given(attribute_called(row, "r"), 0), number + 1);
      std::size_t column = 0;
      for (const pugi::xml_node& cell : row.children()) {
        if (local_name(cell) != "c") continue;
        const std::string_view address = attribute_called(cell, "r");
        column = excel_column(address) > 0 ? excel_column(address) : column + 1;
        sheet.set_cells(column - 1, 1, excel_cell(cell));
        if (const auto merge = merges.find(address); merge != merges.end() && merge->second > number)
          sheet.merge_down(column - 1, merge->second - 1);
      }
      sheet.end_rows(number - 1, 1);
    }
    sheet.add_to(sheets_);
  }

  // A date is stored as a count of days, and only its style tells it from a number.
  void read_excel_styles(const std::string& path) {
    const auto styles = part(path);
    std::set<std::size_t> date_formats{14, 15, 16, 17, 22};
    for (const pugi::xml_node& format : child_called(styles.document_element(), "numFmts").children()) {
      const std::string code = folded(attribute_called(format, "formatCode"));
      const std::string shown = code.substr(0, code.find('"'));
      if (shown.find("yy") != std::string::npos || shown.find("mmm") != std::string::npos ||
          (has(shown, 'm') && has(shown, 'd') && !has(shown, '0')))
        date_formats.insert(count_given(attribute_called(format, "numFmtId"), 0));
    }
    for (const pugi::xml_node& style : child_called(styles.document_element(), "cellXfs").children()) {
      if (local_name(style) == "xf")
        shows_a_date_.push_back(date_formats.contains(count_given(attribute_called(style, "numFmtId"), 0)));
    }
  }

  void read_excel() {
    std::map<std::string, std::string> paths;
    const auto links = part("xl/_rels/workbook.xml.rels");
    for (const pugi::xml_node& link : links.document_element().children()) {
      const std::string target(attribute_called(link, "Target"));
      const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      paths[std::string(attribute_called(link, "Id"))] = path;
      if (attribute_called(link, "Type").ends_with("/styles")) read_excel_styles(path);
      if (!attribute_called(link, "Type").ends_with("/sharedStrings")) continue;
      const auto strings = part(path);
      for (const pugi::xml_node& item : strings.document_element().children()) {
        if (local_name(item) == "si") shared_.push_back(excel_text(item));
      }
    }
    const auto book = part("xl/workbook.xml");
    const auto counts_from_1904 = attribute_called(child_called(book.document_element(), "workbookPr"), "date1904");
    first_day_ = parse_date(counts_from_1904 == "1" || counts_from_1904 == "true" ? "1904-01-01" : "1899-12-30");
    for (const pugi::xml_node& sheet : child_called(book.document_element(), "sheets").children()) {
      const std::string_view state = attribute_called(sheet, "state");
      if (local_name(sheet) == "sheet" && (state.empty() || state == "visible"))
        read_excel_sheet(attribute_called(sheet, "name"), paths[std::string(attribute_called(sheet, "id"))]);
    }
  }

  static void add_open_text(const pugi::xml_node& node, std::string& text, int depth) {
    constexpr int deepest = 10;
    for (const pugi::xml_node& child : node.children()) {
      const std::string_view name = local_name(child);
      if (child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata) text += child.value();
      if (name == "s" || name == "tab" || name == "line-break") text += name == "s" ? ' ' : '\n';
      if ((name == "span" || name == "a") && depth < deepest) add_open_text(child, text, depth + 1);
    }
  }

  static std::string open_cell(const pugi::xml_node& cell) {
    if (const auto number = attribute_called(cell, "value"); !number.empty()) return number_as_shown(number);
    if (const auto flag = attribute_called(cell, "boolean-value"); !flag.empty()) return std::string(flag);
    std::string text;
    for (const pugi::xml_node& paragraph : cell.children()) {
      if (local_name(paragraph) == "p") add_open_text(paragraph, text += text.empty() ? "" : "\n", 0);
    }
    const bool is_worked_out = !attribute_called(cell, "value-type").empty() || !child_called(cell, "p").empty();
    return !text.empty() ? text : std::string(attribute_called(cell, is_worked_out ? "string-value" : "formula"));
  }

  // Rows may be in groups, and groups in groups.
  static void read_open_rows(const pugi::xml_node& holder, SheetWriter& sheet, std::size_t& number, int depth) {
    constexpr int deepest = 10;
    for (const pugi::xml_node& row : holder.children()) {
      if (local_name(row) != "table-row") {
        if (depth < deepest && local_name(row).find("row") != std::string_view::npos)
          read_open_rows(row, sheet, number, depth + 1);
        continue;
      }
      std::size_t column = 0;
      for (const pugi::xml_node& cell : row.children()) {
        if (!local_name(cell).ends_with("table-cell")) continue;
        const std::size_t count = count_given(attribute_called(cell, "number-columns-repeated"), 1);
        if (local_name(cell) == "table-cell") sheet.set_cells(column, count, open_cell(cell));
        if (const std::size_t rows = count_given(attribute_called(cell, "number-rows-spanned"), 1); rows > 1)
          sheet.merge_down(column, number + rows - 1);
        column += count;
      }
      const std::size_t count = count_given(attribute_called(row, "number-rows-repeated"), 1);
      sheet.end_rows(std::exchange(number, number + count), count);
    }
  }

  void read_open_document() {
    const auto document = part("content.xml");
    const pugi::xml_node book = child_called(child_called(document.document_element(), "body"), "spreadsheet");
    if (book.empty()) refuse("{} is a document, but no spreadsheet", file_);
    std::set<std::string_view> hidden_styles;
    for (const pugi::xml_node& style : child_called(document.document_element(), "automatic-styles").children()) {
      if (attribute_called(child_called(style, "table-properties"), "display") == "false")
        hidden_styles.insert(attribute_called(style, "name"));
    }
    for (const pugi::xml_node& table : book.children()) {
      if (local_name(table) != "table" || hidden_styles.contains(attribute_called(table, "style-name"))) continue;
      SheetWriter sheet(file_, attribute_called(table, "name"), bytes_);
      std::size_t number = 0;
      read_open_rows(table, sheet, number, 0);
      sheet.add_to(sheets_);
    }
  }

  std::string file_;
  Zip zip_;
  std::size_t bytes_ = 0;
  std::vector<std::string> shared_;  // Excel keeps each text once
  std::vector<bool> shows_a_date_;   // each of its styles
  Date first_day_;
  std::vector<Worksheet> sheets_;
};

}  // namespace

std::vector<Worksheet> worksheets_in(const SourceFile& file) {
  if (file.bytes.starts_with("\xD0\xCF\x11\xE0"))
    refuse("{} is an old .xls workbook, or has a password; save it as .xlsx, .ods or CSV", file.name);
  return is_zip(file.bytes) ? WorkbookReader(file).read() : std::vector<Worksheet>{};
}

const Worksheet& choose_worksheet(const std::vector<Worksheet>& sheets, const std::string& wanted,
                                  const std::function<bool(const SourceFile&)>& suits, Notes& notes) {
  const auto names = mapped(sheets, [](const Worksheet& sheet) { return Named{sheet.name, sheet.name}; });
  const auto found = wanted.empty()
                         ? std::ranges::find_if(sheets, suits, &Worksheet::csv)
                         : std::ranges::find(sheets, match_name(wanted, names, "sheet called"), &Worksheet::name);
  const Worksheet& chosen = found != sheets.end() ? *found : sheets.front();
  for (const Worksheet& other : sheets) {
    if (wanted.empty() && &other != &chosen)
      notes.skipped(fmt::format("The sheet \"{}\" is read, and not these", chosen.name), other.name);
  }
  for (const std::size_t row : chosen.rows_under_merged_cells)
    notes.guessed("A cell that is merged down a column counts in full for each row", fmt::format("row {}", row));
  return chosen;
}

}  // namespace vedette
