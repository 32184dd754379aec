// What a battle does to the commanders, and to the name of a unit.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// The next of the side's successors; for an army that is shut in, or when there are none, one of its own.
Commander next_commander(World& world, Army& army, Chance chance);
// `end` is the clause that says why.
void replace_commander(Change& change, Army& army, What end, Facts facts, Chance chance);
void end_career(World& world, const Army& army, const Commander& commander, const Fact& end, Date day);

// Enters the battle in the leading commander's record and applies his fate, rolling for it if the result is silent.
// GLORY's levels then judge the colonial one, unless a tour judges him by the quarter.
void settle_career(Change& change, const Battle& battle, BattleSide role, Army& army);

// For the victors' units, and a mention in despatches for the best of their men.
void award_honours(Change& change, const Battle& battle, Army& army);

// "Abu Klea 1885", each once.
std::vector<std::string> honours_of(const Map& map, const Unit& unit);

}  // namespace vedette
