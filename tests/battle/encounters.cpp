#include "tests/battle/encounters.hpp"

#include <cstdlib>

#include "base/text/prose.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test {
namespace {

// Places on a map lie well apart, so a route seldom doubles back.
Course any_course(Kind kind, Chance& chance) {
  Course course{.kind = kind, .name = word(kind), .from = chance.between(0, 360)};
  if (chance.happens(0.75)) course.to = std::fmod(course.from + chance.between(50, 310), 360);
  return course;
}

// Up to three, well apart, of sizes that suit any table.
std::vector<Landmark> any_landmarks(Chance& chance) {
  using enum Kind;
  std::vector<Landmark> landmarks;
  double bearing = chance.between(0, 360);
  for (int left = chance.whole(1, 3); left > 0; --left) {
    bearing = std::fmod(bearing + chance.between(80, 130), 360);
    landmarks.push_back({.name = fmt::format("Landmark {}", left),
                         .kind = chance.one_of(std::vector{hill, hill, wood, rough, oasis, ruins, village}),
                         .lies = bearing,
                         .out = chance.whole(40, 85),
                         .size = chance.between(5, 10)});
  }
  return landmarks;
}

Site any_site(Chance chance) {
  Site site;
  if (chance.happens(0.9)) site.hills = static_cast<Hills>(chance.whole(0, 2));
  if (chance.happens(0.9)) site.woods = static_cast<Woods>(chance.whole(0, 2));
  if (chance.happens(0.4)) site.ground = chance.happens(0.7) ? Ground::desert : Ground::swamp;
  site.march = chance.between(0, 360);
  for (const auto& [kind, odds] : {std::pair{Kind::river, 0.5}, {Kind::road, 0.6}, {Kind::railroad, 0.15}}) {
    if (!chance.happens(odds)) continue;
    site.courses.push_back(any_course(kind, chance));
    if (kind == Kind::river) {
      site.courses.back().width = chance.happens(0.3) ? 4 : 0;
      site.courses.back().crossed = chance.happens(0.3);
      site.courses.back().bridged = chance.happens(0.5);
    }
    if (chance.happens(0.2)) site.courses.push_back(any_course(kind, chance));
  }
  if (chance.happens(0.15)) site.coast = chance.between(0, 360);
  if (chance.happens(0.25)) site.city = "Amity";
  site.fort = chance.happens(0.2);
  if (chance.happens(0.9)) site.owner = static_cast<BattleSide>(chance.whole(0, 1));
  if (chance.happens(0.2)) site.landmarks = any_landmarks(chance);
  if (chance.happens(0.5)) site.rises = chance.between(0, 360);
  return site;
}

}  // namespace

const BattleRules& battle_rules() {
  static const BattleRules shipped = read_battle_rules(shipped_rules(), shipped_landscapes());
  return shipped;
}

BattleRules battle_rules_with(const std::string& yaml) {
  Yaml book = shipped_rules();
  book.overlay(Yaml::parse(yaml, "house.yaml"));
  return read_battle_rules(book, shipped_landscapes());
}

Encounter plain_encounter(const std::string& method, Seed seed) {
  static const PerSide<Force> forces = usual_forces("mwan");
  return {.method = method, .seed = seed, .forces = forces};
}

Encounter any_one_off(const std::string& method, Seed seed) {
  Chance chance = Chance(seed).branch("encounter");
  Encounter encounter = plain_encounter(method, seed);
  encounter.region = static_cast<GloryRegion>(chance.whole(0, 9));
  encounter.season = static_cast<Season>(chance.whole(0, 3));
  encounter.mountains = chance.happens(0.1);
  encounter.objectives = chance.happens(0.5);
  encounter.conditions = chance.happens(0.5);
  encounter.substitutes = chance.happens(0.2);
  encounter.attacker = static_cast<BattleSide>(chance.whole(0, 1));
  for (const BattleSide role : both_sides) {
    encounter.forces[role].at_home = chance.happens(0.4);
    encounter.forces[role].fortifications = chance.happens(0.2) ? 2 : 0;
  }
  if (chance.happens(0.3)) encounter.landscape = chance.one_of(shipped_landscapes()->all).id;
  return encounter;
}

Encounter anywhere_on_a_map(const std::string& method, Seed seed) {
  Encounter encounter = any_one_off(method, seed);
  encounter.objectives = true;
  encounter.site = any_site(Chance(seed).branch("site"));
  return encounter;
}

