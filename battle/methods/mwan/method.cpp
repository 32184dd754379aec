#include "battle/methods/mwan/method.hpp"

#include "battle/briefing/advantages.hpp"
#include "battle/briefing/conditions.hpp"
#include "battle/briefing/figure_cap.hpp"
#include "battle/briefing/geography.hpp"
#include "battle/briefing/major_features.hpp"
#include "battle/briefing/missions.hpp"
#include "battle/briefing/scene.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/map_features.hpp"
#include "battle/ground/playable.hpp"
#include "battle/methods/mwan/actions.hpp"
#include "battle/methods/mwan/commands.hpp"
#include "battle/methods/mwan/deployment.hpp"
#include "battle/methods/mwan/river.hpp"
#include "battle/methods/mwan/roads.hpp"
#include "battle/methods/mwan/zones.hpp"

namespace vedette::mwan {
namespace {

void pick_sides(Setup& setup) {
  const Role winner = setup.roll_off("sides", "Who picks his side of the table");
  const bool near_side = setup.agrees(Setup::ask("side", winner, "Which side of the table do you take?"),
                                      "The bottom edge", "The top edge", winner == setup.field.attacker ? 1 : 0);
  setup.field.colonial_edge = near_side == (winner == Role::colonial) ? Edge::bottom : Edge::top;
}

// Gives how many villages the players may place.
int fill_zones(Setup& setup, const LimitsByKind& limits) {
  const bool on_a_map = setup.encounter.site.has_value();
  place_swamps(setup);
  if (on_a_map) glory::add_what_is_missing(setup, {Kind::stream, Kind::swamp}, limits);
  place_hills_and_woods(setup);
  if (on_a_map)
    glory::add_what_is_missing(setup, {Kind::hill, Kind::wood, Kind::rough, Kind::field, Kind::pond}, limits);
  return scene_of(setup.encounter) == nullptr ? roll_villages(setup) : 0;
}

void lay_out(Setup& setup) {
  const Encounter& encounter = setup.encounter;
  const bool objectives = encounter.objectives || encounter.site;
  const bool fresh = !on_kept_ground(setup.field);
  const auto limits = [&](Kind kind) { return limits_for(setup, kind); };

  const int rivers = brief_general_terrain(setup);
  if (objectives || encounter.conditions) brief_conditions(setup);
  cap_figures(setup);
  if (!encounter.site) pick_sides(setup);

  lay_map_features(setup, limits);
  if (rivers >= 1) lay_river(setup);
  if (rivers >= 2 && setup.field.has_any(Kind::river)) lay_branch(setup);
  if (objectives) {
    place_scene_objective(setup, limits);
    if (fresh && scene_of(encounter) == nullptr) glory::place_major_features(setup, limits);
    // Before the zones fill up, so that a camp or a track that the missions need has room.
    brief_missions(setup, limits);
  }
  const int villages = fresh ? fill_zones(setup, limits) : 0;

  rate_advantages(setup, true);
  for (const Role role : both_roles) form_commands(setup, role);
  take_actions(setup, villages);
  if (fresh) lay_roads(setup);
  make_playable(setup);
  deploy(setup);
}

}  // namespace

Method method() {
  return {.id = "mwan",
          .name = "MWAN",
          .credit = "the battlefield set-up rules in MWAN no. 123 (2003)",
          .lay_out = lay_out,
          .prepare = [](Battlefield& field, const Encounter&, const BattleRules&) { mark_zones(field, "Zone"); }};
}

}  // namespace vedette::mwan
