// Battles that the umpire brings about, or calls off.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

void carry_out(Change& change, const StageBattle& command);
void carry_out(Change& change, const CallOff& command);

// Brings the party to the region at once, splitting it from its army if it is only a part.
Summoned summon(Change& change, const Party& party, const RegionId& region);
// Puts an army that is no longer in the battle back as it was. Whether it had been summoned.
bool send_back(Change& change, Battle& battle, const ArmyId& id);
// With no loss. Whether it had anywhere to go.
bool draw_off(Change& change, Army& army);

}  // namespace vedette
