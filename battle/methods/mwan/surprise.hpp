// The three actions that only surprise allows. Each says whether it could be done.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::mwan {

// A river of the map is never moved.
const Feature* shiftable_river(const Battlefield& field);

bool cross_by_surprise(Setup& setup, Role role);
bool attack_early(Setup& setup, Role role);
bool march_round_flank(Setup& setup, Role role);

// Whether it is one of the questions to the holder of surprise that a flank march changes. They are secret whatever he
// does, or the secrecy would tell.
bool would_betray_a_flank_march(const Question& question, Role holder);

}  // namespace vedette::mwan
