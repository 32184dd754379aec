#include "battle/briefing/missions.hpp"

#include "base/text/prose.hpp"
#include "battle/briefing/figure_cap.hpp"
#include "battle/briefing/rulings.hpp"
#include "battle/briefing/scene.hpp"
#include "battle/ground/courses.hpp"
#include "battle/ground/kept.hpp"
#include "battle/ground/laying.hpp"
#include "battle/ground/placing.hpp"

namespace vedette {
namespace {

bool holds_a_feature(const Battlefield& field, Role role) { return !field.major_features_of(role).empty(); }

struct Reasoned {
  Mission mission;
  std::string why;
};

Reasoned mission_from_map(const Setup& setup, Role role) {
  const Battlefield& field = setup.field;
  const bool held = holds_a_feature(field, opponent(field.attacker));
  if (role == Role::colonial && field.attacker == role) {
    if (field.forces.colonial.passing_through) return {Mission::patrol, "attacking while passing through"};
    return {Mission::search_and_destroy, "attacking"};
  }
  if (role != field.attacker) {
    if (held) return {Mission::defend, "attacked while holding a major feature"};
    return {role == Role::colonial ? Mission::patrol : Mission::harass, "attacked with no major feature to hold"};
  }
  if (!held) return {Mission::harass, "attacking an enemy who holds no major feature"};
  const double odds = uncapped_worth(field.forces.native) / uncapped_worth(field.forces.colonial);
  const std::string needed = figure(setup.rules.ravage_at_odds);
  if (odds >= setup.rules.ravage_at_odds)
    return {Mission::ravage, fmt::format("attacking a held feature at {}:1 or better", needed)};
  return {Mission::harass, fmt::format("attacking at under {}:1", needed)};
}

// A mission that is won before it begins, or that never brings a fight, is rolled again.
Mission roll_mission(Setup& setup, Role role, std::optional<Mission> other) {
  const auto& table = setup.rules.glory.missions[role];
  const auto gives_a_game = [&](int face) {
    if (table.at(face) == Mission::defend) return holds_a_feature(setup.field, role) && other != Mission::defend;
    return table.at(face) != Mission::ravage || holds_a_feature(setup.field, opponent(role));
  };
  const bool any = std::ranges::any_of(table, [&](const auto& row) { return gives_a_game(row.first); });
  const Mission mission = table.at(setup.dice.roll_until(Setup::ask(word(role) + "-mission", role, "Mission"), d6,
                                                         [&](int face) { return !any || gives_a_game(face); }));
  setup.dice.note(word(mission));
  return mission;
}

void pitch_camp(Setup& setup, Role role, const Limits& limits) {
  const Liking liking = [&](Point at) { return 2 * at_depth(setup.field, role, at, 0.25); };
  const int id =
      place_regardless(setup, {.kind = Kind::camp, .tags = {Tag::major, Tag::added}, .owner = role}, limits, {liking});
  setup.log("Repair: the missions need something for {} to hold, so camp {} is added.", setup.name(role), id);
}

void mark_patrol_route(Setup& setup) {
  Battlefield& field = setup.field;
  // A river will do unless other water joins it and cuts its banks.
  const bool lone_river = field.all(&Feature::is_watercourse).size() == 1;
  for (const Kind kind : {Kind::road, Kind::railroad, Kind::river}) {
    for (Feature& line : field.features) {
      if (line.kind != kind || !traverses(field, line.points) || (kind == Kind::river && !lone_river)) continue;
      if (is_cut(field, line)) continue;
      line.tags.insert(Tag::patrol_route);
      return;
    }
  }
  const int id = lay_across(setup, Setup::ask("patrol-track", Role::colonial, "Lay a track for the patrol to follow"),
                            line_of(setup, Kind::road, {Tag::track, Tag::patrol_route}), "GLORY");
  setup.log("Repair: the patrol has nothing to follow, so {} is added.", field.feature(id)->label());
}

}  // namespace

void brief_missions(Setup& setup, const LimitsByKind& limits_for) {
  Battlefield& field = setup.field;
  field.phase = "Missions";
  PerRole<std::optional<Mission>> chosen;
  for (const Role role : both_roles) {
    if (const std::string* ruled = setup.ruling(word(role) + "-mission"))
      chosen[role] = parse_word<Mission>(*ruled, "mission");
  }
  PerRole<Mission> missions;
  for (const Role role : {Role::native, Role::colonial}) {
    BriefingLine line{
        .key = word(role) + "-mission", .label = "Mission: " + setup.name(role), .source = umpires_choice};
    if (chosen[role]) {
      missions[role] = *chosen[role];
    } else if (const Scene* scene = scene_of(setup.encounter)) {
      missions[role] = scene->missions[role];
      line.source = "the incident";
    } else if (setup.encounter.site) {
      const Reasoned derived = mission_from_map(setup, role);
      missions[role] = derived.mission;
      line.source = "the map: " + derived.why;
    } else {
      missions[role] = roll_mission(setup, role, chosen[opponent(role)]);
      line.roll = line.key;
      line.source = "rolled, " + setup.last_roll(d6);
    }
    chosen[role] = missions[role];
    line.choice = word(missions[role]);
    line.value = titled(line.choice);
    setup.brief(line);
  }
  field.briefing.missions = missions;
  if (!setup.encounter.site) {
    const bool colonials_advance =
        missions.colonial == Mission::search_and_destroy || missions.native == Mission::defend;
    field.attacker = colonials_advance ? Role::colonial : Role::native;
  }

  for (const Role role : both_roles) {
    const bool needs_one = missions[role] == Mission::defend || missions[opponent(role)] == Mission::ravage;
    if (needs_one && !holds_a_feature(field, role)) pitch_camp(setup, role, limits_for(Kind::camp));
  }
  if (missions.colonial == Mission::patrol) mark_patrol_route(setup);
}

void brief_starting_places(Setup& setup) {
  const Battlefield& field = setup.field;
  for (const Role role : {Role::native, Role::colonial}) {
    const Mission mission = field.briefing.missions.value()[role];
    std::string place = fmt::format("Enters by the {} edge", word(field.edge_of(role)));
    if (mission == Mission::defend) place = "At " + listed(mapped(field.major_features_of(role), &Feature::label));
    for (const Feature* route : field.all([](const Feature& each) { return each.is(Tag::patrol_route); })) {
      if (mission == Mission::patrol) place = "At one end of " + route->label();
    }
    setup.brief({word(role) + "-start", "Start: " + setup.name(role), place, "the mission"});
  }
}

std::string mission_orders(Mission mission, Role role, const glory::MissionRule& rule) {
  switch (mission) {
    case Mission::harass:
      return fmt::format(
          "Destroy {} times the points you lose, and {}% of the enemy; until you have that {}% you may not leave. "
          "Spare any railroad.",
          figure(rule.harass_ratio), figure(rule.harass_percent), figure(rule.harass_percent));
    case Mission::defend:
      return fmt::format(
          "Keep every major feature that you start with. No retreat until you have lost {}% of your points.",
          figure(rule.defend_percent[role]));
    case Mission::ravage:
      return "Take or destroy every major feature that the enemy starts with. You may never retreat.";
    case Mission::patrol:
      return fmt::format(
          "Follow the patrol route across the table. {}% of your points, and any escorted party, must leave by another "
          "edge.",
          figure(rule.patrol_percent));
    case Mission::search_and_destroy:
      return fmt::format(
          "Drive the enemy off, and take or destroy his villages and major features. No retreat until you have lost "
          "{}% of your points.",
          figure(rule.search_percent));
  }
  return {};
}

}  // namespace vedette
