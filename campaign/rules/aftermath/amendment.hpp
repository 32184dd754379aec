// Correcting an old result, and keeping what came after it.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// Applies the difference between the two results, and says in the journal what it cannot change.
void carry_out(Change& change, const AmendResult& command);

}  // namespace vedette
