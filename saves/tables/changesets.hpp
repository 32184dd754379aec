// SQLite's changesets, of which undo steps are made.
#pragma once

#include <functional>
#include <set>

#include "saves/tables/database.hpp"

namespace vedette {

enum class Direction { undo, redo };
constexpr auto words_for(Direction /*unused*/) { return std::array{"undo", "redo"}; }

// Empty if it changes nothing.
Blob changes_made_by(Database& database, const std::function<void()>& write);

// As one.
Blob both_changes(Blob first, Blob second);

// Gives false, and changes nothing, if the rows are not as the changes expect.
bool apply_changes(Database& database, Blob changes, Direction direction);

// For each table that they touch, the first column of each row's key.
using Touched = std::map<std::string, std::set<std::string>>;
Touched rows_touched_by(Blob changes);

}  // namespace vedette
