// The world in its tables, and its history.
#pragma once

#include "campaign/knowledge/present_names.hpp"
#include "campaign/knowledge/view.hpp"
#include "campaign/model/change.hpp"
#include "saves/tables/database.hpp"

namespace vedette {

// Writes only what differs from `before`, which is an empty world for a new file.
void write_change(Database& database, const World& before, const Change& change);

// The map, rules and kept tables are slow to read and seldom change, so each is taken from `known` if that has it.
World read_world(Database& database, const World& known = {});
// Takes `steps` of undo or redo in a database that holds `world`, and gives what is still `known` after them.
World known_after(Database& database, const World& world, const std::function<void()>& steps);

// The latest events, oldest first, with the names that things have in `world`. With a reader, only those he learned of.
std::vector<Event> read_journal(Database& database, const World& world, int most, const View* reader = nullptr);
// The same, of these kinds only and up to the end of a turn, that everybody learned of.
std::vector<Event> read_public_events(Database& database, const World& world, const std::vector<What>& kinds, int turn,
                                      int most);
std::vector<NamedArmy> former_armies(Database& database);
std::vector<Standing> read_standings(Database& database);

}  // namespace vedette
