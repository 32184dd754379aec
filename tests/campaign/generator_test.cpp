#include "campaign/authoring/generator/generator.hpp"

#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "base/geometry/shapes.hpp"
#include "campaign/authoring/theatre/writing.hpp"
#include "campaign/rules/marching/marching.hpp"
#include "tests/support/play.hpp"

namespace vedette::test {
namespace {

World generated(const WorldWishes& wishes) {
  static const Yaml recipe = read_yaml(data_folder() / "generator.yaml");
  return generate_world(wishes, recipe, rules());
}

// Of every climate, from the smallest and most crowded upwards.
const std::vector<std::pair<WorldWishes, World>>& assorted_worlds() {
  static const auto worlds = [] {
    const std::vector<std::pair<int, int>> sizes{{20, 8}, {20, 2}, {61, 3}, {33, 5}, {300, 4}, {150, 7}, {1200, 2}};
    std::vector<std::pair<WorldWishes, World>> made;
    for (int i = 0; i < seeds_to_try(14); ++i) {
      const auto [regions, sides] = sizes.at(i % sizes.size());
      const WorldWishes wishes{static_cast<Seed>(i), regions, sides, {}, static_cast<Climate>(i % 4)};
      made.emplace_back(wishes, generated(wishes));
    }
    return made;
  }();
  return worlds;
}

// How many regions can be reached from `start` over the borders that are `open`.
template <class Open>
int regions_reached(const Map& map, int start, const Open& open) {
  const auto cost = [&](int border, int to) { return open(border, to) ? 1 : Network::barred; };
  return count_of(map.network().spread({start}, cost, 1'000'000, count_of(map.regions())));
}

double points_of_side(const World& world, const SideId& side) {
  return sum_of(world.armies, [&](const auto& army) { return army.second.side == side ? army.second.worth() : 0; });
}

}  // namespace

TEST_CASE("a generated world has exactly its regions, each with its own name, and all within reach") {
  for (const auto& [wishes, world] : assorted_worlds()) {
    INFO("seed " << wishes.seed);
    const Map& map = *world.map;
    CHECK(count_of(map.regions()) == wishes.regions);
    CHECK(regions_reached(map, 0, [](int /*border*/, int /*to*/) { return true; }) == wishes.regions);
    std::set<std::string> names;
    for (const Region& region : map.regions()) names.insert(folded(region.name));
    CHECK(count_of(names) == wishes.regions);
    CHECK(flaw_in(world).empty());
  }
}

TEST_CASE("generated regions fill the land up to the shore, and overlap neither each other nor the sea") {
  for (const auto& [wishes, world] : assorted_worlds()) {
    if (wishes.regions > 300) continue;
    INFO("seed " << wishes.seed);
    const Survey& survey = world.map->survey();
    REQUIRE(survey.seas.size() == 1);
    CHECK(Shape::line(closed(survey.seas.front().shape)).is_simple());
    const Shape sea = Shape::outline(survey.seas.front().shape);
    const auto shapes = mapped(survey.regions, [](const Region& region) { return Shape::rings(region.shape); });
    const Shape land = Shape::all_of(shapes);
    CHECK(land.all_rings().size() == 1);
    CHECK(land.area() == Approx(sum_of(shapes, &Shape::area)));
    CHECK(land.within(sea).area() < 0.01);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      const Region& region = survey.regions[i];
      CHECK(world.map->region_at(region.at) == &region);
      CHECK(region.coast.has_value() == shapes[i].meets(sea));
      CHECK((region.coast || !region.port));
    }
  }
}

TEST_CASE("generated rivers never climb, and end on the shore or on an earlier river") {
  for (const auto& [wishes, world] : assorted_worlds()) {
    INFO("seed " << wishes.seed);
    const Map& map = *world.map;
    const auto level = [&](const RegionId& id) { return std::pair(*map.region(id).hills, map.region(id).mountains); };
    Points waters = map.survey().seas.front().shape;
    int rivers = 0;
    for (const Route& river : map.survey().routes) {
      if (river.kind != Kind::river) continue;
      ++rivers;
      CHECK(std::ranges::is_sorted(river.through, std::greater{}, level));
      CHECK(has(waters, river.course.back()));
      std::ranges::copy(river.course, std::back_inserter(waters));
    }
    if (wishes.regions > 50) CHECK(rivers > 0);
  }
}

TEST_CASE("roads join every generated city") {
  for (const auto& each : assorted_worlds()) {
    INFO("seed " << each.first.seed);
    const Map& map = *each.second.map;
    const auto cities = filtered(map.regions(), [](const Region& region) { return !region.city.empty(); });
    const auto by_road = [&](int border, int /*to*/) { return map.link(border).road ? 1 : Network::barred; };
    const auto reached = map.network().spread({map.index_of(cities.at(0).id)}, by_road, 1'000'000, 1'000'000);
    for (const Region& city : cities)
      CHECK(find_by(reached, &Network::Reached::node, map.index_of(city.id)) != nullptr);
  }
}

