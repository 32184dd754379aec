// Setting the armies out on the board.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::fantasygrid {

// The defender first. Each element goes in one of its side's home rows, or in a fortification that the side holds.
void deploy(Setup& setup);

}  // namespace vedette::fantasygrid
