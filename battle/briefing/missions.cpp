#include "battle/briefing/missions.hpp"

#include "base/text/articles.hpp"
#include "battle/briefing/rulings.hpp"
#include "battle/briefing/settling.hpp"
#include "battle/ground/courses.hpp"
#include "battle/ground/laying.hpp"
#include "battle/ground/placing.hpp"

namespace vedette {
namespace {

bool holds_a_feature(const Battlefield& field, BattleSide side) { return !field.major_features_of(side).empty(); }

// A mission that is won before it begins, or that never brings a fight, is rolled again.
Mission roll_mission(Setup& setup, BattleSide side, std::optional<Mission> other) {
  const auto& table = setup.rules.glory->missions[side];
  const auto gives_a_game = [&](int face) {
    if (table.at(face) == Mission::defend) return holds_a_feature(setup.field, side) && other != Mission::defend;
    return table.at(face) != Mission::ravage || holds_a_feature(setup.field, opponent(side));
  };
  const bool any = std::ranges::any_of(table, [&](const auto& row) { return gives_a_game(row.first); });
  const Mission mission = table.at(setup.dice.roll_until(Setup::ask(word(side) + "-mission", side, "Mission"), d6,
                                                         [&](int face) { return !any || gives_a_game(face); }));
  setup.dice.note(word(mission));
  return mission;
}

void pitch_camp(Setup& setup, BattleSide side, const Limits& limits) {
  const Liking liking = [&](Point at) { return 2 * at_depth(setup.field, side, at, 0.25); };
  const int id =
      place_regardless(setup, {.kind = Kind::camp, .tags = {Tag::major, Tag::added}, .owner = side}, limits, {liking});
  setup.log("Repair: the missions need something for {} to hold, so camp {} is added.", with_article(setup.name(side)),
            id);
}

// Where the armies have edges to deploy from, the route must lead from the patrol's to the enemy's.
void mark_patrol_route(Setup& setup, bool by_any_edge) {
  Battlefield& field = setup.field;
  // A river will do unless other water joins it and cuts its banks.
  const bool lone_river = field.all(&Feature::is_watercourse).size() == 1;
  for (const Kind kind : {Kind::road, Kind::railroad, Kind::river}) {
    const auto crosses = [&](const Feature& line) { return line.kind == kind && traverses(field, line.points); };
    const Feature* route = by_any_edge ? find_by(field.features, crosses, true) : way_between_edges(field, kind);
    if (route == nullptr || (kind == Kind::river && !lone_river)) continue;
    field.feature(route->id)->tags.insert(Tag::patrol_route);
    return;
  }
  const int id = lay_across(setup, Setup::ask("patrol-track", glory::colonial, "Lay a track for the patrol to follow"),
                            line_of(setup, Kind::road, {Tag::track, Tag::patrol_route}), "GLORY");
  setup.log("Repair: the patrol has nothing to follow, so {} is added.", field.feature(id)->label());
}

}  // namespace

void brief_missions(Setup& setup, const LimitsByKind& limits_for, bool by_any_edge) {
  Battlefield& field = setup.field;
  PerSide<std::optional<Mission>> chosen;
  for (const BattleSide side : both_sides) {
    const BriefingLine* told = field.briefing.line(Topic::mission, side);
    if (const std::string* fixed = told != nullptr ? &told->choice : setup.ruling({Topic::mission, side}))
      chosen[side] = parse_word<Mission>(*fixed, "mission");
  }
  PerSide<Mission> missions;
  for (const BattleSide side : {glory::native, glory::colonial}) {
    BriefingLine line{.topic = Topic::mission, .side = side, .source = {Basis::umpire}};
    if (chosen[side]) {
      missions[side] = *chosen[side];
    } else if (setup.encounter.site) {
      missions[side] = setup.rules.situations.missions_in(situation_for(setup))[side];
      line.source = {Basis::situation};
    } else {
      missions[side] = roll_mission(setup, side, chosen[opponent(side)]);
      line.roll = line.key();
      line.source = setup.rolled(Basis::rolled);
    }
    chosen[side] = missions[side];
    line.choice = word(missions[side]);
    if (field.briefing.line(Topic::mission, side) == nullptr && field.tells_of_glory()) setup.brief(line);
  }
  field.briefing.missions = missions;
  if (!setup.encounter.site) {
    const bool colonials_advance =
        missions[glory::colonial] == Mission::search_and_destroy || missions[glory::native] == Mission::defend;
    field.attacker = colonials_advance ? glory::colonial : glory::native;
  }

  for (const BattleSide side : both_sides) {
    // Between two armies on the march, what there is to ravage is the ground that both want.
    const bool has_a_target =
        field.objective() != nullptr && field.objective()->is_piece() && !field.objective()->owner;
    const bool needs_one =
        missions[side] == Mission::defend || (missions[opponent(side)] == Mission::ravage && !has_a_target);
    if (needs_one && !holds_a_feature(field, side)) pitch_camp(setup, side, limits_for(Kind::camp));
  }
  if (missions[glory::colonial] == Mission::patrol) mark_patrol_route(setup, by_any_edge);
}

}  // namespace vedette
