#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "campaign/authoring/editing/edits.hpp"
#include "campaign/authoring/editing/grid.hpp"
#include "campaign/authoring/editing/problems.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/play.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

Command setting(Subject subject, const std::string& id, const Values& values, const std::string& part = {}) {
  return as_command({SetProperties{{{subject, id, part}}, values}});
}

// Squares of 40 km, with A1's middle at the origin and the rows running south.
Play squares(int columns, int rows) {
  World world = new_world(1);
  lay_grid(world, {GridShape::square, columns, rows, 40});
  return Play(world);
}

double ground_of(const Play& play, const std::string& id) {
  return Shape::rings(play.world.map->region({id}).shape).area();
}

std::vector<std::string> next_to(const Play& play, const std::string& id) {
  return mapped(play.world.map->neighbours(RegionId{id}), &RegionId::text);
}

std::string all_problems(const Play& play) { return joined(mapped(problems_in(play.world), &Problem::text), " "); }

using Ids = std::vector<std::string>;

}  // namespace

TEST_CASE("a grid has four neighbours to a square, and six to a hexagon") {
  CHECK(next_to(squares(3, 3), "b2") == Ids{"a2", "b1", "b3", "c2"});
  World world = new_world(1);
  lay_grid(world, {GridShape::hex, 4, 4, 30});
  CHECK(next_to(Play(world), "b2") == Ids{"a2", "a3", "b1", "b3", "c2", "c3"});
  for (const Border& border : world.map->survey().borders) CHECK(border.length == Approx(30).margin(0.02));
}

TEST_CASE("regions that are clicked on to a blank sheet grow into one land, with no ground held twice") {
  Play play(new_world(1));
  Chance chance(GENERATE(1, 2, 3));
  for (int place = 0; place < 12; ++place) {
    const int row = place / 4;
    play.submit(
        as_command({AddRegion{Point{place % 4 * 75.0, row * 75.0} + chance.within({{-15, -15}, {15, 15}}), 50}}));
  }
  const Map& map = *play.world.map;
  REQUIRE(map.regions().size() == 12);
  CHECK_THAT(all_problems(play), !Contains("cut off"));
  const auto shapes = mapped(map.regions(), [](const Region& region) { return Shape::rings(region.shape); });
  CHECK(sum_of(shapes, &Shape::area) == Approx(Shape::all_of(shapes).area()).epsilon(0.001));
  for (const Region& region : map.regions()) CHECK(map.region_at(region.at) == &region);
  for (const Point at : resampled({{20, 35}, {200, 115}}, 7)) CHECK(map.region_at(at) != nullptr);

  // A step of an outline that no neighbour has too is on the rim of the land.
  std::map<std::array<double, 4>, int> steps;
  for (const Region& region : map.regions()) {
    for (const Points& ring : region.shape) {
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point a = ring[i];
        const Point b = ring[(i + 1) % ring.size()];
        ++steps[std::min(std::array{a.x, a.y, b.x, b.y}, std::array{b.x, b.y, a.x, a.y})];
      }
    }
  }
  const Box inland{{20, 20}, {200, 130}};
  std::erase_if(
      steps, [&](const auto& step) { return step.second == 2 || !inland.holds(Point{step.first[0], step.first[1]}); });
  CHECK(steps.empty());
}

TEST_CASE("a region that is added on land takes its ground from its neighbours, and joins the road through it") {
  Play play = squares(2, 1);
  play.submit(as_command({DrawRoute{Kind::road, {{0, 0}, {40, 0}}}}));
  play.submit(setting(Subject::region, "a1", {{"owner", "Red"}, {"hills", "high"}}));
  play.submit(as_command({AddRegion{{19, 0}, 0, {{"name", "Half Way"}}}}));
  CHECK(ground_of(play, "a1") + ground_of(play, "b1") + ground_of(play, "half-way") == Approx(3200).epsilon(0.001));
  CHECK(next_to(play, "a1") == Ids{"half-way"});
  CHECK(mapped(play.world.map->survey().routes.at(0).through, &RegionId::text) == Ids{"a1", "half-way", "b1"});
  CHECK(play.region("half-way").owner == SideId{"red"});
  CHECK(play.world.map->region({"half-way"}).hills == Hills::high);
}

