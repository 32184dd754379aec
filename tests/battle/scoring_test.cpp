// GLORY's victory points, levels and missions, and the result file.
#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "battle/scoring/score.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

// 100 points of rifles against 200 of spears, with nothing on the table.
Battlefield open_field(Mission colonial = Mission::search_and_destroy, Mission native = Mission::harass) {
  Battlefield field;
  field.forces[glory::colonial] = {.side = "crown", .name = "The Crown", .units = {{"rifles", "Rifles", {}, 100, 1}}};
  field.forces[glory::native] = {.side = "clans", .name = "Hill Clans", .units = {{"spears", "Spears", {}, 200, 1}}};
  field.briefing.missions = {colonial, native};
  return field;
}

// Farm 1 is the crown's, with buildings 10001 and 10002; hilltop 2 is the clans'.
Battlefield farm_and_hill(Mission colonial = Mission::search_and_destroy, Mission native = Mission::harass) {
  Battlefield field = open_field(colonial, native);
  field.add({.kind = Kind::farm, .tags = {Tag::major}, .owner = glory::colonial, .buildings = 2});
  field.add({.kind = Kind::hill, .tags = {Tag::major}, .owner = glory::native});
  for (int house = 0; house < 2; ++house) field.add({.kind = Kind::building, .parent = 1});
  return field;
}

Result losing(int rifles, int spears, std::map<int, Hold> features = {}) {
  return {.losses = {{"rifles", {.unsorted = rifles}}, {"spears", {.unsorted = spears}}},
          .features = std::move(features)};
}

Score scored(const Battlefield& field, const Result& result, const std::string& house_rule = {}) {
  return score_battle(field, result, house_rule.empty() ? battle_rules() : battle_rules_with(house_rule));
}

MissionState state_of(BattleSide side, const Battlefield& field, const Result& result) {
  return scored(field, result).sides[side].mission.value();
}

Result result_from(const std::string& text) { return read_result(Yaml::parse(text, "result.yaml"), farm_and_hill()); }

}  // namespace

TEST_CASE("differences of 29, 30, 59, 60, 89 and 90 give the printed levels") {
  const std::map<int, Level> printed{{29, Level::defeat},   {30, Level::tactical}, {59, Level::tactical},
                                     {60, Level::decisive}, {89, Level::decisive}, {90, Level::strategic}};
  for (const auto& [difference, level] : printed) {
    const Score score = scored(open_field(), losing(5, difference + 5));
    CHECK(score.difference == difference);
    CHECK(score.level == level);
  }
}

TEST_CASE("a draw and a rout are both colonial defeats, but only the rout is a native victory") {
  CHECK(scored(open_field(), losing(10, 10)).level == Level::defeat);
  CHECK_FALSE(scored(open_field(), losing(29, 0)).victor);
  const Score rout = scored(open_field(), losing(60, 0));
  CHECK(rout.level == Level::defeat);
  CHECK(verdict_text(open_field(), rout) == "Decisive victory for the Hill Clans");
}

TEST_CASE("a casualty is worth its figure's points, and tenths add up to a threshold") {
  Battlefield field = open_field();
  field.forces[glory::native].units = {{"spears", "Spears", {}, 400, 0.1}, {"horse", "Horse", {}, 10, 0.3}};
  const Score score = scored(field, {.losses = {{"spears", {.killed = 291}}, {"horse", {.captured = 3}}}});
  CHECK(score.difference == 30);
  CHECK(score.level == Level::tactical);
}

TEST_CASE("all losses score, but by a house rule the wounded only if they were abandoned") {
  Result result{.holds_field = glory::native, .losses = {{"spears", {.killed = 1, .wounded = 2, .captured = 4}}}};
  const std::string strict = "glory: {victory: {carried_wounded_score: false}}";
  CHECK(scored(open_field(), result).difference == 7);
  CHECK(scored(open_field(), result, strict).difference == 5);
  result.holds_field = glory::colonial;
  CHECK(scored(open_field(), result, strict).difference == 7);
}

