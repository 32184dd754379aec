// A battle whose missions and objective are fixed beforehand, such as an incident of a garrison's tour.
#pragma once

#include "battle/ground/limits.hpp"
#include "battle/model/setup.hpp"

namespace vedette {

const Scene* scene_of(const Encounter& encounter);  // null for an ordinary battle

// Opens the briefing with the scene's name and note, if there is a scene.
void brief_scene(Setup& setup);

// Puts the scene's objective on the table, for the defender. Only that and the map's fort are then major features:
// among a few dozen men, one bridge would be worth more than the fight. Does nothing in an ordinary battle.
void place_scene_objective(Setup& setup, const LimitsByKind& limits_for);

// At the end of a scene's set-up: its fords and bridges score nothing, so the sheet should give them to nobody.
void leave_crossings_unheld(Battlefield& field);

}  // namespace vedette
