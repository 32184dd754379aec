// Which format a file has, and bringing an older one up to today's.
#pragma once

#include <functional>

#include "saves/tables/database.hpp"

namespace vedette {

// The file's format. Refuses a file of another kind or a newer format, untouched.
int readable_format(Database& database, const Path& path);

// An older file is backed up beside itself, and the backup checked. It is then replaced in one transaction.
// Gives false, and does nothing, if the file is older and it or its folder is read-only.
bool bring_up_to_date(Database& database, const Path& path);

// For reading such a file: a copy in memory, which refuses every change as the file would.
std::unique_ptr<Database> up_to_date_copy(Database& database);

// Copies the whole file to a new one, and checks the copy. `alter` may change that before it gets its name.
void copy_database(Database& database, const Path& to, const std::function<void(Database&)>& alter = {});

}  // namespace vedette
