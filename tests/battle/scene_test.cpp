#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "battle/scoring/score.hpp"
#include "tests/battle/checker/checker.hpp"
#include "tests/battle/encounters.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test {
namespace {

const Scene farm_raid{"Raid", "raid", glory::native, Kind::farm, "Smoke is rising."};
const Scene ambush{"Ambush", "ambush", glory::native};
const Scene village_search{"Search", "position", glory::colonial, Kind::village};
const Scene rising{"Rising", "camp", glory::colonial, Kind::camp};

Encounter with_scene(Encounter encounter, const Scene& scene) {
  if (!encounter.site) encounter.site = Site{.hills = Hills::flat, .woods = Woods::open};
  encounter.site->scene = scene;
  encounter.site->fort = false;
  encounter.site->city.clear();
  encounter.objectives = true;
  encounter.scoring = Scoring::scaled;
  encounter.attacker = scene.side;
  return encounter;
}

const BriefingLine& scene_line(const SetupRun& run, const std::string& key) {
  const BriefingLine* line = find_by(run.field->briefing.lines, &BriefingLine::key, key);
  REQUIRE(line != nullptr);
  return *line;
}

}  // namespace

TEST_CASE("a scene gives the missions, the objective and its own line of the briefing, under every method") {
  const SetupRun run =
      set_up(with_scene(plain_encounter(GENERATE("glory", "mwan", "hott", "chaos", "fantasygrid")), farm_raid));
  CHECK(run.field->briefing.missions == PerSide<Mission>{Mission::defend, Mission::ravage});
  CHECK(scene_line(run, "situation").source.basis == Basis::incident);
  CHECK(scene_line(run, "scene").names == std::vector<std::string>{"Raid", "Smoke is rising."});
  CHECK(mapped(run.field->major_features_of(glory::colonial), &Feature::kind) == std::vector{Kind::farm});
  CHECK(run.field->major_features_of(glory::native).empty());
}

TEST_CASE("the umpire outranks a scene") {
  Encounter encounter = with_scene(plain_encounter("glory"), farm_raid);
  encounter.rulings = {{"native-mission", "harass"}};
  const SetupRun run = set_up(encounter);
  CHECK(run.field->briefing.missions == PerSide<Mission>{Mission::defend, Mission::harass});
  CHECK(scene_line(run, "native-mission").source.basis == Basis::umpire);
  CHECK(scene_line(run, "colonial-mission").source.basis == Basis::situation);
}

TEST_CASE("an ambushed patrol is a column on its track, and the enemy lies hidden with surprise") {
  const SetupRun run = set_up(with_scene(plain_encounter(GENERATE("glory", "mwan")), ambush));
  const auto routes = run.field->all([](const Feature& each) { return each.is(Tag::patrol_route); });
  REQUIRE(routes.size() == 1);
  CHECK(routes.front()->description() == "track");
  CHECK(run.field->start_of(glory::colonial) == Start::column);
  CHECK(run.field->start_of(glory::native) == Start::hidden);
  CHECK(run.field->briefing.surprise == glory::native);
  CHECK(run.field->briefing.first_move == glory::native);
  CHECK(answers_to(run.script, "surprise").empty());
}

TEST_CASE("in a scene the objective's buildings score, but no bridge or railroad") {
  Encounter encounter = with_scene(plain_encounter(GENERATE("glory", "mwan")), farm_raid);
  encounter.site->owner = glory::colonial;
  encounter.site->courses = {{.kind = Kind::river, .crossed = true}, {.kind = Kind::railroad, .from = 0, .to = 180}};
  const SetupRun run = set_up(encounter);
  const Battlefield& field = *run.field;
  CHECK_FALSE(field.all(Kind::bridge).at(0)->owner);
  const Feature* farm = field.all(Kind::farm).at(0);
  CHECK(objectives_of(field) == std::vector{farm});
  Result result;
  for (const Feature& each : field.features) result.features[each.id] = held_by(glory::colonial);
  CHECK(score_battle(field, result, battle_rules()).sides[glory::colonial].ground == farm->buildings);
}

TEST_CASE("a table takes one of the map's rivers for each 16 inches of its depth") {
  const auto [depth, rivers] = GENERATE(table<double, int>({{24, 1}, {36, 2}, {48, 3}}));
  Encounter encounter = plain_encounter("glory");
  encounter.table = {72, depth};
  encounter.site = Site{Hills::flat, Woods::open};
  encounter.site->courses = {{.kind = Kind::river, .name = "Ash", .from = 90, .to = 270},
                             {.kind = Kind::river, .name = "Elm", .from = 0},
                             {.kind = Kind::river, .name = "Oak", .from = 180}};
  const SetupRun run = set_up(encounter);
  const auto is_from_the_map = [](const Feature* river) { return river->tags.contains(Tag::from_map); };
  CHECK(std::ranges::count_if(run.field->all(Kind::river), is_from_the_map) == rivers);
}

TEST_CASE("scenes anywhere on a map are legal and playable", "[seeds]") {
  const std::string method = GENERATE("mwan", "glory", "hott", "chaos");
  const std::array scenes{farm_raid, ambush, village_search, rising};
  for (int seed = 1; seed <= seeds_to_try(16); ++seed) {
    CAPTURE(method, seed);
    Encounter encounter = with_scene(anywhere_on_a_map(method, seed), scenes.at(seed % scenes.size()));
    encounter.table = usual_table(encounter, battle_rules(), seed % 3 == 0 ? TableSize{48, 48} : TableSize{});
    const SetupRun run = set_up(encounter);
    CHECK_THAT(joined(breaches_in(encounter, run), "; "), Catch::Equals(""));
    if (method == "hott") continue;
    const BattleSide defender = opponent(encounter.attacker);
    for (const Feature* objective : run.field->major_features_of(defender))
      CHECK(run.field->half_of(defender).holds(objective->centre()));
  }
}

TEST_CASE("under GLORY and MWAN a defender's fortifications stand in his own half") {
  Encounter encounter = with_scene(plain_encounter(GENERATE("glory", "mwan")), farm_raid);
  encounter.forces[glory::colonial].fortifications = 3;
  const SetupRun run = set_up(encounter);
  const auto works = run.field->all(Kind::fortification);
  CHECK(works.size() == 3);
  for (const Feature* work : works) {
    CHECK(work->owner == glory::colonial);
    CHECK(work->centre().y > 24);
  }
}

}  // namespace vedette::test
