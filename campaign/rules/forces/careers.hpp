// What a battle does to the commanders, and to the name of a unit.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// The next of the side's successors; for an army that is shut in, or when there are none, one of its own.
Commander next_commander(World& world, Army& army, Chance chance);
void replace_commander(Change& change, Army& army, const std::string& why, Chance chance);

// Enters the battle in the leading commander's record and applies his fate, rolling for it if the result is silent.
// GLORY's levels then judge the colonial one, unless a tour judges him by the quarter.
void settle_career(Change& change, const Battle& battle, Role role, Army& army);

// "Abu Klea 1885"
std::string honour_for(const World& world, const Battle& battle);
// For the victors' units, and a mention in despatches for the best of their men.
void award_honours(Change& change, const Battle& battle, Army& army);

}  // namespace vedette
