// Keeping the players and their post in step with the umpire's edits.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette::editing {

// A region that has changed hands is rumoured, and every player is told who is expected. If a region or a side has
// gone, or armies are counted anew, old news would make no sense: everybody is briefed afresh, and only letters ride
// on.
void follow_with_the_post(Change& change, const World& before);

}  // namespace vedette::editing
