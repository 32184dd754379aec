#include "campaign/authoring/import/armies/army_sheet.hpp"

#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/import/armies/profile_columns.hpp"
#include "campaign/authoring/import/armies/totals.hpp"
#include "campaign/authoring/import/armies/unit_words.hpp"
#include "campaign/authoring/import/files/name_column.hpp"
#include "campaign/authoring/import/files/word_lists.hpp"

namespace vedette {
namespace {

constexpr int most_figures_in_a_row = 1'000'000;

// 1, 2, 3 and so on are the rows' own numbers.
bool counts_the_rows(const std::vector<CsvRow>& rows, std::size_t place) {
  int next = 1;
  for (const CsvRow& row : rows) {
    const auto number = place < row.cells.size() ? parse_whole(row.cells[place]) : std::nullopt;
    if (number && *number != next++) return false;
  }
  return next > 2;
}

bool could_name_a_unit(const std::string& text) {
  return text.size() > 2 && !parse_number(text) && !find_word<UnitType>(text);
}

// Rows with no header have their names in the first column of words, and their figures in the first of numbers.
std::vector<std::string> keys_by_content(const std::vector<CsvRow>& rows, const Yaml& hints) {
  const auto all = [&](std::size_t place, const auto& test) {
    return std::ranges::all_of(rows,
                               [&](const CsvRow& row) { return place < row.cells.size() && test(row.cells[place]); });
  };
  std::vector<std::string> keys;
  for (const CsvRow& row : rows) keys.resize(std::max(keys.size(), row.cells.size()));
  for (std::size_t place = 0; place < keys.size(); ++place) {
    std::string key;
    if (all(place, [](const std::string& cell) { return parse_number(cell).has_value(); })) {
      const bool is_a_serial = place == 0 && counts_the_rows(rows, place);
      key = is_a_serial ? "" : (has(keys, "figures") ? "points" : "figures");
    } else if (!has(keys, "name")) {
      if (all(place, [](const std::string& cell) { return !parse_number(cell); })) key = "name";
      if (all(place + 1, could_name_a_unit) &&
          all(place, [](const std::string& cell) { return find_word<UnitType>(cell).has_value(); }))
        key = "type";
    } else if (all(place, [&](const std::string& cell) { return type_hinted(cell, hints).has_value(); })) {
      key = "type";
    }
    if (!has(keys, key)) keys[place] = key;
  }
  return keys;
}

std::optional<CsvTable> headed_army_table(const SourceFile& file, const Yaml& hints) {
  auto table = CsvTable::find(file.bytes, file.name, sheet_columns(hints["columns"]));
  if (table && table->has("figures") && has(std::array{"no", "number"}, slug(table->heading("figures"))) &&
      counts_the_rows(table->rows(), table->place_of("figures")))
    table->leave_unread("figures");
  return table;
}

void find_the_units_names(CsvTable& table, const Yaml& hints, Notes& notes) {
  const auto has_a_name = [&](const CsvRow& row) {
    return !table.text(row, "name").empty() && !parse_number(table.text(row, "name"));
  };
  const bool has_names = std::ranges::any_of(table.rows(), has_a_name);
  const auto headings =
      filtered(mapped(hints["columns"]["name"].items(), &Yaml::text),
               [&](const std::string& heading) { return !has_names || !lists_words(hints["remarks"], heading); });
  const auto former = choose_name_column(table, headings, could_name_a_unit, notes);
  const auto gives_a_type = [&](const CsvRow& row) {
    return *former >= row.cells.size() || row.cells[*former].empty() || find_word<UnitType>(row.cells[*former]);
  };
  if (former && !table.has("type") && std::ranges::all_of(table.rows(), gives_a_type)) table.read_as("type", *former);
}

std::optional<Element> element_called(const std::string& text) {
  for (const std::string_view ending : {"", "s", "es"}) {
    const std::string name = folded(text);
    if (!name.ends_with(ending)) continue;
    if (const auto element = find_word<Element>(name.substr(0, name.size() - ending.size()))) return element;
  }
  return std::nullopt;
}

CsvTable army_table(const SourceFile& file, const Yaml& hints, Notes& notes) {
  if (auto table = headed_army_table(file, hints)) {
    // A club's Class is a grade, such as Veteran, more often than it is an arm.
    const auto gives_an_arm = [&](const CsvRow& row) {
      return type_hinted(table->text(row, "type"), hints) || element_called(table->text(row, "type"));
    };
    if (table->has("type") && lists_words(hints["also_profile"], table->heading("type")) &&
        std::ranges::none_of(table->rows(), gives_an_arm))
      table->leave_unread("type");
    const auto has_one_of = [&](const auto&... keys) { return (table->has(keys) || ...); };
    if (!has_one_of("figures", "elements"))
      table->fail(table->header(), "", "no column says how many figures there are; head one Figures");
    if (!has_one_of("name", "type", "element", "id"))
      table->fail(table->header(), "", "no column names the units; head one Unit");
    const auto comes_twice = [&](const char* key) { return has(table->other_headings(), table->heading(key)); };
    if (comes_twice("name") && comes_twice("figures"))
      table->fail(table->header(), "", "there are two lists side by side; put one under the other, or each in a sheet");
    find_the_units_names(*table, hints, notes);
    const auto kept = profile_headings(*table, hints);
    note_what_is_unread(*table, notes, kept);
    for (const std::string& heading : kept) notes.guessed("Columns that are kept as each unit's profile", heading);
    return *table;
  }
  const auto keys = keys_by_content(read_csv(file.bytes, file.name), hints);
  if (!has(keys, "name") || !has(keys, "figures"))
    refuse("{} is not an army list: it needs columns headed Unit and Figures, or the like", file.name);
  notes.guessed("There is no header, so the columns are taken as " + listed(mapped(keys, [](const std::string& key) {
                  return key.empty() ? "one that is not used" : key;
                })));
  return CsvTable::headless(file.bytes, file.name, keys);
}

class ArmySheet {
 public:
  ArmySheet(CsvTable table, const Yaml& hints, const ElementRules& elements, PointsAre points, Notes& notes)
      : table_(std::move(table)), hints_(hints), elements_(elements), points_(points), notes_(notes) {}

