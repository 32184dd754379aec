#include "battle/methods/hott/method.hpp"

#include "base/text/prose.hpp"
#include "battle/briefing/fielding.hpp"
#include "battle/briefing/framing.hpp"
#include "battle/briefing/objective.hpp"
#include "battle/briefing/settling.hpp"
#include "battle/ground/high_ground.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/map_features.hpp"
#include "battle/ground/placing.hpp"
#include "battle/ground/playable.hpp"
#include "battle/methods/hott/choosing.hpp"
#include "battle/methods/hott/deployment.hpp"
#include "battle/methods/hott/quarters.hpp"
#include "battle/methods/hott/stronghold.hpp"
#include "battle/methods/hott/waterway.hpp"

namespace vedette::hott {
namespace {

// The map or the missions say who attacks.
bool sides_are_given(const Encounter& encounter) { return encounter.site || encounter.objectives; }

MethodOption units_option() { return {"units", "Our ruler is in", {"in", "cm"}}; }

TableSize usual_board(const Encounter& encounter, const BattleRules& book) {
  const auto& rules = *book.hott;
  const double side = scale_of(encounter, rules).board;
  const int armies = (std::stoi(ap_option().in(encounter)) + rules.usual_ap - 1) / rules.usual_ap;
  return {side * (armies + 1) / 2, side};
}

void mark_out(Battlefield& field, const Encounter& encounter, const BattleRules& book) {
  const Board board(field, encounter, book);
  field.pace = board.scale.pace;
  if (units_option().in(encounter) == "cm") field.measure = Measure::centimetres;
  field.edges_known = encounter.site || (encounter.objectives && board.rules.march_fixes_edges);
  for (const int quarter : all_quarters)
    field.marks.push_back({Mark::Style::zone, fmt::format("Quarter {}", quarter), board.quarter(quarter).corners()});
}

void brief_board(Setup& setup) {
  const Board board(setup);
  const Table& table = setup.field.table;
  const double pace = board.scale.pace;
  setup.brief(
      {.topic = Topic::board,
       .numbers = {table.width / pace, table.depth / pace, board.is_big() ? board.squares() : 0.0},
       .source = {Basis::figure_scale, {std::round(board.scale.base / pace)}, {figures_option().in(setup.encounter)}}});
}

// In a big battle the sea must lie along a short edge, so it takes the one that is nearer to its true bearing.
double along_a_short_edge(Setup& setup, double coast) {
  const Board board(setup);
  const Table& table = setup.field.table;
  if (!board.is_big() || board.is_short(edge_towards(table, coast))) return coast;
  const Edge edge = std::ranges::min(filtered(all_edges, [&](Edge each) { return board.is_short(each); }), {},
                                     [&](Edge each) { return dot(inward(each), on_bearing(coast + table.north)); });
  setup.log("In a big battle the sea lies along a short edge, so it is moved to the {}.", word(edge));
  return bearing_of(inward(edge) * -1) - table.north;
}

LimitsByKind given_limits(const Setup& setup) {
  return [&setup, board = Board(setup)](Kind kind) {
    Limits limits = usual_limits(setup, kind, rule_book, board.clearance());
    limits.across = board.inches(kind == Kind::town ? board.rules.given_town : board.rules.given_other);
    return limits;
  };
}

// Kept ground, the map's and an ambush's cover are laid by rules that have no bad going.
void mark_bad_going(Battlefield& field) {
  for (Feature& each : field.features) {
    const bool slows = (each.is(Tag::kept) || each.is(Tag::added) || each.is(Tag::from_map)) && each.is_piece() &&
                       has(std::array{Kind::wood, Kind::swamp, Kind::rough}, each.kind);
    if (each.is_settlement() || each.is(Tag::steep) || slows) each.tags.insert(Tag::bad_going);
  }
}

// What the map and the missions put on the board, cut down to HOTT's sizes.
void lay_given_ground(Setup& setup) {
  const Board board(setup);
  Encounter encounter = setup.reaches("The map's features") ? fitted_to_situation(setup) : setup.encounter;
  if (encounter.site && !on_kept_ground(setup.field)) {
    for (Course& course : encounter.site->courses)
      course.width = std::min(course.width, board.inches(board.rules.rivers.width.most));
    if (auto& coast = encounter.site->coast; coast && setup.reaches("The map's features")) {
      coast = along_a_short_edge(setup, *coast);
      lay_map_coast(setup, edge_towards(setup.field.table, *coast));
    }
  }
  Setup given = setup.with(encounter);
  lay_what_is_given(given, given_limits(setup));
  if (!setup.reaches("Missions")) return;
  // A patrol's route has been laid from its own edge.
  if (setup.field.line_of_march() != nullptr) setup.field.edges_known = true;
  raise_high_ground(setup, given_limits(setup));
  mark_bad_going(setup.field);
}

void find_defender(Setup& setup) {
  Battlefield& field = setup.field;
  BriefingLine line{.topic = Topic::defender, .source = {setup.encounter.site ? Basis::map : Basis::missions}};
  if (field.briefing.situation && field.briefing.situation->defender) line.source = {Basis::situation};
  if (!sides_are_given(setup.encounter)) {
    field.attacker = setup.roll_off("attacker", "Who attacks: the low roll defends");
    line.source = {Basis::low_roll};
    line.roll = "attacker";
  }
  line.side = opponent(field.attacker);
  setup.brief(line);
}

void lay_out(Setup& setup) {
  brief_before_layout(setup);
  if (setup.reaches("Armies")) {
    field_elements(setup);
    brief_board(setup);
  }
  settle_situation(setup);
  lay_given_ground(setup);
  if (setup.reaches("Attacker and defender")) find_defender(setup);
  if ((setup.reaches("Choosing the terrain") || setup.reaches("Placing the terrain")) && !on_kept_ground(setup.field)) {
    place_pieces(setup, choose_pieces(setup));
    make_up_the_country(setup, given_limits(setup));
    mark_bad_going(setup.field);
  }
  if (setup.reaches("The attacker's edge")) {
    if (!setup.field.edges_known) roll_for_edge(setup);
    mark_deployment(setup);
  }
  if (setup.reaches("The stronghold")) place_stronghold(setup);
  brief_after_layout(setup);
  if (sides_are_given(setup.encounter)) make_playable(setup);
}

}  // namespace

Method method() {
  return {.id = "hott",
          .name = rule_book,
          .credit = "\"Random Terrain for HOTT\" (2012), a variant for Hordes of the Things",
          .lay_out = lay_out,
          .revision = 2,
          .options = {ap_option(), figures_option(), units_option()},
          .in_elements = true,
          .fantasy = true,
          .usual_forces = "armies.yaml",
          .usual_table = usual_board,
          .prepare = mark_out,
          .limits = [](const Setup& setup, Kind /*unused*/) {
            return Limits{.rules = rule_book, .from_pieces = Board(setup).clearance()};
          }};
}

}  // namespace vedette::hott
