// Putting back the armies that the umpire has brought to a battle.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// The map may have been edited since.
bool can_go_back(const World& world, const Summoned& was);
// In its old place, with its old orders.
void put_back(World& world, const Summoned& was);
// For a part: the army that it was taken from, if that is still there and in no battle.
Army* army_to_rejoin(World& world, const Summoned& was);

}  // namespace vedette