TEST_CASE("borders follow the shapes when a region is reshaped, merged or removed") {
  Play play = squares(3, 1);
  play.submit(setting(Subject::border, "b1", {{"closed", "true"}}, "c1"));
  SECTION("ground that reaches another region makes a border with it") {
    play.submit(as_command({ReshapeRegion{{"a1"}, Box{{15, 10}, {60, 20}}.corners()}}));
    CHECK(ground_of(play, "a1") == Approx(1600 + 400));
    CHECK(next_to(play, "a1") == Ids{"b1", "c1"});
    CHECK(next_to(play, "b1") == Ids{"a1"});
  }
  SECTION("a merged region has the borders, armies and objectives of both") {
    play.submit(as_command({AddThing{{Subject::army}, {{"name", "Guards"}, {"region", "b1"}}}}));
    play.submit(as_command({AddThing{{Subject::unit, "guards"}}}));
    play.submit(as_command({AddThing{{Subject::objective, "blue"}, {{"aim", "take"}, {"places", "B1"}}}}));
    CHECK_THAT(play.refusal_of(as_command({RemoveThing{{Subject::region, "b1"}}})), Contains("Guards is at B1"));
    play.submit(as_command({MergeRegions{{"a1"}, {"b1"}}}));
    CHECK(ground_of(play, "a1") == Approx(3200));
    CHECK(play.world.map->survey().borders ==
          std::vector<Border>{{.a = {"a1"}, .b = {"c1"}, .length = 80, .closed = true}});
    CHECK(play.place_of("guards") == "a1");
    CHECK(play.world.side({"blue"}).objectives.at(0).places == std::vector<RegionId>{{"a1"}});
  }
  SECTION("a removed region leaves a gap") {
    play.submit(as_command({RemoveThing{{Subject::region, "b1"}}}));
    CHECK(play.world.map->survey().borders.empty());
    CHECK_THAT(all_problems(play), Contains("C1 is cut off"));
  }
  SECTION("no region is left without ground") {
    CHECK_THAT(play.refusal_of(as_command({ReshapeRegion{{"a1"}, Box{{10, -30}, {70, 30}}.corners()}})),
               Contains("leave B1 with no ground"));
  }
}

TEST_CASE("moving a region's place changes the marches, and moving it away gives up its ground") {
  Play play = squares(3, 1);
  play.submit(as_command({MoveRegion{{"a1"}, {10, 0}}}));
  CHECK(ground_of(play, "a1") == Approx(1600));
  CHECK(play.world.map->survey().borders.at(0).length == 30);
  play.submit(as_command({MoveRegion{{"a1"}, {96, 0}}}));
  CHECK(next_to(play, "a1") == Ids{"c1"});
  CHECK(play.world.map->region_at({0, 0})->id.text == "b1");
}

TEST_CASE("a sea cuts the land back and gives it a coast, and two ports across it are joined by a lane") {
  Play play = squares(3, 1);
  play.submit(as_command({DrawSea{Box{{12, -60}, {68, 60}}.corners()}}));
  REQUIRE(play.world.regions.size() == 2);
  CHECK(ground_of(play, "a1") < 1500);
  CHECK(play.world.map->region({"a1"}).coast.value() == Approx(90).margin(20));
  play.submit(as_command({SetProperties{{{Subject::region, "a1"}, {Subject::region, "c1"}}, {{"port", "true"}}}}));
  play.submit(as_command({AddThing{{Subject::border, "a1", "c1"}}}));
  CHECK(play.world.map->survey().borders.at(0).sea_lane);
  play.submit(setting(Subject::region, "c1", {{"port", "false"}}));
  CHECK(play.world.map->survey().borders.empty());
}

TEST_CASE("a river that is drawn runs through the regions under it, and is cut where one is removed") {
  Play play = squares(5, 1);
  play.submit(as_command({DrawRoute{Kind::river, {{170, 5}, {80, -5}, {-15, 0}}, {{"name", "Long River"}}}}));
  CHECK(mapped(play.world.map->survey().routes.at(0).through, &RegionId::text) == Ids{"e1", "d1", "c1", "b1", "a1"});
  play.submit(as_command({RemoveThing{{Subject::region, "c1"}}}));
  CHECK(play.world.map->survey().routes.size() == 2);
  CHECK(next_to(play, "b1") == Ids{"a1"});
}