TEST_CASE("each building scores one point for its holder, and a hilltop none but by a house rule") {
  const Battlefield field = farm_and_hill();
  CHECK(scored(field, {}).difference == 2);
  CHECK(scored(field, losing(0, 0, {{1, held_by(glory::native)}})).difference == -2);
  CHECK(scored(field, losing(0, 0, {{1, Hold::none}})).difference == 0);
  CHECK(scored(field, losing(0, 0, {{10'001, Hold::destroyed}})).difference == 1);
  CHECK(scored(field, {}, "glory: {victory: {major_feature: 3}}").sides[glory::native].ground == 3);
}

TEST_CASE("each ford or bridge scores five points for its holder") {
  Battlefield field = open_field();
  field.add({.kind = Kind::ford});
  field.add({.kind = Kind::bridge, .owner = glory::colonial});
  CHECK(scored(field, {}).difference == 5);
  CHECK(scored(field, losing(0, 0, {{1, held_by(glory::colonial)}})).difference == 10);
  CHECK(scored(field, losing(0, 0, {{1, held_by(glory::native)}, {2, Hold::destroyed}})).difference == -5);
}

TEST_CASE("an open railroad scores ten points for its owner, and none for whoever takes it") {
  Battlefield field = open_field();
  field.add({.kind = Kind::railroad, .width = 1, .tags = {Tag::major}, .owner = glory::colonial});
  CHECK(scored(field, {}).difference == 10);
  CHECK(scored(field, losing(0, 0, {{1, GENERATE(held_by(glory::native), Hold::none, Hold::destroyed)}})).difference ==
        0);
}

TEST_CASE("a railroad that began as nobody's scores ten points for whoever holds it open") {
  Battlefield field = open_field();
  field.add({.kind = Kind::railroad, .width = 1});
  CHECK(scored(field, {}).difference == 0);
  CHECK(scored(field, losing(0, 0, {{1, held_by(glory::colonial)}})).difference == 10);
}

TEST_CASE("search and destroy fails while the enemy is in a village that began as nobody's") {
  Battlefield field = open_field();
  field.add({.kind = Kind::village});
  Result result{.holds_field = glory::colonial};
  CHECK(state_of(glory::colonial, field, result).success);
  result.features[1] = held_by(glory::native);
  CHECK_FALSE(state_of(glory::colonial, field, result).success);
}

TEST_CASE("crossing the table scores ten points and fulfils the mission, for a patrol only") {
  const Result crossed{.patrol_completed = true};
  CHECK(scored(open_field(Mission::patrol), crossed).difference == 10);
  CHECK(state_of(glory::colonial, open_field(Mission::patrol), crossed).success);
  CHECK_FALSE(state_of(glory::colonial, open_field(Mission::patrol), {}).success);
  CHECK(scored(open_field(), crossed).difference == 0);
}

TEST_CASE("harassers must destroy twice what they lose and a quarter of the enemy, and may leave at the quarter") {
  const auto after = [](int rifles, int spears) {
    return state_of(glory::native, open_field(), losing(rifles, spears));
  };
  CHECK_FALSE(after(24, 0).success);
  CHECK_FALSE(after(24, 0).may_leave);
  CHECK(after(25, 0).success);
  CHECK(after(26, 13).success);
  CHECK_FALSE(after(25, 13).success);
  CHECK(after(25, 13).may_leave);
}

TEST_CASE("harassers fail if they cut a railroad") {
  Battlefield field = open_field();
  field.add({.kind = Kind::railroad, .width = 1, .owner = glory::colonial});
  CHECK(state_of(glory::native, field, losing(50, 0, {{1, held_by(glory::native)}})).success);
  CHECK_FALSE(state_of(glory::native, field, losing(50, 0, {{1, Hold::destroyed}})).success);
}

TEST_CASE("defenders must keep every feature, and may retreat at 70% lost if native and 50% if colonial") {
  const Battlefield field = farm_and_hill(Mission::defend, Mission::defend);
  CHECK(state_of(glory::colonial, field, losing(0, 0, {{2, Hold::none}})).success);
  CHECK_FALSE(state_of(glory::native, field, losing(0, 0, {{2, Hold::none}})).success);
  CHECK_FALSE(state_of(glory::colonial, field, losing(0, 0, {{1, Hold::destroyed}})).success);
  CHECK_FALSE(state_of(glory::native, field, losing(0, 139)).may_leave);
  CHECK(state_of(glory::native, field, losing(0, 140)).may_leave);
  CHECK_FALSE(state_of(glory::colonial, field, losing(49, 0)).may_leave);
  CHECK(state_of(glory::colonial, field, losing(50, 0)).may_leave);
}

TEST_CASE("ravagers must take or destroy every colonial feature, and may never retreat") {
  const auto after = [](Hold farm) {
    return state_of(glory::native, farm_and_hill(Mission::defend, Mission::ravage), losing(0, 199, {{1, farm}}));
  };
  CHECK(after(held_by(glory::native)).success);
  CHECK(after(Hold::destroyed).success);
  CHECK_FALSE(after(Hold::none).success);
  CHECK_FALSE(after(held_by(glory::colonial)).may_leave);
}

TEST_CASE("search and destroy needs the enemy gone and his features taken, and allows retreat at 50% lost") {
  const auto after = [](const Result& result) { return state_of(glory::colonial, farm_and_hill(), result); };
  CHECK(after({.holds_field = glory::colonial, .features = {{2, held_by(glory::colonial)}}}).success);
  CHECK(after(losing(0, 200, {{2, held_by(glory::colonial)}})).success);
  CHECK_FALSE(after({.holds_field = glory::colonial}).success);
  CHECK_FALSE(after(losing(0, 199, {{2, held_by(glory::colonial)}})).success);
  CHECK_FALSE(after(losing(49, 0)).may_leave);
  CHECK(after(losing(50, 0)).may_leave);
}

TEST_CASE("by missions alone a sole success wins, and anything else is indecisive") {
  Battlefield field = farm_and_hill(Mission::defend, Mission::harass);
  field.scoring = Scoring::missions;
  CHECK(scored(field, losing(24, 0)).victor == glory::colonial);
  CHECK(scored(field, losing(25, 0, {{1, held_by(glory::native)}})).victor == glory::native);
  CHECK(verdict_text(field, scored(field, losing(25, 0))) == "Indecisive");
  CHECK(verdict_text(field, scored(field, losing(0, 200, {{1, Hold::none}}))) == "Indecisive");
}

TEST_CASE("scaled levels are a tenth, a fifth and three tenths of both sides' points") {
  Battlefield field = open_field(Mission::patrol);
  field.scoring = Scoring::scaled;
  field.forces[glory::colonial].units[0].figures = 20;
  field.forces[glory::native].units[0].figures = 30;
  for (const auto& [difference, level] :
       {std::pair{4, Level::defeat}, {5, Level::tactical}, {10, Level::decisive}, {15, Level::strategic}}) {
    Result result = losing(0, difference);
    if (level == Level::strategic) result.holds_field = glory::colonial;
    CHECK(scored(field, result).level == level);
  }
  CHECK(scored(field, losing(0, 15)).level == Level::decisive);  // without the field
}

TEST_CASE("the sheet warns when a small action cannot be won as printed") {
  Battlefield field = open_field();
  field.forces[glory::native].units[0].figures = 29;
  CHECK_THAT(scoring_text(field, battle_rules()), Contains("Only 29 can be scored"));
  field.forces[glory::native].units[0].figures = 30;
  CHECK_THAT(scoring_text(field, battle_rules()), !Contains("Only"));
}

TEST_CASE("a result file names sides and units by id or name") {
  const Result result = result_from(
      "holds_field: Hill Clans\nlosses: {RIFLES: 3, spears: {killed: 1, wounded: 2}}\nfeatures: {1: destroyed, 2: "
      "crown}");
  CHECK(result == Result{.holds_field = glory::native,
                         .losses = {{"rifles", {.unsorted = 3}}, {"spears", {.killed = 1, .wounded = 2}}},
                         .features = {{1, Hold::destroyed}, {2, held_by(glory::colonial)}}});
}

TEST_CASE("a faulty result file is refused with its line and the cause") {
  const auto with = [](const std::string& line) { return result_from("holds_field: none\n" + line); };
  CHECK_THROWS_WITH(with("losses: {rifles: 101}"),
                    "result.yaml:2: rifles: Rifles cannot lose 101 figures: the unit has only 100");
  CHECK_THROWS_WITH(with("losses: {rifles: {killed: 60, wounded: 41}}"), Contains("has only 100"));
  CHECK_THROWS_WITH(with("losses: {rifles: -1}"), Contains("expected a whole number"));
  CHECK_THROWS_WITH(with("losses: {rilfes: 1}"), Contains("did you mean \"rifles\""));
  CHECK_THROWS_WITH(with("features: {9: crown}"), Contains("those that count are farm 1 and hilltop 2"));
  CHECK_THROWS_WITH(with("features: {1: pirates}"), Contains("result.yaml:2") && Contains("pirates"));
  CHECK_THROWS_WITH(result_from("losses: {rifles: 1}"), Contains("\"holds_field\" is missing"));
}

}  // namespace vedette::test
