// The dice log in its table, which undo does not touch.
#pragma once

#include "campaign/play/dice_log.hpp"
#include "saves/tables/database.hpp"

namespace vedette {

// `step` is the undo step that made them, or that was undone or redone; 0 for what a new file comes with.
void log_dice(Database& database, int step, const std::vector<DiceLine>& lines);
// Oldest first. With a battle, its own lines, and the undoing and redoing of them.
std::vector<DiceLine> read_dice_log(Database& database, std::optional<BattleId> battle);

}  // namespace vedette
