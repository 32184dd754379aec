#include "saves/tables/changesets.hpp"

#include <sqlite3.h>

#include <memory>

namespace vedette {
namespace {

using Bytes = std::unique_ptr<void, decltype(&sqlite3_free)>;

void require(int status) {
  if (status != SQLITE_OK) throw SQLite::Exception(sqlite3_errstr(status), status);
}

Blob taken(void* bytes, int size) {
  const Bytes owner(bytes, &sqlite3_free);
  return size > 0 ? Blob{std::string(static_cast<const char*>(bytes), static_cast<std::size_t>(size))} : Blob{};
}

}  // namespace

Blob changes_made_by(Database& database, const std::function<void()>& write) {
  sqlite3_session* opened = nullptr;
  require(sqlite3session_create(database.sqlite().getHandle(), "main", &opened));
  const std::unique_ptr<sqlite3_session, decltype(&sqlite3session_delete)> recorder(opened, &sqlite3session_delete);
  require(sqlite3session_attach(opened, nullptr));
  write();
  int size = 0;
  void* bytes = nullptr;
  require(sqlite3session_changeset(opened, &size, &bytes));
  return taken(bytes, size);
}

Blob both_changes(Blob first, Blob second) {
  int size = 0;
  void* bytes = nullptr;
  require(sqlite3changeset_concat(static_cast<int>(first.bytes.size()), first.bytes.data(),
                                  static_cast<int>(second.bytes.size()), second.bytes.data(), &size, &bytes));
  return taken(bytes, size);
}

bool apply_changes(Database& database, Blob changes, Direction direction) {
  const auto on_conflict = [](void* /*unused*/, int /*unused*/, sqlite3_changeset_iter* /*unused*/) {
    return SQLITE_CHANGESET_ABORT;
  };
  const int status = sqlite3changeset_apply_v2(database.sqlite().getHandle(), static_cast<int>(changes.bytes.size()),
                                               changes.bytes.data(), nullptr, on_conflict, nullptr, nullptr, nullptr,
                                               direction == Direction::undo ? SQLITE_CHANGESETAPPLY_INVERT : 0);
  if (status == SQLITE_ABORT || status == SQLITE_CONSTRAINT) return false;
  require(status);
  return true;
}

Touched rows_touched_by(Blob changes) {
  sqlite3_changeset_iter* row = nullptr;
  require(sqlite3changeset_start(&row, static_cast<int>(changes.bytes.size()), changes.bytes.data()));
  const std::unique_ptr<sqlite3_changeset_iter, decltype(&sqlite3changeset_finalize)> owner(row,
                                                                                            &sqlite3changeset_finalize);
  Touched touched;
  while (sqlite3changeset_next(row) == SQLITE_ROW) {
    const char* table = nullptr;
    int columns = 0;
    int operation = 0;
    sqlite3_value* key = nullptr;
    require(sqlite3changeset_op(row, &table, &columns, &operation, nullptr));
    require((operation == SQLITE_INSERT ? sqlite3changeset_new : sqlite3changeset_old)(row, 0, &key));
    touched[table].emplace(reinterpret_cast<const char*>(sqlite3_value_text(key)));
  }
  return touched;
}

}  // namespace vedette
