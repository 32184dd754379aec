// What a battle costs and brings its armies, in figures. Each change is entered in the journal.
#pragma once

#include "campaign/rules/forces/muster.hpp"

namespace vedette {

// What the result costs one unit of the table, in its army's figures, with the dice dividing what the result does not.
Losses losses_behind(const Rulebook& rules, const Battle& battle, Role role, const Troops& fielded);
// The same for a whole side.
int figures_lost(const Rulebook& rules, const Battle& battle, Role role);

// Counts each man whom the result names among his unit's losses of that kind. Refuses one who was not there, or for
// whom the losses have no room.
void sort_named_men(const World& world, Battle& battle);
// Refuses a result that names a man who was not there.
void check_named_men(const World& world, const Battle& battle, const Result& result);

void take_losses(Change& change, const Battle& battle, Role role, Army& army);

// Brings back the lost elements that made their roll.
void rally(Change& change, Army& army);
void desert(Change& change, Army& army, int figures);
void gain_recruits(Change& change, Army& army, int figures);
void send_assistance(Change& change, Army& army);

// All who are left of it are missing, and it is taken off the map. Its side may raise it again.
void disband(Change& change, const ArmyId& id, const std::string& why, std::optional<Date> day = {});

}  // namespace vedette
