// The automatic player's generalship. A defender wants hills and cover; an attacker wants crossings and a clear way in.
// He sees only what lies on the table.
#pragma once

#include "battle/model/battlefield.hpp"

namespace vedette::mwan {

double liking_for_card(const Battlefield& field, Role side, Point at);
double liking_for_ford(const Battlefield& field, Role side, Point at);

// For a piece that he adds or moves: where it would do him good.
double liking_for_cover(const Battlefield& field, Role side, Point at);

// For a fortification: across the enemy's way in, and close to what he has to hold.
double liking_for_works(const Battlefield& field, Role side, Point at);

// How much he would gain if the piece were not where it is.
double nuisance(const Battlefield& field, Role side, const Feature& piece);

// Whether a river lies between him and what he must attack, with too few ways over.
bool wants_a_ford(const Battlefield& field, Role side);

}  // namespace vedette::mwan
