#include "battle/briefing/framing.hpp"

#include "battle/briefing/advantages.hpp"
#include "battle/briefing/conditions.hpp"
#include "battle/briefing/fielding.hpp"
#include "battle/briefing/figure_cap.hpp"
#include "battle/briefing/major_features.hpp"
#include "battle/briefing/missions.hpp"
#include "battle/briefing/scene.hpp"
#include "battle/ground/map_features.hpp"
#include "battle/play/methods.hpp"

namespace vedette {

void brief_before_layout(Setup& setup) {
  const Encounter& encounter = setup.encounter;
  if (encounter.site) brief_general_terrain(setup);
  if (encounter.site || encounter.objectives || encounter.conditions) brief_conditions(setup);
  if (method_named(encounter.method).in_elements) return field_elements(setup);
  cap_figures(setup);
}

void lay_what_is_given(Setup& setup, const LimitsByKind& limits_for) {
  const Encounter& encounter = setup.encounter;
  lay_map_features(setup, limits_for);
  place_scene_objective(setup, limits_for);
  if (encounter.objectives && !encounter.site) glory::place_major_features(setup, limits_for);
  if (encounter.objectives || encounter.site) brief_missions(setup, limits_for);
}

void brief_after_layout(Setup& setup) {
  if (setup.encounter.site) mwan::rate_advantages(setup, false);
}

}  // namespace vedette