  std::vector<Troops> units() {
    std::vector<Troops> found;
    std::set<std::string> armies;
    const auto senses = senses_of_rows(table_, hints_);
    for (std::size_t place = 0; const CsvRow& row : table_.rows()) {
      if (!is_a_unit(row, senses[place++])) continue;
      if (!limits::units.allows(found.size() + 1)) table_.fail(row, "", "{}", limits::units.passed());
      found.push_back(unit_in(row));
      if (const std::string& army = table_.text(row, "army"); !army.empty()) armies.insert(army);
    }
    const auto could_be_elements = [&](const CsvRow& row) {
      return table_.text(row, "type").empty() || element_called(table_.text(row, "type"));
    };
    if (table_.has("type") &&
        std::ranges::none_of(found, [](const Troops& unit) { return unit.element.has_value(); }) &&
        std::ranges::all_of(table_.rows(), could_be_elements) && found.size() > 1)
      notes_.guessed(
          fmt::format("The counts are taken as figures. If they are elements, change the heading \"{}\" to Element",
                      table_.heading("type")));
    if (armies.size() > 1)
      notes_.guessed("The units of these armies are all taken as one: " + listed({armies.begin(), armies.end()}));
    return found;
  }

 private:
  const char* count_key(const CsvRow& row) const {
    const bool in_elements = !table_.text(row, "elements").empty() &&
                             (table_.text(row, "figures").empty() || !table_.text(row, "element").empty());
    return in_elements ? "elements" : "figures";
  }

  bool is_a_unit(const CsvRow& row, RowSense sense) {
    const std::string& first = *std::ranges::find_if(row.cells, std::not_fn(&std::string::empty));
    const std::string line = fmt::format("line {} ({})", row.line, first);
    const auto is_given = [&](const char* key) { return !table_.text(row, key).empty(); };
    if (sense == RowSense::doubtful_total) {
      notes_.skipped("Rows that are called totals, though they do not add up; check that none is a unit", line);
      return false;
    }
    if (sense == RowSense::doubtful_unit) notes_.guessed("Taken as units, though they may be totals", line);
    if (sense == RowSense::total || std::ranges::none_of(std::array{"name", "type", "element", "id"}, is_given)) {
      notes_.skipped("Totals, and rows that name no unit", line);
      return false;
    }
    if (is_given(count_key(row))) table_.require_fit(row);
    if (table_.whole(row, count_key(row), 0, most_figures_in_a_row).value_or(0) > 0) return true;
    notes_.skipped("Rows with no figures", line);
    return false;
  }

