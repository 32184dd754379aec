// A SQLite connection that speaks the campaign's types.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <map>
#include <optional>
#include <span>

#include "base/dice/chance.hpp"
#include "base/geometry/point.hpp"
#include "base/id.hpp"
#include "base/progress.hpp"
#include "base/system/files.hpp"
#include "base/text/date.hpp"
#include "base/text/names.hpp"
#include "campaign/model/ids.hpp"

namespace vedette {

struct Blob {
  std::string bytes;
};

// Points are always whole hundredths, so they come back exactly.
Blob packed(const Points& points);
Points unpacked(const Blob& blob);

template <class Value>
concept Whole = std::is_same_v<Value, int> || (std::is_enum_v<Value> && !Worded<Value>);

template <class Value>
std::string column_type(const Value& /*unused*/) {
  if constexpr (std::is_same_v<Value, bool>) return "INTEGER NOT NULL DEFAULT 0";
  if constexpr (Whole<Value>) return "INTEGER NOT NULL";
  if constexpr (std::is_same_v<Value, double>) return "REAL NOT NULL";
  if constexpr (std::is_same_v<Value, Points>) return "BLOB NOT NULL";
  return requires(Value id) { id.text.empty(); } ? "TEXT" : "TEXT NOT NULL";
}

template <class Value>
std::string column_type(const std::optional<Value>& /*unused*/) {
  const std::string type = column_type(Value{});
  return type.substr(0, type.find(' '));
}

// The columns of one row, taken from left to right.
class Row {
 public:
  explicit Row(SQLite::Statement& statement) : statement_(statement) {}

  template <class... Values>
  void into(Values&... values) {
    (take(values), ...);
  }

  template <class Value>
  Value next() {
    Value value{};
    take(value);
    return value;
  }

  void take(bool& value) { value = column().getInt() != 0; }
  void take(double& value) { value = column().getDouble(); }
  void take(std::string& value) { value = column().getString(); }
  void take(Blob& value) { value.bytes = column().getString(); }
  void take(Points& value) { value = unpacked({column().getString()}); }
  void take(Date& value) { value = read_stored_date(column().getString()); }
  void take(Seed& value);

  template <Whole Number>
  void take(Number& value) {
    value = static_cast<Number>(column().getInt());
  }

  template <class Owner>
  void take(Id<Owner>& value) {
    take(value.text);
  }

  template <Worded Enum>
  void take(Enum& value) {
    value = stored_word<Enum>(column().getString());
  }

  template <class Value>
  auto take(std::optional<Value>& value) -> decltype(take(*value)) {
    if (!statement_.isColumnNull(index_)) return take(value.emplace());
    ++index_;
    value.reset();
  }

  // By name, for a reader that has no type for the row.
  SQLite::Statement& statement() { return statement_; }

 private:
  SQLite::Column column() { return statement_.getColumn(index_++); }

  SQLite::Statement& statement_;
  int index_ = 0;
};

// The values for a statement, given from left to right. They are always bound, never pasted into the text.
class Parameters {
 public:
  explicit Parameters(SQLite::Statement& statement) : statement_(statement) {}

  void add(bool value) { add(value ? 1 : 0); }
  void add(double value) { statement_.bind(++index_, value); }
  void add(const std::string& value) { statement_.bind(++index_, value); }
  void add(const Blob& value) { statement_.bind(++index_, value.bytes.data(), static_cast<int>(value.bytes.size())); }
  void add(const Points& value) { add(packed(value)); }
  void add(Date value) { add(stored_date(value)); }
  void add(Seed value) { add(std::to_string(value)); }
  void add(const std::vector<std::string>& several) {
    for (const std::string& value : several) add(value);
  }
  void add(const std::invocable<Parameters&> auto& add_several) { add_several(*this); }

  template <Whole Number>
  void add(Number value) {
    statement_.bind(++index_, static_cast<int>(value));
  }

  template <class Owner>
  void add(const Id<Owner>& value) {
    value ? add(value.text) : statement_.bind(++index_);
  }

  template <Worded Enum>
  void add(Enum value) {
    add(word(value));
  }

  template <class Value>
  void add(const std::optional<Value>& value) {
    value ? add(*value) : statement_.bind(++index_);
  }

 private:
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

  template <class... Values>
  void run(const std::string& sql, const Values&... values) {
    each(sql, [](Row& /*unused*/) {}, values...);
  }

  template <class Visit, class... Values>
  void each(const std::string& sql, const Visit& visit, const Values&... values) {
    checkpoint();
    const Prepared prepared(*this, sql);
    [[maybe_unused]] Parameters parameters(prepared.statement);
    (parameters.add(values), ...);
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

  SQLite::Database sqlite_;
  std::map<std::string, SQLite::Statement> statements_;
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
