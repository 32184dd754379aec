// What the app does of its own accord in a game on the table.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Deals the blinds of each table that has changed since `before`, and plays each game turn that has begun.
void keep_up_solo_games(const World& before, Change& change);

}  // namespace vedette
