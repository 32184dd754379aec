// The automatic player's generalship. A defender wants hills and cover; an attacker wants crossings and a clear way in.
// He sees only what lies on the table.
#pragma once

#include "battle/model/battlefield.hpp"

namespace vedette {

// For a command, given the `cards` that his others lie on.
double liking_for_card(const Battlefield& field, BattleSide side, const std::vector<Points>& cards, Point at);
double liking_for_ford(const Battlefield& field, BattleSide side, Point at);

// For a piece that he adds or moves: where it would do him good.
double liking_for_cover(const Battlefield& field, BattleSide side, Point at);

// For a fortification: across the enemy's way in, and close to what he has to hold.
double liking_for_works(const Battlefield& field, BattleSide side, Point at);

// How much he would gain if the piece were not where it is.
double nuisance(const Battlefield& field, BattleSide side, const Feature& piece);

// Whether a river lies between him and what he must attack, with too few ways over.
bool wants_a_ford(const Battlefield& field, BattleSide side);

}  // namespace vedette
