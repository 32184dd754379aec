// The briefing round a method that has none of its own: what comes before its table, and what after.
#pragma once

#include "battle/ground/limits.hpp"
#include "battle/model/setup.hpp"

namespace vedette {

// The map's terrain and GLORY's conditions, if the battle has them. Follow it with `cap_figures` or `field_elements`.
void brief_before_layout(Setup& setup);

// The map's features, and a scene's objective.
void lay_map_and_scene(Setup& setup, const LimitsByKind& limits_for);

// Those, or GLORY's major features if a one-off battle asks; then the missions.
// Call it before the method's own pieces, so that these have room.
void lay_what_is_given(Setup& setup, const LimitsByKind& limits_for);

// A campaign's command, scouting and surprise.
void brief_after_layout(Setup& setup);

}  // namespace vedette
