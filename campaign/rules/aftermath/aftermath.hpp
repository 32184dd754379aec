// What a result does to the campaign.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

void record_result(Change& change, BattleId id, Result result);

// Gives the battle this result, with its score, its verdict and its row in the record.
void score_result(const World& world, Battle& battle, const Result& given);
// `what` is a result or its amendment.
void announce_result(Change& change, What what, const Battle& battle);

// A storm or a sally is not repeated unless it is ordered again.
void stand_down(Army& army);

// Enters a battle that has left the world in the history. Its aftermath is the journal from `first_entry` on.
void close_battle(Change& change, Battle battle, std::size_t first_entry);

}  // namespace vedette
