// The world in its tables, and its history.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/tables/database.hpp"

namespace vedette {

// Writes only what differs from `before`, which is an empty world for a new file.
void write_change(Database& database, const World& before, const Change& change);

// The map, rules and kept tables are slow to read and seldom change, so each is taken from `known` if that has it.
World read_world(Database& database, const World& known = {});
// Takes `steps` of undo or redo in a database that holds `world`, and gives what is still `known` after them.
World known_after(Database& database, const World& world, const std::function<void()>& steps);

// The latest entries, oldest first. With `sides`, only those of which one of them is told something.
std::vector<JournalEntry> read_journal(Database& database, int most,
                                       const std::optional<std::vector<std::string>>& sides);
std::vector<Standing> read_standings(Database& database);

}  // namespace vedette
