// Format 1 knew armies, units and commanders only by their names. Who is who is worked out from one step to the next.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// Gives each thing in `after` the serial and the service that it had in `before`, or else a new serial.
void carry_identities(const World& before, World& after);

// For a battle that has just been given its result.
void enter_service(World& world, const Battle& battle);

// The commanders of its outcome had only their names. `left_in_command` is those of the old file.
void identify_commanders(const World& world, Battle& battle, const PerSide<std::string>& left_in_command);

// An army that the battle cost, as it stood when it was struck off with `left` figures, fit or wounded.
Army as_it_was_lost(Army army, const Battle& battle, int left);

}  // namespace vedette
