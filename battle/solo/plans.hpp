// How the enemy fights, and what he means to do this time.
#pragma once

#include "battle/solo/position.hpp"

namespace vedette::solo {

// That of its country's people; or in a fantasy landscape, whichever most of its elements have.
const Habit& usual_habit(const Battlefield& field, BattleSide side, const BattleRules& rules);

// A leader keeps his own from one battle to the next.
Temperament temper_of(const std::string& leader, Temperament of_his_side, Seed seed, const Rules& rules);

// `ground` is where it may begin.
const PlanRule& choose_plan(const Position& position, Temperament temper, const Points& ground);

// Where a party that goes round out of sight would come on. None if neither flank will do.
std::optional<Point> flank_entry(const Position& position);

}  // namespace vedette::solo
