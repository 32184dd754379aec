// Keeping a table, or a piece of it, for the next battle in its region.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

void carry_out(Change& change, const KeepGround& command);

}  // namespace vedette
