// Command, scouting and surprise.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

// Writes the three into the briefing. With `scouts_may_go`, each side may first send light troops off the table.
void rate_advantages(Setup& setup, bool scouts_may_go);

}  // namespace vedette::mwan
