// "Random Terrain for HOTT": the defender chooses the pieces, and a die sends each to a quarter of the board.
#pragma once

#include "battle/model/method.hpp"

namespace vedette::hott {

Method method();

}  // namespace vedette::hott
