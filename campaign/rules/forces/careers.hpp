// What a battle does to the commanders, and to the name of a unit.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// The next of the side's successors; for an army that is shut in, or when there are none, one of its own.
Commander next_commander(World& world, Army& army, Chance chance);
// `end` is the clause that says why.
void replace_commander(Change& change, Army& army, What end, Facts facts, Chance chance, Date day);
void end_career(World& world, const Army& army, const Commander& commander, const Fact& end, Date day);

// Enters the battle in the leading commander's record and applies his fate, rolling for it if the result is silent.
// GLORY's levels then judge the colonial one, unless a tour judges him by the quarter.
void settle_career(Change& change, const Battle& battle, BattleSide role, Army& army);

// The army's leaders as they come to the battle, but for its force's own commander.
std::vector<Attendant> attendants_in(const Battle& battle, BattleSide role, const Army& army);
// As the result gives it, or his element's, or else by the dice.
Fate fate_of(const Rulebook& rules, const Battle& battle, const Attendant& attendant);
// The same as `settle_career` for those of the army, whom nobody judges.
void settle_attendants(Change& change, const Battle& battle, Army& army);
// Enters the battle in the records of the leaders of an army that it has cost.
void close_records(World& world, const Battle& battle, BattleSide role, const Army& lost);

Commander* leader_in(Army& army, Serial serial);  // null if he is not with it
void strike_down(Change& change, const Battle& battle, Army& army, Serial serial, Fate fate);

// For the victors' units, and a mention in despatches for the best of their men.
void award_honours(Change& change, const Battle& battle, Army& army);

// "Abu Klea 1885", each once.
std::vector<std::string> honours_of(const Map& map, const Unit& unit);

// Of those who were wounded long enough ago, each whose army is one of these rejoins it.
void mend_leaders(Change& change, Side& side, const std::vector<Army*>& armies);

}  // namespace vedette
