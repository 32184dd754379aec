#include "campaign/authoring/import/armies/totals.hpp"

#include "base/text/decode.hpp"
#include "battle/model/forces.hpp"
#include "campaign/authoring/import/files/word_lists.hpp"

namespace vedette {
namespace {

// What a unit's row has, and a total's seldom does.
constexpr std::array details{"type", "element", "each", "points"};

struct ListRow {
  std::int64_t count = 0;
  bool is_only_the_word = false;
  bool has_the_word = false;
  bool names_a_group = false;
  std::array<bool, details.size()> has_detail{};
};

ListRow list_row(const CsvTable& table, const CsvRow& row, const Yaml& hints) {
  const std::string& first = *std::ranges::find_if(row.cells, std::not_fn(&std::string::empty));
  const std::string& figures = table.text(row, "figures");
  ListRow read{.count = std::max(0, parse_whole(figures.empty() ? table.text(row, "elements") : figures).value_or(0))};
  for (const std::string& cell : {first, table.text(row, "name"), table.text(row, "type")}) {
    read.is_only_the_word = read.is_only_the_word || lists_words(hints["totals"], cell);
    read.has_the_word = read.has_the_word || has_listed_word(hints["totals"], cell);
  }
  const std::string& name = table.text(row, "name");
  read.names_a_group = has_listed_word(hints["groups"], name);
  std::ranges::transform(details, read.has_detail.begin(),
                         [&](const char* key) { return !table.text(row, key).empty(); });
  return read;
}

// The units next to a row, above it or else below, whose figures add up to its own.
std::vector<const ListRow*> rows_summed(const std::vector<ListRow>& rows, const std::vector<RowSense>& so_far) {
  const int place = count_of(so_far);
  std::vector<const ListRow*> best;
  for (const int step : {-1, 1}) {
    std::vector<const ListRow*> run;
    std::int64_t sum = 0;
    for (int at = place + step;
         at >= 0 && at < count_of(rows) && sum < rows[place].count && limits::units.allows(std::abs(at - place));
         at += step) {
      const bool is_a_total = at < place ? so_far[at] >= RowSense::total : rows[at].has_the_word;
      if (is_a_total || rows[at].count == 0) continue;
      sum += rows[at].count;
      run.push_back(&rows[at]);
    }
    if (sum == rows[place].count && run.size() > best.size()) best = std::move(run);
  }
  return best;
}

RowSense sense_of(const ListRow& row, const std::vector<const ListRow*>& summed) {
  const bool is_described = row.has_detail[0] || row.has_detail[1] || row.has_detail[2];
  if (row.is_only_the_word) return RowSense::total;
  if (row.has_the_word && !summed.empty() && (summed.size() > 1 || !is_described || row.names_a_group))
    return RowSense::total;
  if (row.has_the_word) return is_described && !row.names_a_group ? RowSense::doubtful_unit : RowSense::doubtful_total;
  if (summed.size() < 2) return RowSense::unit;
  bool lacks_a_detail = false;
  for (std::size_t detail = 0; detail < details.size(); ++detail) {
    const auto has_it = [&](const ListRow* each) { return each->has_detail.at(detail); };
    lacks_a_detail = lacks_a_detail || (!has_it(&row) && std::ranges::all_of(summed, has_it));
  }
  if (lacks_a_detail && (row.names_a_group || !is_described)) return RowSense::total;
  return lacks_a_detail || row.names_a_group ? RowSense::doubtful_unit : RowSense::unit;
}

}  // namespace

std::vector<RowSense> senses_of_rows(const CsvTable& table, const Yaml& hints) {
  const auto rows = mapped(table.rows(), [&](const CsvRow& row) { return list_row(table, row, hints); });
  std::vector<RowSense> senses;
  senses.reserve(rows.size());
  for (const ListRow& row : rows) senses.push_back(sense_of(row, rows_summed(rows, senses)));
  return senses;
}

}  // namespace vedette
