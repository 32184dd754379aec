// Once the terrain is down: the attacker's edge, and where each side deploys.
#pragma once

#include "battle/methods/hott/board.hpp"

namespace vedette::hott {

void roll_for_edge(Setup& setup);
void mark_deployment(Setup& setup);

}  // namespace vedette::hott
