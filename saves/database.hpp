// A SQLite connection that speaks the campaign's types.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <map>
#include <optional>
#include <span>

#include "base/date.hpp"
#include "base/geometry/point.hpp"
#include "base/id.hpp"
#include "base/progress.hpp"
#include "base/system/files.hpp"
#include "base/text/names.hpp"

namespace vedette {

struct Blob {
  std::string bytes;
};

// Points are always whole hundredths, so they come back exactly.
Blob packed(const Points& points);
Points unpacked(const Blob& blob);

// The columns of one row, taken from left to right.
class Row {
 public:
  explicit Row(SQLite::Statement& statement) : statement_(statement) {}

  template <class... Values>
  void into(Values&&... values) {  // NOLINT(cppcoreguidelines-missing-std-forward): each is filled where it is
    (take(values), ...);
  }

  template <class Value>
  Value next() {
    Value value{};
    take(value);
    return value;
  }

 private:
  SQLite::Column column() { return statement_.getColumn(index_++); }
  void take(int& value) { value = column().getInt(); }
  void take(bool& value) { value = column().getInt() != 0; }
  void take(double& value) { value = column().getDouble(); }
  void take(std::string& value) { value = column().getString(); }
  void take(Blob& value) { value.bytes = column().getString(); }
  void take(Points& value) { value = unpacked({column().getString()}); }
  void take(Date& value) { value = read_stored_date(column().getString()); }

  template <class Column>
    requires requires(Column json) { json.read(std::string()); }
  void take(Column& json) {
    json.read(column().getString());
  }

  template <class Owner>
  void take(Id<Owner>& value) {
    take(value.text);
  }

  template <Worded Enum>
  void take(Enum& value) {
    value = parse_word<Enum>(column().getString(), "such value as");
  }

  template <class Value>
  void take(std::optional<Value>& value) {
    if (statement_.isColumnNull(index_)) {
      ++index_;
      value.reset();
    } else {
      take(value.emplace());
    }
  }

  SQLite::Statement& statement_;
  int index_ = 0;
};

class Database {
 public:
  // Never creates the file. Foreign keys are on, and every commit waits for the disk.
  explicit Database(const Path& path);
  // An empty one in memory.
  Database();

  SQLite::Database& sqlite() { return sqlite_; }
  // In place of all that the other holds.
  void copy_to(Database& other);

  // Values are always bound, never pasted into the text.
  template <class... Values>
  void run(const std::string& sql, const Values&... values) {
    each(sql, [](Row& /*unused*/) {}, values...);
  }

  template <class Visit, class... Values>
  void each(const std::string& sql, const Visit& visit, const Values&... values) {
    checkpoint();
    const Prepared prepared(*this, sql);
    [[maybe_unused]] int index = 0;
    (bind(prepared.statement, ++index, values), ...);
    while (prepared.statement.executeStep()) {
      checkpoint();
      Row row(prepared.statement);
      visit(row);
    }
  }

  // The first column of the last row, or the type's default if there are no rows.
  template <class Value, class... Values>
  Value one(const std::string& sql, const Values&... values) {
    Value value{};
    each(sql, [&](Row& row) { row.into(value); }, values...);
    return value;
  }

  // Adds a row, or replaces the one with its key. There must be a value for every column of the table, in order.
  template <class... Values>
  void put(const std::string& table, const Values&... values) {
    run(put_statement(table, sizeof...(Values)), values...);
  }

 private:
  // Resets the statement however its use ends, so that it holds no lock.
  struct Prepared {
    Prepared(Database& database, const std::string& sql);
    Prepared(const Prepared&) = delete;
    Prepared& operator=(const Prepared&) = delete;
    ~Prepared() { statement.tryReset(); }
    SQLite::Statement& statement;
  };

  static std::string put_statement(const std::string& table, std::size_t columns);

  using Statement = SQLite::Statement;
  static void bind(Statement& to, int index, int value) { to.bind(index, value); }
  static void bind(Statement& to, int index, double value) { to.bind(index, value); }
  static void bind(Statement& to, int index, const std::string& value) { to.bind(index, value); }
  static void bind(Statement& to, int index, const Blob& value) {
    to.bind(index, value.bytes.data(), static_cast<int>(value.bytes.size()));
  }
  static void bind(Statement& to, int index, const Points& value) { bind(to, index, packed(value)); }
  static void bind(Statement& to, int index, Date value) { to.bind(index, stored_date(value)); }

  template <class Owner>
  static void bind(Statement& to, int index, const Id<Owner>& value) {
    bind(to, index, value ? std::optional(value.text) : std::nullopt);
  }

  template <Worded Enum>
  static void bind(Statement& to, int index, Enum value) {
    to.bind(index, word(value));
  }

  template <class Value>
  static void bind(Statement& to, int index, const std::optional<Value>& value) {
    if (value) {
      bind(to, index, *value);
    } else {
      to.bind(index);
    }
  }

  SQLite::Database sqlite_;
  std::map<std::string, Statement> statements_;
};

// Rolled back unless it is committed.
class Transaction {
 public:
  enum class Mode { read, write };

  Transaction(Database& database, Mode mode);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();
  void commit() { database_.run("COMMIT"); }

 private:
  Database& database_;
};

}  // namespace vedette
