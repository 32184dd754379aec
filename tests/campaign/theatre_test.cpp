#include <catch2/catch.hpp>

#include "campaign/knowledge/view.hpp"
#include "tests/campaign/plain.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

std::vector<std::string> neighbours_of(const World& world, const std::string& region) {
  return mapped(world.map->neighbours({region}), &RegionId::text);
}

}  // namespace

TEST_CASE("a theatre gives the map, the owners and the armies") {
  const World world = world_from(two_valleys);
  CHECK(neighbours_of(world, "vale") == std::vector<std::string>{"head", "port", "sand"});
  CHECK(neighbours_of(world, "port") == std::vector<std::string>{"vale"});
  CHECK(world.state_of({"vale"}) == RegionState{{"clans"}, 5});
  CHECK(world.state_of({"head"}).owner.text == "crown");
  CHECK_FALSE(world.state_of({"sand"}).owner);
  CHECK(world.side({"crown"}).ledger.start == 52);
  CHECK(world.army({"column"}).worth() == 116);
  for (const Region& region : world.map->regions()) CHECK(world.map->region_at(region.at) == &region);
}

TEST_CASE("a thing is found by its id, or by its name in any letter case") {
  const View view = view_of(world_from(two_valleys));
  CHECK(view.map->region_named("LONG vale").text == "vale");
  CHECK(view.map->region_named("amity").text == "port");
  CHECK(view.army_named("river column").text == "column");
  CHECK_THROWS_WITH(view.army_named("colum"), Contains("did you mean \"column\""));
}

TEST_CASE("a list of names is a whole theatre") {
  const std::string names = GENERATE("[Alone]", "[North, South]", "[Été, Hiver, 東京, {name: Hiver}]");
  Play play("regions: " + names);
  for (const Region& region : play.world.map->regions()) CHECK_FALSE(region.shape.empty());
  CHECK(play.end_turn().world.turn == 2);
}

TEST_CASE("borders are worked out from shapes, and a corner is not one") {
  const std::string regions = GENERATE(
      "[{id: a, at: [0, 0]}, {id: b, at: [10, 0]}, {id: c, at: [0, 10]}, {id: d, at: [10, 10]}]",
      "[{id: a, shape: [[0, 0], [9, 0], [9, 9], [0, 9]]}, {id: b, shape: [[9, 0], [18, 0], [18, 9], [9, 9]]},"
      " {id: c, shape: [[0, 9], [9, 9], [9, 18], [0, 18]]}, {id: d, shape: [[9, 9], [18, 9], [18, 18], [9, 18]]}]");
  CHECK(neighbours_of(world_from("coordinates: km\nregions: " + regions), "a") == std::vector<std::string>{"b", "c"});
}

TEST_CASE("the outline made for a large map leaves every place inside its own region") {
  std::string theatre = "coordinates: km\nregions:\n";
  for (int i = 0; i < 900; ++i)
    theatre += fmt::format("  - {{id: r{}, at: [{}, {}]}}\n", i, 10 * (i % 300), 10 * (i / 300));
  const World world = world_from(theatre);
  const auto is_astray = [&](const Region& region) { return world.map->region_at(region.at) != &region; };
  CHECK(std::ranges::count_if(world.map->regions(), is_astray) == 0);
}

