// Leaving a field, after a battle or instead of one.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// The way it came, else a friendly neighbour, else one that is nobody's; none if it has nowhere to go. Those who leave
// freely may go anywhere clear.
RegionId way_out(const World& world, const Army& army, bool freely);

// Whether its friends have a fort here, and it is not on the far side of the enemy from it.
bool can_reach_the_fort(const World& world, const Army& army, bool defending);

// By the result of a battle.
bool still_has_the_fort(const Battle& battle, BattleSide role);

void fall_back(Change& change, Army& army, const RegionId& refuge, What how);
void shut_in(Change& change, Army& army);

// Why the side cannot decline the battle; empty if it can.
std::string obstacle_to_withdrawal(const World& world, const Battle& battle, BattleSide role);

void carry_out(Change& change, const Withdraw& command);
void carry_out(Change& change, const Defer& command);

}  // namespace vedette