  std::optional<Element> element_in(const CsvRow& row) const {
    if (const std::string& given = table_.text(row, "element"); !given.empty()) {
      if (const auto element = element_called(given)) return element;
      table_.fail(row, "element", "there is no element \"{}\"{}", given, suggestion(given, all_words<Element>()));
    }
    // Only an army of elements is costed in AP.
    if (const auto element = element_called(table_.text(row, "type")); element && table_.has("ap")) return element;
    if (count_key(row) == std::string_view("figures")) return std::nullopt;
    for (const char* key : {"type", "name"}) {
      if (const auto element = element_called(table_.text(row, key))) return element;
    }
    table_.fail(row, "elements", "say in a column headed Element what these are, such as blade or rider");
  }

  UnitType type_in(const CsvRow& row, const Troops& unit) {
    const std::string& given = table_.text(row, "type");
    if (const auto type = find_word<UnitType>(given)) return *type;
    if (unit.element) return elements_.sorts.at(*unit.element).marches_as;
    auto hinted = type_hinted(given, hints_);
    if (!hinted) hinted = type_hinted(unit.name, hints_);
    const UnitType type = hinted.value_or(UnitType::infantry);
    notes_.guessed("Taken as " + spaced(word(type)),
                   given.empty() ? unit.name : fmt::format("{} ({})", unit.name, given));
    return type;
  }

  double points_in(const CsvRow& row, const Troops& unit) {
    const auto given = [&](const char* key) { return table_.number(row, key, 0, 10'000'000).value_or(0); };
    if (const double each = given("each"); each > 0) return points_each(each, 1);
    if (const double total = given("total"); total > 0) return points_each(total, unit.figures);
    if (const double points = given("points"); points > 0) {
      if (points_ == PointsAre::per_unit) return points_each(points, unit.figures);
      notes_.guessed(
          fmt::format("\"{}\" is taken as for each figure, and not for the whole unit", table_.heading("points")));
      return points_each(points, 1);
    }
    if (unit.element) return elements_.sorts.at(*unit.element).cost;
    notes_.guessed("With no points given, each figure is worth 1", unit.name);
    return 1;
  }

  Troops unit_in(const CsvRow& row) {
    Troops unit{.id = table_.name(row, "id"),
                .figures = table_.whole(row, count_key(row), 1, most_figures_in_a_row).value(),
                .element = element_in(row)};
    for (const char* key : {"name", "type", "element", "id"}) {
      if (unit.name.empty()) unit.name = table_.name(row, key);
    }
    unit.type = type_in(row, unit);
    unit.points = points_in(row, unit);
    read_profile(table_, row, hints_, unit);
    return unit;
  }

  CsvTable table_;
  const Yaml& hints_;
  const ElementRules& elements_;
  PointsAre points_;
  Notes& notes_;
};

}  // namespace

std::vector<Troops> read_army_sheet(const SourceFile& file, const Yaml& hints, const ElementRules& elements,
                                    PointsAre points, Notes& notes) {
  return ArmySheet(army_table(file, hints, notes), hints, elements, points, notes).units();
}

std::vector<ListedProfile> read_profile_sheet(const SourceFile& file, const Yaml& hints) {
  auto table = CsvTable::find(file.bytes, file.name, sheet_columns(hints["columns"]), 1);
  if (!table || (!table->has("name") && !table->has("id")))
    refuse("{} has no column that names the units; head one Unit", file.name);
  // With no figures to count, these can only be the club's own.
  for (const char* key : {"type", "figures"}) {
    if (table->has(key) && lists_words(hints["also_profile"], table->heading(key))) table->leave_unread(key);
  }
  return mapped(table->rows(), [&](const CsvRow& row) {
    ListedProfile listed{table->text(row, "army"),
                         {.id = table->text(row, "id"), .name = table->text(row, "name")},
                         table->has("notes")};
    table->require_fit(row);
    read_profile(*table, row, hints, listed.unit, true);
    return listed;
  });
}

bool is_army_sheet(const SourceFile& file, const Yaml& hints) {
  const auto table = headed_army_table(file, hints);
  return table && (table->has("figures") || table->has("elements"));
}

}  // namespace vedette
