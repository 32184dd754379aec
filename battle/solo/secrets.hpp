// What the player may not know while a game against the app goes on.
#pragma once

#include "battle/model/battlefield.hpp"

namespace vedette::solo {

// Whether the table has secrets of the app's from this viewer. With none, it is both players.
bool keeps_secrets_from(const Battlefield& field, std::optional<BattleSide> viewer);

// The app's force, with only the units that have been spotted. The rest are so many points under blinds.
Force as_spotted(const Force& force, const State& state);

// Leaves of the app's side only its blinds, and what has been spotted.
void keep_secrets(Battlefield& field);

}  // namespace vedette::solo
