// MWAN from the chart to the villages, with given dice.
#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "battle/briefing/conditions.hpp"
#include "battle/methods/mwan/river.hpp"
#include "battle/methods/mwan/zones.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

std::vector<GivenRoll> chart_rolls(const std::vector<int>& totals) {
  return mapped(totals, [](int total) { return GivenRoll{"general-terrain", {total / 2, total - (total / 2)}}; });
}

// It runs from the left edge of zone 1 to the right edge of zone 3, inside the top half of a 6x4 table.
std::vector<GivenRoll> river_from_1_to_3() { return faces_for("river-entry", {1}) + faces_for("river-exit", {3}); }

std::pair<int, int> zones_at_the_ends(const Battlefield& field) {
  const Points& course = field.features.at(0).points;
  return {field.table.zone_at(course.front()), field.table.zone_at(course.back())};
}

int count_in_zone(const Battlefield& field, Kind kind, int zone) {
  return count_of(
      field.all([&](const Feature& each) { return each.kind == kind && field.table.zone_at(each.centre()) == zone; }));
}

}  // namespace

TEST_CASE("each total of the general terrain chart gives its printed hills and woods") {
  const std::map<int, std::string> printed{{3, "high-light"}, {4, "flat-heavy"}, {5, "flat-open"},
                                           {6, "low-light"},  {7, "flat-light"}, {8, "low-open"},
                                           {9, "high-open"},  {10, "low-heavy"}, {11, "high-heavy"}};
  for (const auto& [total, terrain] : printed) {
    Steps steps(plain_encounter("mwan"), chart_rolls({total}));
    brief_general_terrain(steps.setup);
    CHECK(steps.field.briefing.rivers == 0);
    CHECK(steps.field.briefing.terrain->id() == terrain);
  }
}

TEST_CASE("a 2 or a 12 gives a river, a second gives it a branch, and a third is rolled again") {
  const auto rivers_after = [](const std::vector<int>& totals) {
    const SetupRun run = set_up(plain_encounter("mwan"), chart_rolls(totals));
    CHECK(run.field->briefing.terrain->id() == "flat-open");
    return run.field->all(Kind::river).size();
  };
  CHECK(rivers_after({2, 5}) == 1);
  CHECK(rivers_after({12, 5}) == 1);
  CHECK(rivers_after({12, 2, 5}) == 2);
  CHECK(rivers_after({2, 2, 12, 5}) == 2);
}

TEST_CASE("a plain one-off MWAN table has none of GLORY's lines") {
  const SetupRun run = set_up(plain_encounter("mwan"));
  CHECK(mapped(run.field->briefing.lines, &BriefingLine::key) ==
        std::vector<std::string>{"terrain", "command", "scouting", "surprise", "first-move"});
}

TEST_CASE("the winner of a roll-off picks his side, and ties are rolled again") {
  const Encounter encounter = plain_encounter("mwan");
  const SetupRun run = played_until(encounter, "side", faces_for("sides", {4, 4, 2, 5}));
  REQUIRE(run.prompt->question.who == "native");
  CHECK(answered(encounter, run, {.choice = "yes"}).field->edge_of(glory::native) == Edge::bottom);
}

TEST_CASE("on six zones the river's second zone is rolled again if it is the first or is beside it") {
  Steps steps(plain_encounter("mwan"), faces_for("river-entry", {1}) + faces_for("river-exit", {1, 2, 4, 5}));
  mwan::lay_river(steps.setup);
  CHECK(zones_at_the_ends(steps.field) == std::pair{1, 5});
}

TEST_CASE("a house rule makes zones that meet at a corner adjacent too") {
  const BattleRules rules = battle_rules_with("mwan: {diagonals_adjacent: true}");
  Steps steps(plain_encounter("mwan"), faces_for("river-entry", {1}) + faces_for("river-exit", {5, 6}), rules);
  mwan::lay_river(steps.setup);
  CHECK(zones_at_the_ends(steps.field) == std::pair{1, 6});
}

TEST_CASE("on four zones the river may join neighbours") {
  Encounter encounter = plain_encounter("mwan");
  encounter.table = {48, 48};
  Steps steps(encounter, faces_for("river-entry", {1}) + faces_for("river-exit", {2}));
  mwan::lay_river(steps.setup);
  CHECK(zones_at_the_ends(steps.field) == std::pair{1, 2});
}

TEST_CASE("an inner zone, or a face with no zone, is rolled again") {
  Encounter encounter = plain_encounter("mwan");
  encounter.table = {72, 72};
  Steps steps(encounter, faces_for("river-entry", {5, 11, 2}) + faces_for("river-exit", {8}));
  mwan::lay_river(steps.setup);
  CHECK(zones_at_the_ends(steps.field) == std::pair{2, 8});
}

TEST_CASE("a river between two corners on one side runs from short edge to short edge") {
  Steps steps(plain_encounter("mwan"), river_from_1_to_3());
  mwan::lay_river(steps.setup);
  CHECK(steps.field.features.at(0).points.front().x == 0);
  CHECK(steps.field.features.at(0).points.back().x == 72);
}

