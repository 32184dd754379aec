// The defender's list: which pieces, and in what order.
#pragma once

#include "battle/methods/hott/board.hpp"

namespace vedette::hott {

// Each piece that he chooses, in the order of the rules file.
std::vector<const Sort*> choose_pieces(Setup& setup);

// Asks which of those `left` has the turn `number`, and takes it from them.
const Sort& choose_next(Setup& setup, std::vector<const Sort*>& left, int number);

}  // namespace vedette::hott
