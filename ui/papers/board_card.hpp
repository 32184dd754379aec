// FantasyGrid's reference card. Every number on it is worked out from the rules in force.
#pragma once

#include "battle/methods/fantasygrid/rules.hpp"
#include "ui/draw/output.hpp"

namespace vedette {

Sheet board_card(const fantasygrid::Rules& rules);

}  // namespace vedette