TEST_CASE("a fault in a theatre is named, with the file and the line") {
  const auto [from, to, line, cause] = GENERATE(table<std::string, std::string, int, std::string>({
      {"1884-03-01", "1884-02-30", 2, "1884-02-30"},
      {"glory_region: F", "glory_region: Z", 3, "\"Z\" is not allowed"},
      {"glory_region: F", "glory_regoin: F", 3, "did you mean \"glory_region\""},
      {"glory_region: F", "name: Again", 3, "given twice"},
      {"glory_region: F", "method: hot-air", 3, "no layout method"},
      {"glory_region: F", "table: 1x1ft", 3, "24"},
      {"glory_region: F", "winter: [Smarch]", 3, "expected a month"},
      {"glory_region: F", "rules: {campaign: {marsh: 1}}", 3, "did you mean \"march\""},
      {"glory_region: F", "rules: {campaign: {march: {road: 0}}}", 3, "expected a number from"},
      {"name: Two", "```yaml\nname: Two", 1, "remove each line"},
      {"  - id: column", "\t- id: column", 16, "indented with a tab"},
      {"  - {id: clans, name: Hill Clans, role: native}", "  - id: clans\n    colour: #336699", 7, "in quotes"},
      {"id: clans", "id: crown", 6, "line 5 already has the id"},
      {"hills: low", "hills: lwo", 9, "did you mean \"low\""},
      {"[33.3, 18.0]", "[33.3]", 9, "expected two numbers"},
      {"[33.3, 18.0]", "[33.3, 118]", 9, "coordinates: km"},
      {"[33.3, 18.0]", "[33.0, 18.0]", 9, "same place as Port Amity"},
      {"owner: crown", "owner: crwn", 10, "did you mean \"crown\""},
      {"ground: desert", "stability: 11", 11, "from 0 to 10"},
      {"[vale, head]", "[vale, vale]", 12, "cannot border itself"},
      {"[vale, head]", "[vale, moon]", 12, "no region \"moon\""},
      {"[head, vale, sand]", "[head, sand]", 13, "have no border"},
      {"region: port", "region: prot", 19, "did you mean \"port\""},
      {"leadership: 6", "leadership: 11", 20, "from 1 to 10"},
      {"figures: 40", "figures: -4", 22, "expected a whole number"},
      {"figures: 40, ", "", 22, "\"figures\" is missing"},
      {"id: scouts", "id: rifles", 23, "already has the id"},
      {"region: vale", "region: vale\n    orders: charge", 27, "expected hold"},
      {"[{id: spears, name: Spears, type: infantry, figures: 120, points: 1}]", "[]", 27, "at least one unit"},
  }));
  CAPTURE(to);
  CHECK_THROWS_WITH(world_from(with_change(two_valleys, from, to)),
                    Catch::StartsWith(fmt::format("theatre.yaml:{}:", line)) && Contains(cause));
}

TEST_CASE("a theatre with no regions, or none at all, is refused") {
  CHECK_THROWS_WITH(world_from(""), Contains("theatre.yaml") && Contains("\"regions\" is missing"));
  CHECK_THROWS_WITH(world_from("regions: []"), Contains("at least one region"));
  CHECK_THROWS_WITH(load_theatre("soudan", 1), Contains("no theatre \"soudan\"") && Contains("give "));
  CHECK_THROWS_WITH(load_theatre("missing.yaml", 1), Contains("cannot read missing.yaml"));
}

TEST_CASE("a fault in a result is named, with the file and the line") {
  Play play = attack_on_long_vale();
  for (const auto& [text, line, cause] : std::vector<std::tuple<std::string, int, std::string>>{
           {"losses: {rifles: 1}", 1, "\"holds_field\" is missing"},
           {"holds_field: crwn", 1, "did you mean \"crown\""},
           {"holds_field: crown\nloses: {}", 2, "did you mean \"losses\""},
           {"holds_field: crown\nlosses:\n  rifels: 1", 3, "did you mean \"rifles\""},
           {"holds_field: crown\nlosses:\n  rifles: 41", 3, "only 40"},
           {"holds_field: crown\nlosses:\n  rifles: -1", 3, "expected a whole number"},
           {"holds_field: crown\nlosses:\n  rifles: {dead: 1}", 3, "unknown key"},
           {"holds_field: crown\nfeatures: {999: crown}", 2, "no feature 999"},
           {"holds_field: crown\ncommanders: {crown: sulking}", 2, "\"sulking\" is not allowed"},
       }) {
    CHECK_THROWS_WITH(play.read(text), Catch::StartsWith(fmt::format("result.yaml:{}:", line)) && Contains(cause));
  }
}

}  // namespace vedette::test
