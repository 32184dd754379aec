// Putting down the piece for a chit, and moving it aside for a river.
#pragma once

#include "battle/methods/chaos/chits.hpp"

namespace vedette::chaos {

// The player takes any chit but a river, and places its piece. One that cannot fit is discarded.
void place_a_piece(Setup& setup, Chits& chits, BattleSide player);

// Moves each piece that `newcomer` now lies on as little as will do, within its segment; or else discards it.
void make_way_for(Setup& setup, int newcomer);

// Records that the chit came to nothing.
void discard_chit(Setup& setup, const Chit& chit, const Feature& piece, Phrase reason);

}  // namespace vedette::chaos
