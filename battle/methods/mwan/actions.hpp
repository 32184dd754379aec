// The manoeuvre before the battle: bonus actions, then actions in turn, with surprise at any point.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

void take_actions(Setup& setup);

}  // namespace vedette::mwan
