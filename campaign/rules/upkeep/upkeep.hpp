// What time does to armies and regions, once a turn's battles are over.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Supply, sieges, recovery, replacements, reinforcements and the calming of regions. Armies that are waiting for a
// deferred battle are left as they are.
void keep_up(Change& change);

}  // namespace vedette
