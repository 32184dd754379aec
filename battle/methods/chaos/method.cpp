#include "battle/methods/chaos/method.hpp"

#include "battle/briefing/figure_cap.hpp"
#include "battle/briefing/fortifications.hpp"
#include "battle/briefing/framing.hpp"
#include "battle/briefing/settling.hpp"
#include "battle/ground/high_ground.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/playable.hpp"
#include "battle/methods/chaos/bids.hpp"
#include "battle/methods/chaos/pieces.hpp"
#include "battle/methods/chaos/rivers.hpp"

namespace vedette::chaos {
namespace {

void lay_scenery(Setup& setup) {
  if (setup.reaches("Bids")) bid_for_segments(setup);
  if (setup.reaches("Chits")) roll_chits(setup);
  if (!setup.reaches("Scenery") && !setup.reaches("Rivers")) return;
  Chits chits(setup);
  if (setup.dice.answers_to("terrain").empty()) return;
  BattleSide player = setup.roll_off("first-placer", "Who places first");
  if (chits.turns_taken() % 2 != 0) player = opponent(player);
  for (; chits.in_hand() || !chits.scenery().empty(); player = opponent(player)) place_a_piece(setup, chits, player);
  setup.reaches("Rivers");
  finish_last_river(setup);
  for (; !chits.rivers().empty(); player = opponent(player)) lay_a_river(setup, chits, player);
}

void lay_out(Setup& setup) {
  brief_before_layout(setup);
  cap_figures(setup);
  settle_situation(setup);
  const auto limits_for = [&](Kind kind) { return usual_limits(setup, kind, "GLORY", setup.rules.glory->spacing); };
  lay_what_is_given(setup, limits_for);
  if (setup.reaches("Missions")) raise_high_ground(setup, limits_for);
  if (setup.encounter.site && setup.reaches("Fortifications"))
    glory::place_fortifications(setup, limits_for(Kind::fortification));
  if (!on_kept_ground(setup.field)) lay_scenery(setup);
  if (setup.reaches("Rivers")) make_up_the_country(setup, limits_for);
  brief_after_layout(setup);
  make_playable(setup);
}

void divide_into_segments(Battlefield& field, const Encounter& /*unused*/, const BattleRules& rules) {
  const Table divided = Table::divided({field.table.width, field.table.depth}, rules.chaos->segment_side);
  field.table.columns = divided.columns;
  field.table.rows = divided.rows;
  field.mark_zones("Segment");
}

}  // namespace

Method method() {
  return {.id = "chaos",
          .name = rule_book,
          .credit = "\"Preparing the Battlefield\", from the Realm of Chaos fan site",
          .lay_out = lay_out,
          .revision = 2,
          .options = {bids_option()},
          .fantasy = true,
          .usual_forces = "warbands.yaml",
          .prepare = divide_into_segments,
          .limits = [](const Setup& /*unused*/, Kind /*unused*/) { return Limits{.rules = rule_book}; }};
}

}  // namespace vedette::chaos
