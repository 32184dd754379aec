#include "battle/briefing/framing.hpp"

#include "battle/briefing/advantages.hpp"
#include "battle/briefing/conditions.hpp"
#include "battle/briefing/major_features.hpp"
#include "battle/briefing/missions.hpp"
#include "battle/briefing/scene.hpp"
#include "battle/ground/map_features.hpp"

namespace vedette {

void brief_before_layout(Setup& setup) {
  const Encounter& encounter = setup.encounter;
  if (!setup.reaches("Briefing")) return;
  if (encounter.site) brief_general_terrain(setup);
  if (encounter.site || encounter.objectives || encounter.conditions) brief_conditions(setup);
}

void lay_map_and_scene(Setup& setup, const LimitsByKind& limits_for) {
  if (!setup.reaches("The map's features")) return;
  lay_map_features(setup, limits_for);
  place_scene_objective(setup, limits_for);
}

void lay_what_is_given(Setup& setup, const LimitsByKind& limits_for) {
  const Encounter& encounter = setup.encounter;
  lay_map_and_scene(setup, limits_for);
  if (setup.reaches("Major terrain features") && encounter.objectives && !encounter.site)
    glory::place_major_features(setup, limits_for);
  if (setup.reaches("Missions") && (encounter.objectives || encounter.site)) brief_missions(setup, limits_for);
}

void brief_after_layout(Setup& setup) {
  if (setup.encounter.site) rate_advantages(setup);
}

}  // namespace vedette
