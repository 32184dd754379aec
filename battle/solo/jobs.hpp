// What a group does for the plan, when nothing has happened to make it do otherwise.
#pragma once

#include "battle/solo/manoeuvres.hpp"

namespace vedette::solo {

// Whether those who are waiting should now go in.
bool is_time_for_the_signal(const Position& position);

// A blind is given what any blind would be, unless what is under it opens fire. It notes in the group when that is in
// place for the signal.
Instruction by_its_job(const Position& position, Group& group);

}  // namespace vedette::solo
