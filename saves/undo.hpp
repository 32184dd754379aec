// Undo and redo, as SQLite changesets kept in the file. No command has to know how to reverse itself.
#pragma once

#include "saves/tables/changesets.hpp"

namespace vedette {

// All of these run inside the caller's transaction.

// Records what `write` changes as one undo step, and drops the steps that could have been redone.
// If it changes nothing there is no step. If `joining` is the id of the latest step, that step grows instead.
// Gives the id that a later step could join.
std::optional<int> record_step(Database& database, const std::string& title, const std::function<void()>& write,
                               std::optional<int> joining = {});

// Makes the steps from `first` on into one that is undone and redone whole. Each of them must end one turn.
void tie_steps(Database& database, int first, const std::string& title);

// The title of the next step that way, if there is one.
std::optional<std::string> next_step(Database& database, Direction direction);

// Whether what could be redone is more than a turn's play: two endings of a turn, or one with steps on both sides of
// it.
bool has_long_redo(Database& database);

// Takes it, and gives its title.
std::string take_step(Database& database, Direction direction);

// Undoes all that was done from the ending of `turn` on. That may part a tied step into its turns.
void undo_to_turn(Database& database, int turn);

// For a copy in memory: undoes or redoes until the campaign is about to end `turn`, and keeps no record of that.
void wind_to_turn(Database& database, int turn);

}  // namespace vedette
