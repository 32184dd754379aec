// Battle reports in their tables. A photograph is large and never changes, so it is kept apart from undo and backups.
#pragma once

#include "campaign/model/change.hpp"
#include "saves/tables/database.hpp"

namespace vedette {

// Within an undo step. The photographs themselves follow by `keep_photographs`, once the step has its id.
void write_report(Database& database, BattleId battle, const BattleReport& report);
void keep_photographs(Database& database, int step, const std::map<BattleId, BattleReport>& reports);

BattleReport read_report(Database& database, BattleId battle);
std::vector<BattleId> reported_battles(Database& database);

// Fills the empty `copy` with all of the campaign but its photographs. Those that `folder` lacks go there instead.
void copy_but_for_photographs(const Path& campaign, Database& copy, const Path& folder);
// The reverse, for such a copy. One that the folder has lost stays missing.
void take_back_photographs(Database& copy, const Path& folder);

}  // namespace vedette
