// The manoeuvre before the battle: bonus actions, then actions in turn, with surprise at any point.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

// `villages` is how many the players may place between them.
void take_actions(Setup& setup, int villages);

}  // namespace vedette::mwan
