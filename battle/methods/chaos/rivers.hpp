// The river chits, which are used when all the other scenery is down.
#pragma once

#include "battle/methods/chaos/chits.hpp"

namespace vedette::chaos {

// The player takes a river chit, and lays a river or a tributary with its crossings, or else removes the chit.
// A river uses up a chit in each segment that it enters, and a second one where it parts round an island.
void lay_a_river(Setup& setup, Chits& chits, BattleSide player);

// For a resumed set-up: gives the last river whatever crossings it was still to have.
void finish_last_river(Setup& setup);

}  // namespace vedette::chaos
