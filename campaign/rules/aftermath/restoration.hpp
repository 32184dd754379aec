// Bringing back an army that a wrong result cost its side.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Each of the battle's lost armies that the right result would have spared is put back as it stood when it was struck
// off, for the amendment to correct like any other. Gives their ids.
std::set<ArmyId> restore_armies(Change& change, const Battle& was, Battle& now);

// Once it has its figures, it leaves the field if it has lost that or the enemy is still there. Whatever was won by its
// loss is open again.
void resettle(Change& change, Battle& now, Army& army);

}  // namespace vedette
