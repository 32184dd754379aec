#include "battle/methods/mwan/method.hpp"

#include "battle/briefing/conditions.hpp"
#include "battle/briefing/figure_cap.hpp"
#include "battle/briefing/framing.hpp"
#include "battle/briefing/geography.hpp"
#include "battle/briefing/major_features.hpp"
#include "battle/briefing/missions.hpp"
#include "battle/briefing/scene.hpp"
#include "battle/briefing/settling.hpp"
#include "battle/ground/country.hpp"
#include "battle/ground/high_ground.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/playable.hpp"
#include "battle/methods/mwan/actions.hpp"
#include "battle/methods/mwan/arrivals.hpp"
#include "battle/methods/mwan/commands.hpp"
#include "battle/methods/mwan/deployment.hpp"
#include "battle/methods/mwan/river.hpp"
#include "battle/methods/mwan/roads.hpp"
#include "battle/methods/mwan/scouts.hpp"
#include "battle/methods/mwan/zones.hpp"

namespace vedette::mwan {
namespace {

void pick_sides(Setup& setup) {
  const BattleSide winner = setup.roll_off("sides", "Who picks his side of the table");
  const bool near_side = setup.agrees(Setup::ask("side", winner, "Which side of the table do you take?"),
                                      "The bottom edge", "The top edge", winner == setup.field.attacker ? 1 : 0);
  setup.field.give_edge(winner, near_side ? Edge::bottom : Edge::top);
}

void lay_charted_river(Setup& setup) {
  const Battlefield& field = setup.field;
  if (field.briefing.rivers >= 1 && !field.has_any(Kind::river)) lay_river(setup);
  if (field.briefing.rivers >= 2 && field.has_any(Kind::river)) lay_branch(setup);
}

void fill_zones(Setup& setup, const LimitsByKind& limits) {
  const bool on_a_map = setup.encounter.site.has_value();
  if (setup.reaches("Swamps")) {
    place_swamps(setup);
    if (on_a_map) glory::add_what_is_missing(setup, {Kind::stream, Kind::swamp}, limits);
  }
  if (setup.reaches("Hills and woods")) {
    place_hills_and_woods(setup);
    if (on_a_map)
      glory::add_what_is_missing(setup, {Kind::hill, Kind::wood, Kind::rough, Kind::field, Kind::pond}, limits);
    make_up_the_country(setup, limits);
  }
  if (setup.reaches("Villages") && scene_of(setup.encounter) == nullptr) roll_villages(setup);
}

Points starting_places(const State& state) {
  Points places = mapped(state.cards(), [](const Points& card) { return centre_of(card); });
  if (state.flank_march) places.push_back(state.flank_march->entry);
  return places;
}

void lay_out(Setup& setup) {
  const Encounter& encounter = setup.encounter;
  const bool objectives = encounter.objectives || encounter.site;
  const bool fresh = !on_kept_ground(setup.field);
  const auto limits = [&](Kind kind) { return limits_for(setup, kind); };
  if (setup.reaches("Briefing")) {
    brief_general_terrain(setup);
    if (objectives || encounter.conditions) brief_conditions(setup);
    cap_figures(setup);
    if (!encounter.site) pick_sides(setup);
  }
  const auto scouts = [&] { return send_scouts(setup); };
  settle_situation(setup, scouts);
  lay_map_and_objective(setup, limits);
  if (setup.reaches("The river")) {
    lay_charted_river(setup);
    raise_high_ground(setup, limits);
  }
  if (setup.reaches("Major terrain features") && objectives && fresh && scene_of(encounter) == nullptr)
    glory::place_major_features(setup, limits);
  // Before the zones fill up, so that a camp or a track that the missions need has room.
  if (setup.reaches("Missions") && objectives) brief_missions(setup, limits);
  if (fresh) fill_zones(setup, limits);
  if (setup.reaches("Command, scouting and surprise")) rate_advantages(setup, scouts);
  if (setup.reaches("Commands")) {
    brief_starting_places(setup);
    for (const BattleSide side : both_sides) form_commands(setup, side);
    place_those_in_position(setup, true);
  }
  if (setup.reaches("Actions")) take_actions(setup);
  if (setup.reaches("Troops in place")) place_those_in_position(setup, false);
  if (setup.reaches("Roads")) {
    if (fresh && !is_empty_country(setup)) {
      lay_roads(setup);
    } else if (fresh && setup.field.has_any(Kind::town)) {
      glory::bring_road_to(setup, opponent(setup.field.attacker), setup.field.all(Kind::town).front()->id);
    }
    make_playable(setup, starting_places(state_of(setup.field)));
  }
  if (setup.reaches("Deployment")) deploy(setup);
}

void mark_out_zones(Battlefield& field, const Encounter& /*unused*/, const BattleRules& /*unused*/) {
  field.mark_zones("Zone");
  field.state = MethodState::of(State{});
}

}  // namespace

Method method() {
  return {.id = "mwan",
          .name = "MWAN",
          .credit = "the battlefield set-up rules in MWAN no. 123 (2003)",
          .lay_out = lay_out,
          .revision = 2,
          .prepare = mark_out_zones,
          .limits = limits_for,
          .roll_for_turns = roll_arrivals,
          .keep_secrets = keep_secrets};
}

}  // namespace vedette::mwan
