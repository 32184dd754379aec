// Turning the cards over and setting out the troops and leaders.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

void deploy(Setup& setup);

}  // namespace vedette::mwan
