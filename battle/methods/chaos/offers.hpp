// What a player may put down for a chit: designs cut to the rule, or made of the club's own scenery.
#pragma once

#include "battle/methods/chaos/designs.hpp"
#include "battle/model/setup.hpp"

namespace vedette::chaos {

// Best first and smallest last; none if the club has nothing that would do. `run` matters only to sections.
std::vector<Design> designs_on_offer(const Setup& setup, const Piece& piece, Run run, Chance chance);

}  // namespace vedette::chaos