Contingent& detach_last_unit(Encounter& encounter, BattleSide side, const std::string& army, double days_late,
                             double bearing) {
  Force& force = encounter.forces[side];
  const Force own = force.only([&](const Contingent& each) { return &each == force.contingents.data(); });
  return force.contingents.emplace_back(Contingent{.army = army,
                                                   .side = force.side,
                                                   .leaders = {"Leader of the " + army},
                                                   .units = {own.units.back().id},
                                                   .name = "The " + army,
                                                   .side_name = force.name,
                                                   .days_late = days_late,
                                                   .bearing = bearing});
}

SetupRun set_up(const Encounter& encounter, std::vector<GivenRoll> given, const BattleRules& rules) {
  return run_setup(encounter, rules, {.given = std::move(given)});
}

Encounter some_battle_of(const std::string& situation, const std::string& method, Seed seed) {
  Encounter encounter = anywhere_on_a_map(method, seed);
  Chance chance = Chance(seed).branch("situation");
  if (method_named(method).in_elements && chance.happens(0.5)) encounter.forces = usual_forces(method);
  const auto side = static_cast<BattleSide>(chance.whole(0, 1));
  encounter.rulings["situation"] = situation + "-" + word(side);
  if (situation == "relief" && chance.happens(0.7)) detach_last_unit(encounter, side, "garrison").within = true;
  for (const BattleSide each : both_sides) {
    const double days_late = chance.between(0.05, 2);
    const double bearing = chance.between(0, 360);
    if (chance.happens(0.4)) detach_last_unit(encounter, each, word(each) + "-reserve", days_late, bearing);
  }
  constexpr std::array sizes{"6x4ft", "6x4ft", "6x4ft", "4x4ft", "5x3ft", "8x6ft", "3x3ft"};
  encounter.table = usual_table(encounter, battle_rules(), parse_table_size(sizes.at(seed % sizes.size())));
  return encounter;
}

Steps::Steps(Encounter start, std::vector<GivenRoll> given, const BattleRules& rules)
    : encounter(std::move(start)),
      dice(Chance(encounter.seed), {.given = std::move(given)}),
      field(bare_field(encounter, rules)),
      setup{encounter, rules, dice, field} {}

std::vector<GivenRoll> faces_for(const std::string& key, const std::vector<int>& faces) {
  return mapped(faces, [&](int face) { return GivenRoll{key, {face}}; });
}

std::vector<GivenRoll> operator+(std::vector<GivenRoll> rolls, const std::vector<GivenRoll>& more) {
  rolls.insert(rolls.end(), more.begin(), more.end());
  return rolls;
}

SetupRun answered(const Encounter& encounter, SetupRun run, Answer answer, const BattleRules& rules) {
  run.script.answer(run.prompt.value(), std::move(answer));
  return run_setup(encounter, rules, run.script);
}

SetupRun continued_until(const Encounter& encounter, SetupRun run, const std::string& key) {
  // No set-up asks nearly so much, so this ends a loop of prompts.
  for (int asked = 0; asked < 2000 && run.prompt && run.prompt->question.key != key; ++asked)
    run = answered(encounter, run, run.prompt->suggestion);
  return run;
}

SetupRun played_until(const Encounter& encounter, const std::string& key, std::vector<GivenRoll> given) {
  const Script script{.people = {"colonial", "native"}, .given = std::move(given)};
  return continued_until(encounter, run_setup(encounter, battle_rules(), script), key);
}

std::string objection_to(const SetupRun& run, const Points& points) {
  return run.prompt.value().fault_in({.points = points}).value_or("").text();
}

std::string objection_to_numbers(const SetupRun& run, const std::vector<int>& numbers) {
  return run.prompt.value().fault_in({.numbers = numbers}).value_or("").text();
}

std::string log_of(const SetupRun& run) {
  return joined(mapped(run.field->log, [](const LogEntry& entry) { return entry.text.text(); }), " ");
}

std::vector<std::string> choices_in(const SetupRun& run) {
  return mapped(std::get<Choice>(run.prompt.value().wants).options, &Option::id);
}

std::vector<Answer> answers_to(const Script& script, const std::string& key) {
  return filtered(script.answers, [&](const Answer& answer) { return answer.question.key == key; });
}

}  // namespace vedette::test
