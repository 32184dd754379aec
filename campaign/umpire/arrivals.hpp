// The armies of a battle, and when and where each comes on.
#pragma once

#include "campaign/umpire/battle_edits.hpp"

namespace vedette {

Deed make(Change& change, Battle& battle, const BringOn& edit);
Deed make(Change& change, Battle& battle, const TakeAway& edit);

}  // namespace vedette
