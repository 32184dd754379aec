// Battles in their tables.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/database.hpp"

namespace vedette {

void write_battle(Database& database, const Battle& battle);
std::optional<Battle> read_battle(Database& database, BattleId id);

std::vector<BattleId> open_battle_ids(Database& database);
std::vector<BattleSummary> finished_battles(Database& database, int from_turn);
std::vector<BattleRecord> battle_records(Database& database);

}  // namespace vedette