TEST_CASE("generated sides have equal homes in one piece, and equal cities, forts, armies and objectives") {
  for (const auto& each : assorted_worlds()) {
    INFO("seed " << each.first.seed);
    const World& world = each.second;
    const Map& map = *world.map;
    REQUIRE(count_of(world.sides) == each.first.sides);
    std::set<std::vector<double>> fortunes;
    for (const Side& side : world.sides) {
      const auto home = filtered(map.regions(), [&](const Region& region) { return region.home == side.id; });
      const auto at_home = [&](int /*border*/, int to) { return map.regions()[to].home == side.id; };
      CHECK(regions_reached(map, map.index_of(home.at(0).id), at_home) == count_of(home));
      const double cities = sum_of(home, [](const Region& region) { return region.city.empty() ? 0 : 1; });
      CHECK(cities > 0);
      fortunes.insert({static_cast<double>(home.size()), cities,
                       sum_of(home, [](const Region& region) { return region.fort ? 1.0 : 0.0; }),
                       points_of_side(world, side.id), static_cast<double>(side.points()),
                       static_cast<double>(sum_of(side.objectives, &Objective::points))});
    }
    CHECK(fortunes.size() == 1);
  }
}

TEST_CASE("the armies asked for are the exact total, of a club's size, and fair even if they do not divide") {
  for (const int armies : {3, 4, 8, 100}) {
    INFO(armies << " armies");
    const World world = generated({.regions = 20, .sides = 3, .armies = armies});
    CHECK(count_of(world.armies) == armies);
    for (const Side& side : world.sides)
      CHECK(points_of_side(world, side.id) == points_of_side(world, world.sides[0].id));
    for (const auto& [id, army] : world.armies) {
      CHECK(army.worth() >= 200);
      CHECK(army.worth() <= 400);
      CHECK(world.map->region(army.region).home == army.side);
    }
    CHECK(world_from(theatre_text(world, shipped_rules())) == world);
  }
}

TEST_CASE("a march over a generated border usually takes from two days to a week") {
  const World world = generated({.regions = 200});
  const Army& army = world.armies.begin()->second;
  const Country country(world, army.side);
  const auto days = mapped(world.map->survey().borders,
                           [&](const Border& border) { return Pace(country, army).between(border.a, border.b)->days; });
  CHECK(std::ranges::count_if(days, [](int each) { return each >= 2 && each <= 7; }) > 0.85 * count_of(days));
}

TEST_CASE("the climate decides how much is desert and forest, and both lie in tracts") {
  const auto is_desert = [](const Region& region) { return region.ground == Ground::desert; };
  const auto is_forest = [](const Region& region) { return region.woods == Woods::heavy; };
  const World arid = generated({.regions = 400, .climate = Climate::arid});
  const World tropical = generated({.regions = 400, .climate = Climate::tropical});
  CHECK(std::ranges::count_if(arid.map->regions(), is_desert) > 100);
  CHECK(std::ranges::count_if(arid.map->regions(), is_forest) == 0);
  CHECK(std::ranges::count_if(tropical.map->regions(), is_desert) == 0);
  CHECK(std::ranges::count_if(tropical.map->regions(), is_forest) > 100);
  // Scattered at random, well under half of such a region's neighbours would be like it.
  const auto likeness = [](const Map& map, const auto& is_of_kind) {
    double like = 0;
    double all = 0;
    for (const Region& region : filtered(map.regions(), is_of_kind)) {
      for (const RegionId& next : map.neighbours(region.id)) like += is_of_kind(map.region(next)) ? 1 : 0;
      all += count_of(map.neighbours(region.id));
    }
    return like / all;
  };
  CHECK(likeness(*arid.map, is_desert) > 0.6);
  CHECK(likeness(*tropical.map, is_forest) > 0.6);
}

TEST_CASE("a seed always gives the same world, which is written to read back the same") {
  CHECK(generated({.seed = 5}) == generated({.seed = 5}));
  CHECK(generated({.seed = 5}).map->survey() != generated({.seed = 6}).map->survey());
  for (const auto& [wishes, world] : assorted_worlds()) {
    INFO("seed " << wishes.seed);
    if (wishes.regions <= 300) CHECK(world_from(theatre_text(world, shipped_rules()), wishes.seed) == world);
  }
}

TEST_CASE("generated worlds are fought to a verdict, and each side wins some") {
  std::array<int, 2> wins{};
  for (Seed seed = 1; seed <= 10; ++seed) {
    INFO("seed " << seed);
    Play play(generated({.seed = seed, .regions = 30}));
    while (!play.world.verdict && play.world.turn < 100) play.submit(PlayTurn{});
    REQUIRE(play.world.verdict);
    CHECK(play.world.contacts_made > 0);
    for (std::size_t i = 0; i < wins.size(); ++i)
      wins.at(i) += play.world.verdict->winner == play.world.sides[i].id ? 1 : 0;
  }
  CHECK(std::ranges::min(wins) >= 2);
}

TEST_CASE("wishes that are out of range are refused") {
  CHECK_THROWS_WITH(generated({.regions = 19}), Catch::Contains("from 20 to 50000 regions, not 19"));
  CHECK_THROWS_WITH(generated({.regions = 50'001}), Catch::Contains("not 50001"));
  CHECK_THROWS_WITH(generated({.sides = 1}), Catch::Contains("from 2 to 8 sides"));
  CHECK_THROWS_WITH(generated({.sides = 9}), Catch::Contains("from 2 to 8 sides"));
  CHECK_THROWS_WITH(generated({.sides = 4, .armies = 3}), Catch::Contains("armies for 4 sides, not 3"));
}

}  // namespace vedette::test
