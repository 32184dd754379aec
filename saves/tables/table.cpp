#include "saves/tables/table.hpp"

#include "base/text/prose.hpp"

namespace vedette {
namespace {

// Some fields have the names of SQL's own words. Double quotes would pass for text where a column is missing.
std::string column_list(std::span<const std::string> names, std::string_view between = "], [") {
  return fmt::format("[{}]", fmt::join(names, between));
}

// A list's key is its owner's, with the first column named for the thing at the top, and then the place.
void finish_layout(Layout& layout, const Layout* owner) {
  const std::span<const std::string> key = layout.key;
  const auto own = std::span<const std::string>(layout.columns).subspan(owner != nullptr ? key.size() : 0);
  const auto replaced = mapped(filtered(layout.columns, [&](const std::string& column) { return !has(key, column); }),
                               [](const std::string& column) { return fmt::format("[{0}] = excluded.[{0}]", column); });
  // Not REPLACE, which would have every row that refers to this one checked again.
  layout.put = fmt::format("INSERT INTO {} ({}) VALUES ({}) ON CONFLICT DO UPDATE SET {}", layout.name,
                           column_list(layout.columns), fmt::join(std::vector(layout.columns.size(), '?'), ","),
                           joined(replaced, ", "));
  layout.select = fmt::format("SELECT {}, {} FROM {}",
                              column_list(key.first(owner != nullptr ? key.size() - 1 : 1), "] || '/' || ["),
                              column_list(own), layout.name);
  // The key comes first, as SQLite 3.40 takes a table without row ids for damaged if it does not.
  std::ranges::stable_sort(layout.definitions, {}, [&](const std::string& definition) {
    return std::ranges::find(key, definition.substr(1, definition.find(']') - 1));
  });
  layout.definitions.push_back(fmt::format("PRIMARY KEY ({})", column_list(key)));
  if (owner != nullptr) {
    layout.select += fmt::format(" WHERE {} BETWEEN ? AND ? ORDER BY {}", key.front(), column_list(key));
    layout.definitions.push_back(fmt::format("FOREIGN KEY ({}) REFERENCES {} DEFERRABLE INITIALLY DEFERRED",
                                             column_list(key.first(key.size() - 1)), owner->name));
  }
  for (Layout& list : layout.lists) finish_layout(list, &layout);
}

}  // namespace

void Layout::add_column(const std::string& column, const std::string& type) {
  columns.push_back(column);
  definitions.push_back(fmt::format("[{}] {}", column, type));
}

Layout& Layout::add_list(const std::string& field) {
  Layout list{.name = stem + "_" + field, .stem = stem + "_" + field, .id_type = id_type};
  for (const std::string& column : key)
    list.add_column(column == "id" ? stem + "_id" : column, list.columns.empty() ? id_type : "INTEGER NOT NULL");
  list.add_column(field + "_at", "INTEGER NOT NULL");
  list.key = list.columns;
  return lists.emplace_back(std::move(list));
}

void Layout::finish() { finish_layout(*this, nullptr); }

std::string Layout::schema() const {
  return fmt::format("CREATE TABLE {} (\n  {}\n) STRICT, WITHOUT ROWID;\n{}", name, joined(definitions, ",\n  "),
                     joined(mapped(lists, &Layout::schema), ""));
}

void Layout::remove(Database& database, const Key& start) const {
  for (const Layout& list : lists) list.remove(database, start);
  database.run(
      fmt::format("DELETE FROM {} WHERE {} = ?", name, column_list(std::span(key).first(start.size()), "] = ? AND [")),
      start);
}

}  // namespace vedette
