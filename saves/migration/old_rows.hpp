// Rows of an older format, which no type of today's describes.
#pragma once

#include <nlohmann/json.hpp>

#include "saves/tables/database.hpp"

namespace vedette {

using Stored = nlohmann::json;

// A list of objects, by the columns' names. A blob is a list of points. `key` is for a question mark, if there is one.
Stored rows_of(Database& old, const std::string& sql, const Stored& key = {});

// SQLite has no booleans, and keeps JSON as text.
void as_flags(Stored& row, std::initializer_list<const char*> columns);
void as_documents(Stored& row, std::initializer_list<const char*> columns);

// Makes the rows with this key as they are in the old table, which has no column that the new one lacks.
void copy_rows(Database& old, Database& fresh, const std::string& table, const std::string& column,
               const std::string& key);

// The name of a table or a column, as the file itself gives it, made safe for a statement.
std::string sql_name(const std::string& name);

}  // namespace vedette
