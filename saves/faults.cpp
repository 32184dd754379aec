#include "saves/faults.hpp"
#include "base/system/locks.hpp"

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

namespace vedette {

void require_campaign_file(const Path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) refuse("{} is a folder, not a campaign file", text_of(path));
  if (!std::filesystem::exists(path, ignored)) throw Unreadable(path, "there is no campaign file {}");
  if (std::filesystem::file_size(path, ignored) == 0) throw Unreadable(path, "{} is empty, so it holds no campaign");
}

void explain(const SQLite::Exception& error, const Path& path) {
  const std::string file = text_of(path);
  std::error_code ignored;
  if (error.getErrorCode() == SQLITE_READONLY && !std::filesystem::exists(path, ignored))
    refuse("{} has been moved or deleted since it was opened; open it where it is now, or save a copy", file);
  // SQLite opens a locked file only to read it, if at all, and cannot delete a journal that is being read.
  const bool is_in_use = (error.getErrorCode() & 0xFF) == SQLITE_BUSY ||
                         error.getExtendedErrorCode() == SQLITE_IOERR_DELETE || is_locked(path);
  if (is_in_use) refuse("{} is in use by another program; try again in a moment", file);
  // A copy fails with an extended code, of which this is the kind.
  switch (error.getErrorCode() & 0xFF) {
    case SQLITE_NOTADB: throw Unreadable(path, "{} is not a Vedette campaign");
    case SQLITE_FULL: throw NotSaved(fmt::format("the disk that holds {} is full", file));
    case SQLITE_READONLY: refuse("{} cannot be changed, as it or its folder is read-only", file);
    case SQLITE_CANTOPEN: refuse("cannot open {}: check the permissions of the file and its folder", file);
    case SQLITE_IOERR: throw NotSaved(fmt::format("the disk that holds {} is full, or has failed", file));
    case SQLITE_NOMEM: throw NotSaved(fmt::format("there is not enough memory to use {}", file));
    default: throw Unreadable(path, "{} is damaged: {}", error.what());
  }
}

void read_or_damaged(const Path& path, const std::function<void()>& read) {
  try {
    read();
  } catch (const SQLite::Exception&) {
    throw;
  } catch (const std::exception& error) {
    throw Unreadable(path, "{} is damaged: {}", error.what());
  }
}

}  // namespace vedette
