// What a battle costs and brings its armies, in figures. Each change is entered in the journal.
#pragma once

#include "campaign/rules/forces/muster.hpp"

namespace vedette {

// What the result costs one unit of the table, in its army's figures, with the dice dividing what the result does not.
Losses losses_behind(const Rulebook& rules, const Battle& battle, BattleSide role, const Troops& fielded);
// The same for a whole side.
int figures_lost(const Rulebook& rules, const Battle& battle, BattleSide role);

// Counts each man whom the result names among his unit's losses of that kind. Refuses one who was not there, or for
// whom the losses have no room.
void sort_named_men(const World& world, Battle& battle);
// Refuses a result that names a man who was not there.
void check_named_men(const World& world, const Battle& battle, const Result& result);

void take_losses(Change& change, const Battle& battle, BattleSide role, Army& army);

// Brings back the lost elements that made their roll.
void rally(Change& change, Army& army);
// Each army loses its share.
void desert(Change& change, const std::vector<Army*>& armies, int figures);
void gain_recruits(Change& change, Army& army, int figures);

// All who are left of it are missing, and it is taken off the map. Its side may raise it again.
// `how` is a clause.
Event& disband(Change& change, const ArmyId& id, What how, Facts facts = {}, std::optional<Date> day = {});
// The same, by a battle's result, which an amendment may take back.
void lose_army(Change& change, Battle& battle, const Army& army, What how);
// What would be left to raise again. It has no units if there is nothing.
Army cadre_of(const RecoveryRules& rules, const Army& army);

// Who has the field, once there is a result. If that names nobody, a victor has it who has the objective and came to
// stay.
std::optional<BattleSide> holder_of(const Battle& battle);
// Of the two in a finished battle, the one that the army's men fought for.
BattleSide role_of(const Battle& battle, const Army& army);

// A unit's id in a battle: its own, with its army's in front only if another unit there has the same.
std::string troops_id(const Encounter& encounter, const Army& army, const Unit& unit);
inline std::string qualified_id(const Army& army, const Unit& unit) { return army.id.text + "." + unit.id; }

}  // namespace vedette
