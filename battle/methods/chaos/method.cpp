#include "battle/methods/chaos/method.hpp"

#include "battle/briefing/framing.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/playable.hpp"
#include "battle/methods/chaos/bids.hpp"
#include "battle/methods/chaos/pieces.hpp"
#include "battle/methods/chaos/rivers.hpp"

namespace vedette::chaos {
namespace {

void place_in_turn(Setup& setup, Chits& chits) {
  if (chits.scenery().empty() && chits.rivers().empty()) return;
  setup.field.phase = "Scenery";
  Role player = setup.roll_off("first-placer", "Who places first");
  for (; !chits.scenery().empty(); player = opponent(player)) place_a_piece(setup, chits, player);
  setup.field.phase = "Rivers";
  for (; !chits.rivers().empty(); player = opponent(player)) lay_a_river(setup, chits, player);
}

void lay_out(Setup& setup) {
  brief_before_layout(setup);
  lay_what_is_given(setup, [&](Kind kind) { return usual_limits(setup, kind, "GLORY", setup.rules.glory.spacing); });
  if (!on_kept_ground(setup.field)) {
    Chits chits(setup, bid_for_segments(setup));
    place_in_turn(setup, chits);
  }
  make_playable(setup);
  brief_after_layout(setup);
}

void divide_into_segments(Battlefield& field, const Encounter& /*unused*/, const BattleRules& rules) {
  const Table divided = Table::divided({field.table.width, field.table.depth}, rules.of<Rules>().segment_side);
  field.table.columns = divided.columns;
  field.table.rows = divided.rows;
  mark_zones(field, "Segment");
}

MethodOption agreed_bids() {
  const std::vector<std::string> choices{secret_bids, "0", "1", "2", "3", "4"};
  return {bids_option, "Bids", choices, [choices](const std::string& typed) {
            if (has(choices, typed)) return typed;
            if (folded(typed) == secret_bids) return choices.front();
            refuse("{}: a bid is a whole number from 0 to 4, not \"{}\"", rule_book, typed);
          }};
}

}  // namespace

Method method() {
  return {.id = "chaos",
          .name = rule_book,
          .credit = "\"Preparing the Battlefield\", from the Realm of Chaos fan site",
          .lay_out = lay_out,
          .options = {agreed_bids()},
          .usual_forces = "warbands.yaml",
          .read_rules = [](const Yaml& book) { return std::any(Rules::read(book["chaos"])); },
          .prepare = divide_into_segments};
}

}  // namespace vedette::chaos
