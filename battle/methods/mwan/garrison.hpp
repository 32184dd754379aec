// Deploying at a city or fort on kept ground, where the turning of the table may have left it in the enemy's half.
#pragma once

#include "base/dice/prompt.hpp"
#include "battle/model/battlefield.hpp"

namespace vedette::mwan {

// The kept city and fort, if the side holds them.
std::vector<const Feature*> posts_of(const Battlefield& field, BattleSide side);

// A card or unit centred in one of its side's posts need not be in its own half or zones.
bool is_in_garrison(const Battlefield& field, BattleSide side, const Points& outline);

// Whether the card or unit is within `gap` of one of the enemy's posts.
Fault crowds_a_garrison(const Battlefield& field, BattleSide side, const Points& outline, double gap);

}  // namespace vedette::mwan
