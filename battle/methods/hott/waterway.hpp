// The waterway, with its beach and island.
#pragma once

#include "battle/methods/hott/board.hpp"

namespace vedette::hott {

// The edges of the quarter along which a waterway could lie.
std::vector<Edge> edges_for_waterway(const Board& board, int quarter);

// Asks for the edge, the shore, the beach and the island. Whether there was room.
bool lay_waterway(Setup& setup, Feature waterway, int quarter);
// Its last two steps, once the water is down.
void offer_beach(Setup& setup);
void offer_island(Setup& setup);

// The map's sea, as a waterway with a beach. Nobody is asked.
void lay_map_coast(Setup& setup, Edge edge);

}  // namespace vedette::hott
