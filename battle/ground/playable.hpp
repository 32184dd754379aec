// Making sure that the water leaves a game to play.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

// Adds fords, or bridges in a flood, until each side can reach the other and every objective. Logs each repair.
void make_playable(Setup& setup);

}  // namespace vedette
