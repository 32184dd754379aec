// Playing the sides that no person plays. Each gives its commands as itself, and can do no more than a person could.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Whose decisions the app makes: the automatic sides', or everybody's.
enum class Playing { automatic_sides, all_sides };

void give_automatic_orders(Change& change, Playing playing);

// Deals with one contact that needs no person: an automatic side declines a hopeless fight, and the dice decide a
// battle between two of them. Gives whether there was one.
bool answer_a_contact(Change& change, Playing playing);

}  // namespace vedette