TEST_CASE("a branch comes from a third zone and joins the river") {
  Steps steps(plain_encounter("mwan"), river_from_1_to_3() + faces_for("river-branch", {1, 3, 5}));
  steps.field.add({.kind = Kind::river, .points = {{0, 34}, {72, 34}}, .width = 2});
  mwan::lay_branch(steps.setup);
  const Points& branch = steps.field.features.at(1).points;
  CHECK(branch.front() == Point{36, 0});
  CHECK(distance(branch.back(), {36, 34}) < 2);
}

TEST_CASE("a river that is laid wrongly is refused by the rule that it breaks") {
  const SetupRun run = played_until(plain_encounter("mwan"), "lay-river", chart_rolls({2, 5}) + river_from_1_to_3());
  CHECK(objection_to(run, {{0, 34}, {72, 34}}).empty());
  CHECK(objection_to(run, {{0, 14}, {72, 34}}) == "MWAN: the river must meet the left edge in zone 1");
  CHECK(objection_to(run, {{0, 34}, {36, 44}, {72, 34}}) ==
        "MWAN: away from its ends the river keeps 12\" from the edges");
  CHECK_THAT(objection_to(run, {{0, 34}, {58, 34}, {14, 26}, {14, 14}, {60, 14}, {60, 33}, {72, 34}}),
             Contains("fairly directly"));
  CHECK_THAT(objection_to(run, {{0, 34}, {40, 30}, {30, 20}, {30, 35}, {72, 34}}), Contains("may not cross itself"));
}

TEST_CASE("the second player may bend the river only in his own half") {
  const Encounter encounter = plain_encounter("mwan");
  SetupRun run = played_until(encounter, "lay-river",
                              chart_rolls({2, 5}) + faces_for("river-entry", {1}) + faces_for("river-exit", {6}));
  const std::string first = run.prompt->question.who;
  run = answered(encounter, run, {.points = {{0, 34}, {36, 24}, {72, 14}}});
  REQUIRE(run.prompt->question.key == "lay-river-half");
  CHECK(run.prompt->question.who != first);
  CHECK(objection_to(run, {{0, 34}, {36, 24}, {50, 15}, {72, 14}}).empty());
  CHECK_THAT(objection_to(run, {{0, 34}, {22, 33}, {36, 24}, {72, 14}}), Contains("only the part in his own half"));
}

TEST_CASE("only a 6 puts a swamp in a river's zone") {
  const int face = GENERATE(1, 2, 3, 4, 5, 6);
  Steps steps(plain_encounter("mwan"), faces_for("swamp", {1, face, 1}));
  steps.field.add({.kind = Kind::river, .points = {{0, 34}, {72, 34}}, .width = 2});
  mwan::place_swamps(steps.setup);
  CHECK(answers_to(steps.dice.script(), "swamp").size() == 3);
  CHECK(count_in_zone(steps.field, Kind::swamp, 2) == (face == 6 ? 1 : 0));
}

TEST_CASE("players take turns with the swamps, which must touch the river") {
  const Encounter encounter = plain_encounter("mwan");
  const auto given = chart_rolls({2, 5}) + river_from_1_to_3() + faces_for("swamp", {6, 6, 1, 1, 1, 1}) +
                     faces_for("swamp-placer", {1, 6});
  SetupRun run = answered(encounter, played_until(encounter, "lay-river", given), {.points = {{0, 34}, {72, 34}}});
  CHECK(run.prompt->question.who == "native");
  CHECK(objection_to(run, rectangle({12, 42}, 6, 5, 0)) == "MWAN: a swamp must touch the river");
  run = answered(encounter, run, {.points = rectangle({12, 37.4}, 6, 5, 0)});
  CHECK(run.prompt->question.key == "place-swamp-in-zone-2");
  CHECK(run.prompt->question.who == "colonial");
}

TEST_CASE("every zone gets none, one or two hills and woods, as the general terrain says") {
  const int hills = GENERATE(0, 1, 2);
  const int woods = GENERATE(0, 1, 2);
  Steps steps(plain_encounter("mwan"));
  steps.field.briefing.terrain = {static_cast<Hills>(hills), static_cast<Woods>(woods)};
  mwan::place_hills_and_woods(steps.setup);
  for (int zone = 1; zone <= 6; ++zone) {
    CHECK(count_in_zone(steps.field, Kind::hill, zone) == hills);
    CHECK(count_in_zone(steps.field, Kind::wood, zone) == woods);
  }
}

