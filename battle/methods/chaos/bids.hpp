// How many pieces each segment gets.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::chaos {

// The option by which the players may agree one bid for every segment, and its value when they do not.
inline constexpr const char* bids_option = "bids";
inline constexpr const char* secret_bids = "secret";

// Both players bid, and a die adjusts each average. Gives the counts in the order of the segments.
std::vector<int> bid_for_segments(Setup& setup);

}  // namespace vedette::chaos
