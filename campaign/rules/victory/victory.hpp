// Objectives, standings and the verdict.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// Brings each objective up to date, and gives the verdict when it is due. Play may go on after it.
void judge(Change& change);
// While a battle waits nothing is settled, but the standings must still agree with the map.
void take_stock_of_objectives(World& world);

// How each side stands today.
std::vector<Standing> standings_of(const World& world);

// As things stand today, leaving its date aside.
Progress progress_of(const World& world, const SideId& side, const Objective& objective);

// Withdraws it, if the campaign as it now stands would not have it.
void review_verdict(Change& change);

// Each side notes those with which it has just made peace.
void remember_enemies(const World& before, World& now);

}  // namespace vedette
