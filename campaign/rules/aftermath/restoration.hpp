// Bringing back an army that a wrong result cost its side.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

BattleSide stays_on_the_field(const Battle& battle);

// Each of the battle's lost armies that the right result would have spared is put back as it stood when it was struck
// off, for the amendment to correct like any other. A region that it would have kept goes back too, unless the war
// there has moved on. Gives their ids.
std::set<ArmyId> restore_armies(Change& change, const Battle& was, Battle& now);

// Where the wrong side was made to leave the field, and the turn has not ended since, its armies come back, and so does
// a region that they would have kept. Gives their ids.
std::set<ArmyId> recall_the_victors(Change& change, const Battle& was, Battle& now);

// Once it has its figures, whoever has lost leaves the field. Gives whether it is now where the right result puts it.
bool resettle(Change& change, Battle& now, Army& army);

// Objectives that only the wrong result settled are open again, and a verdict that rested on it is withdrawn.
void reopen_objectives(Change& change, const Battle& was, const Battle& now);

}  // namespace vedette
