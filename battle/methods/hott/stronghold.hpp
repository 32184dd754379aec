// The defender's stronghold, which stands against his own edge or the shore.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::hott {

void place_stronghold(Setup& setup);

}  // namespace vedette::hott
