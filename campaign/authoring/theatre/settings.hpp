// The commands that change who plays a side, and which of the campaign's rules are in force.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

void carry_out(Change& change, const ChangeSide& command);
void carry_out(Change& change, const ChangeSwitches& command);

}  // namespace vedette
