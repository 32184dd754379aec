// Battles in their tables.
#pragma once

#include "campaign/model/world.hpp"
#include "saves/tables/database.hpp"

namespace vedette {

// Names each part once, for writing and for reading.
template <class AnyBattle, class Visit>
void each_document(AnyBattle& battle, const Visit& visit) {
  visit("armies", battle.armies);
  visit("encounter", battle.encounter);
  visit("script", battle.script);
  visit("field", battle.field);
  visit("kept_table", battle.kept_table);
  if (battle.kept_table) visit("kept_features", battle.kept_table->features);
  visit("game", battle.game);
  visit("result", battle.result);
  visit("score", battle.score);
  visit("aftermath", battle.aftermath);
  visit("outcome", battle.outcome);
  visit("lost", battle.lost);
  visit("is_staged", battle.is_staged);
  visit("summoned", battle.summoned);
}

void write_battle(Database& database, const Battle& battle);
std::optional<Battle> read_battle(Database& database, BattleId id);

std::vector<BattleId> open_battle_ids(Database& database);
std::vector<BattleSummary> finished_battles(Database& database, int from_turn);
std::vector<BattleRecord> battle_records(Database& database);

}  // namespace vedette