TEST_CASE("the high roll places a zone, and a piece placed wrongly is refused by the rule that it breaks") {
  const Encounter encounter = plain_encounter("mwan");
  SetupRun run = played_until(encounter, "place-hill-in-zone-1", chart_rolls({6}) + faces_for("zone-1-placer", {2, 3}));
  CHECK(run.prompt->question.who == "native");
  run = answered(encounter, run, {.points = rectangle({8, 40}, 6, 6, 0)});
  REQUIRE(run.prompt->question.key == "place-wood-in-zone-1");
  const auto wood_at = [&](Point centre, double side = 6) {
    return objection_to(run, rectangle(centre, side, side, 0));
  };
  CHECK(wood_at({23, 30}).empty());
  CHECK(wood_at({24, 30}) == "MWAN: more than half of it must lie in zone 1");
  CHECK(wood_at({4.9, 28}) == "MWAN: pieces stay 2\" from the table's edge");
  CHECK(wood_at({1, 28}) == "MWAN: it must be wholly on the table");
  CHECK(wood_at({15.9, 40}) == "MWAN: it must stay 2\" from hill 1");
  CHECK(wood_at({10, 38}) == "MWAN: it may not lie on hill 1");
  CHECK(wood_at({19, 29}, 8) == "MWAN: it must be 6\" to 10\" across, not 11.3\"");
  CHECK(wood_at({19, 29}, 3) == "MWAN: it must be 6\" to 10\" across, not 4.2\"");
  SECTION("limits are inclusive") {
    CHECK(wood_at({16, 40}).empty());
    CHECK(wood_at({5, 28}).empty());
  }
}

TEST_CASE("one hill in a zone of high hills may have two contours, and one heavy wood be a heavy forest") {
  const Encounter encounter = plain_encounter("mwan");
  SetupRun run = played_until(encounter, "hill-sort-in-zone-1", chart_rolls({11}));
  run = continued_until(encounter, answered(encounter, run, {.choice = "two-contour"}), "wood-sort-in-zone-1");
  run = continued_until(encounter, answered(encounter, run, {.choice = "heavy"}), "hill-sort-in-zone-2");
  CHECK(mapped(run.field->features, &Feature::description) ==
        std::vector<std::string>{"two-contour hill", "heavy forest", "hill", "wood"});
}

TEST_CASE("substitutes are offered only by agreement, and keep the original's place") {
  Encounter encounter = plain_encounter("mwan");
  CHECK(answers_to(set_up(encounter, chart_rolls({6})).script, "wood-sort-in-zone-1").empty());
  encounter.substitutes = true;
  const SetupRun run = played_until(encounter, "wood-sort-in-zone-1", chart_rolls({6}));
  CHECK(choices_in(run) == std::vector<std::string>{"plain", "cornfield", "brush"});
  CHECK(answered(encounter, run, {.choice = "cornfield"}).prompt->question.key == "place-wood-in-zone-1");
}

TEST_CASE("in mountains every hill is a quarter larger and most have two contours") {
  Encounter encounter = plain_encounter("mwan", GENERATE(1, 2, 3));
  encounter.mountains = true;
  Steps steps(encounter);
  steps.field.briefing.terrain = {Hills::high, Woods::open};
  mwan::place_hills_and_woods(steps.setup);
  CHECK(steps.field.all([](const Feature& hill) { return hill.is(Tag::two_contour); }).size() > 6);
  for (const Feature& hill : steps.field.features) CHECK(greatest_width(hill.points) >= 7.5);
}

TEST_CASE("a swamp takes the place of a zone's fourth piece, and by a house rule so does a river") {
  const auto pieces_in_zone_2 = [](const BattleRules& rules, int swamp_face) {
    Encounter encounter = plain_encounter("mwan");
    encounter.table = {84, 56};
    Steps steps(encounter, faces_for("swamp", {1, swamp_face, 1, 1}), rules);
    steps.field.table.columns = 3;
    steps.field.briefing.terrain = {Hills::high, Woods::heavy};
    steps.field.add({.kind = Kind::river, .points = {{0, 54}, {84, 54}}, .width = 2});
    mwan::place_swamps(steps.setup);
    mwan::place_hills_and_woods(steps.setup);
    return count_in_zone(steps.field, Kind::hill, 2) + count_in_zone(steps.field, Kind::wood, 2);
  };
  CHECK(pieces_in_zone_2(battle_rules(), 1) == 4);
  CHECK(pieces_in_zone_2(battle_rules(), 6) == 3);
  CHECK(pieces_in_zone_2(battle_rules_with("mwan: {rivers_count: true}"), 1) == 3);
}

TEST_CASE("each 1 or 2 among the zones' dice allows a village") {
  const int face = GENERATE(1, 2, 3, 4, 5, 6);
  Steps steps(plain_encounter("mwan"), {{"villages", {face, 6, face, 6, 1, 6}}});
  mwan::roll_villages(steps.setup);
  CHECK(mwan::villages_left(steps.setup) == (face <= 2 ? 3 : 1));
}

TEST_CASE("no villages are rolled where the map has a city") {
  Encounter encounter = plain_encounter("mwan");
  encounter.site = Site{.city = "Amity"};
  Steps steps(encounter, {{"villages", {1, 1, 1, 1, 1, 1}}});
  mwan::roll_villages(steps.setup);
  CHECK(mwan::villages_left(steps.setup) == 0);
}

}  // namespace vedette::test
