#include "saves/tables/database.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include <charconv>
#include <cmath>
#include <cstdint>

namespace vedette {
namespace {

// How long to wait for another program that is writing to the same campaign.
constexpr int patience_ms = 8000;

}  // namespace

Blob packed(const Points& points) {
  Blob blob;
  for (const Point point : points) {
    for (const double number : {point.x, point.y}) {
      const auto bits = static_cast<std::uint32_t>(std::llround(number * 100));
      for (const unsigned shift : {0U, 8U, 16U, 24U}) blob.bytes += static_cast<char>(bits >> shift);
    }
  }
  return blob;
}

Points unpacked(const Blob& blob) {
  const auto number_at = [&](std::size_t at) {
    std::uint32_t bits = 0;
    for (std::size_t byte = 4; byte-- > 0;) bits = (bits << 8U) | static_cast<unsigned char>(blob.bytes[at + byte]);
    return static_cast<std::int32_t>(bits) / 100.0;
  };
  Points points(blob.bytes.size() / 8);
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = {number_at(8 * i), number_at((8 * i) + 4)};
  return points;
}

void Row::take(Seed& value) {
  const auto text = next<std::string>();
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc{})
    refuse("its seed \"{}\" is not a number", text);
}

// An absolute path cannot be mistaken for one of SQLite's special names. A connection serves one thread at a time,
// and locking it for each column would be a tenth of the time that a large map takes to read.
Database::Database(const Path& path)
    : sqlite_(text_of(in_full(path)), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, patience_ms) {
  sqlite_.exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA trusted_schema = OFF");
}

Database::Database() : sqlite_(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX) {
  sqlite_.exec("PRAGMA trusted_schema = OFF");
}

void Database::copy_to(Database& other) {
  if (const int status = SQLite::Backup(other.sqlite_, sqlite_).executeStep(); status != SQLITE_DONE)
    throw SQLite::Exception(sqlite3_errstr(status), status);
}

Database::Prepared::Prepared(Database& database, const std::string& sql)
    : statement(database.statements_.try_emplace(sql, database.sqlite_, sql).first->second) {}

std::string Database::put_statement(const std::string& table, std::size_t columns) {
  std::string sql = "REPLACE INTO " + table + " VALUES (?";
  for (std::size_t column = 1; column < columns; ++column) sql += ",?";
  return sql + ')';
}

// A writer takes its lock at once, so that what it has read cannot change before it commits.
Transaction::Transaction(Database& database, Mode mode) : database_(database) {
  database_.run(mode == Mode::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  if (sqlite3_get_autocommit(database_.sqlite().getHandle()) == 0) database_.sqlite().tryExec("ROLLBACK");
}

}  // namespace vedette
