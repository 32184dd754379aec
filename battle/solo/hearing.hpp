// Taking the player's word for what has happened on the table.
#pragma once

#include "battle/solo/deeds.hpp"
#include "battle/solo/position.hpp"

namespace vedette::solo {

// Gives a title for it. Refuses what cannot be so, and then changes nothing.
std::string hear_of(Position& position, const Deed& deed);

// The blinds that his markers are near enough to see, as a hint. His own rules say what he spots.
std::vector<int> in_plain_sight(const Battlefield& field, const BattleRules& rules);

}  // namespace vedette::solo
