// How many pieces each segment gets.
#pragma once

#include "battle/model/method.hpp"

namespace vedette::chaos {

// The players bid in secret, unless they have agreed on one bid for every segment.
const MethodOption& bids_option();

// Both players bid, and a die adjusts each average. The briefing gets the counts, in the order of the segments.
void bid_for_segments(Setup& setup);

}  // namespace vedette::chaos