TEST_CASE("a scan keeps its shape, and two points set the scale of everything") {
  Play play = squares(2, 1);
  play.submit(as_command({LayScan{"map", GENERATE(red_png(), red_jpeg())}}));
  CHECK(play.world.map->survey().scan->ground == Box{{-20, -20}, {60, 20}});
  play.submit(as_command({SetScale{{0, 0}, {6, 8}, 25}}));
  CHECK(play.world.map->survey().scan->ground.width() == 200);
  CHECK(play.world.map->survey().borders.at(0).length == 100);
  CHECK_THAT(play.refusal_of(as_command({LayScan{"notes.txt", "hello"}})),
             Contains("notes.txt is not a PNG or a JPEG"));
  CHECK_THAT(play.refusal_of(as_command({LayScan{"half.png", red_png().substr(0, 50)}})),
             Contains("half.png is cut short"));
}

TEST_CASE("an army with no units is a problem, and takes no part until it has some") {
  Play play(two_valleys);
  play.submit(as_command({AddThing{{Subject::army}, {{"name", "Levy"}, {"side", "Hill Clans"}}}}));
  CHECK_THAT(all_problems(play), Contains("Levy has no units"));
  play.end_turn().end_turn();
  CHECK_FALSE(play.has_army("levy"));
  play.submit(as_command({AddUnits{{"levy"}, {{.name = "Spears", .figures = 30}, {.name = "Spears", .figures = 10}}}}));
  CHECK(mapped(play.army("levy").units, &Unit::id) == Ids{"spears", "spears-2"});
  CHECK(all_problems(play).empty());
  CHECK(play.ledger("clans").arrived == 40);
}

TEST_CASE("edits change how a campaign starts until it has begun, and are then on the record") {
  Play play(two_valleys);
  play.submit(setting(Subject::unit, "column", {{"figures", "50"}}, "rifles"));
  CHECK(play.ledger("crown") == Ledger{.start = 62});
  CHECK(play.journal.empty());
  play.end_turn();
  play.submit(setting(Subject::unit, "column", {{"figures", "45"}}, "rifles"));
  CHECK(play.ledger("crown") == Ledger{.start = 62, .departed = 5});
  CHECK(play.entry_with("The umpire's edit") != nullptr);
}

TEST_CASE("a new length of turn leaves today's date alone") {
  Play play(two_valleys);
  play.end_turn().end_turn().submit(setting(Subject::campaign, "", {{"turn_days", "3"}}));
  CHECK(iso_date(play.world.date()) == "1884-03-15");
  CHECK(iso_date(play.end_turn().world.date()) == "1884-03-18");
}

TEST_CASE("a house rule is set by its path, and a bad value is refused with the cause") {
  Play play(two_valleys);
  play.submit(setting(Subject::rules, "campaign", {{"march.road", "2,5"}}));
  CHECK(play.world.campaign_rules().march.road == 2.5);
  CHECK_THAT(play.refusal_of(setting(Subject::rules, "campaign", {{"march.road", "fast"}})),
             Contains("road") && Contains("expected a number"));
  CHECK_THAT(play.refusal_of(setting(Subject::region, "vale", {{"hils", "low"}})), Contains("did you mean \"hills\""));
}

TEST_CASE("what a battle rests on cannot be edited away") {
  const Play play = attack_on_long_vale();
  CHECK_THAT(play.refusal_of(setting(Subject::unit, "host", {{"figures", "1"}}, "spears")), Contains("until battle 1"));
  CHECK_THAT(play.refusal_of(as_command({MergeRegions{{"head"}, {"vale"}}})),
             Contains("battle 1 is still to be fought"));
}

TEST_CASE("every property of everything takes back the value that it shows") {
  const World world = load_theatre(GENERATE("frontier", "fantasy"), 1);
  std::vector<Thing> things{{}, {Subject::rules, "mwan"}};
  for (const Subject subject : {Subject::side, Subject::army, Subject::route})
    things.push_back(things_of(world, subject).at(0));
  things.push_back(things_of(world, Subject::unit, things_of(world, Subject::army).at(0).id).at(0));
  for (const Side& side : world.sides)
    std::ranges::copy(things_of(world, Subject::objective, side.id.text), back_inserter(things));
  things.push_back(things_of(world, Subject::region).back());
  things.push_back(things_of(world, Subject::border).back());
  for (const Thing& thing : things) {
    INFO(name_of(world, thing));
    const auto shown = [&](const World& in) {
      return mapped(properties_of(in, thing), [](const Property& each) { return std::pair(each.key, each.value); });
    };
    CHECK(shown(vedette::apply(world, Actor::umpire(), as_command({SetProperties{{thing}, shown(world)}})).world) ==
          shown(world));
  }
}

}  // namespace vedette::test
