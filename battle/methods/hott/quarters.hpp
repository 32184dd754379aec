// Rolling each chosen piece into a quarter, and placing it there or discarding it.
#pragma once

#include "battle/methods/hott/board.hpp"

namespace vedette::hott {

void place_pieces(Setup& setup, std::vector<const Sort*> chosen);

}  // namespace vedette::hott
