// The campaign file's format, and the numbered steps that bring an older file up to it.
#pragma once

#include <span>

#include "saves/database.hpp"

namespace vedette {

inline constexpr int application_id = 0x56454454;  // "VEDT"

// The step at index n takes a file from format n to n + 1, so the first makes an empty campaign.
// Undo steps survive a migration that only adds tables, or trailing columns with defaults. Any other must rewrite them.
std::span<const char* const> migrations();

// The file's format. Refuses a file of another kind or a newer format, untouched.
int readable_format(Database& database, const Path& path, std::span<const char* const> steps = migrations());

// An older file is backed up beside itself, and the backup checked. The steps then run in one transaction.
// Gives false, and does nothing, if the file is older and it or its folder is read-only.
bool bring_up_to_date(Database& database, const Path& path, std::span<const char* const> steps = migrations());

// For reading such a file: a copy in memory, which refuses every change as the file would.
std::unique_ptr<Database> up_to_date_copy(Database& database);

// Runs whatever steps the database still lacks, with no backup.
void create_schema(Database& database);

// Copies the whole file to a new one, and checks the copy. `alter` may change that before it gets its name.
void copy_database(Database& database, const Path& to, const std::function<void(Database&)>& alter = {});

}  // namespace vedette
