#include "saves/migration/old_rows.hpp"

#include <sqlite3.h>
#include <list>

#include "saves/tables/documents.hpp"

namespace vedette {

Stored rows_of(Database& old, const std::string& sql, const Stored& key) {
  Stored rows = Stored::array();
  const auto take = [&](Row& each) {
    Stored& row = rows.emplace_back();
    for (int i = 0; i < each.statement().getColumnCount(); ++i) {
      const SQLite::Column column = each.statement().getColumn(i);
      Stored& value = row[column.getName()];
      if (column.isInteger()) value = column.getInt64();
      if (column.isFloat()) value = column.getDouble();
      if (column.isText()) value = column.getString();
      if (column.isBlob()) value = unpacked({column.getString()});
    }
  };
  key.is_null() ? old.each(sql, take) : old.each(sql, take, key.is_string() ? key.get<std::string>() : key.dump());
  return rows;
}

void as_flags(Stored& row, std::initializer_list<const char*> columns) {
  for (const char* column : columns) row[column] = row.at(column) != 0;
}

void as_documents(Stored& row, std::initializer_list<const char*> columns) {
  for (const char* column : columns) row[column] = from_document<Stored>(row.at(column));
}

void copy_rows(Database& old, Database& fresh, const std::string& table, const std::string& column,
               const std::string& key) {
  fresh.run(fmt::format("DELETE FROM {} WHERE {} = ?", table, column), key);
  const auto copy = [&](Row& row) {
    std::list<SQLite::Column> values;
    for (int i = 0; i < row.statement().getColumnCount(); ++i) values.emplace_back(row.statement().getColumn(i));
    const auto names = mapped(values, [](const SQLite::Column& value) { return sql_name(value.getName()); });
    const auto add_values = [&](Parameters& to) {
      for (const SQLite::Column& value : values) {
        value.isBlob() ? to.add(Blob{value.getString()})
                       : (value.isFloat() ? to.add(value.getDouble())
                                          : to.add(value.isNull() ? std::nullopt : std::optional(value.getString())));
      }
    };
    fresh.run(fmt::format("INSERT INTO {} ({}) VALUES ({})", table, fmt::join(names, ", "),
                          fmt::join(std::vector(names.size(), '?'), ", ")),
              add_values);
  };
  old.each(fmt::format("SELECT * FROM {} WHERE {} = ?", table, column), copy, key);
}

std::string sql_name(const std::string& name) {
  const std::unique_ptr<char, decltype(&sqlite3_free)> quoted(sqlite3_mprintf("\"%w\"", name.c_str()), &sqlite3_free);
  return quoted.get();
}

}  // namespace vedette
