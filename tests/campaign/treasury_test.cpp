// What land yields, and what that buys.
#include <catch2/catch.hpp>

#include "campaign/story/works.hpp"
#include "tests/campaign/tale.hpp"

namespace vedette::test::treasury {
namespace {

const std::string budget = R"(  - id: budget
    when: never
    text: The estimates.
    choices:
      - {id: raise, text: Raise, pick: levy, price: 2, again: true, effects: {raise: {}}}
      - {id: road, text: Build, pick: road, price: 1, effects: {build: road}}
      - {id: save, text: Save})";

// The next turn begins the summer. Red has two regions, each with a town: 2/7 and 2/3, which is 1 to the nearest.
// `yields` changes the treasury's rules.
Play on_the_eve(const std::string& yields = {}) {
  std::string theatre = with_change(plain_with_events(budget), "1884-03-01", "1884-05-28");
  theatre = with_change(with_change(theatre, "{id: west,", "{id: west, city: true,"), "{id: a,", "{id: a, city: true,");
  return without_decks(theatre +
                       "rules: {story: {treasury: {regions_for_one: 7, towns_for_one: 3, least: 1, most: 8, "
                       "holds: 16, when_behind: 2, tribute_percent: 34}}}\n" +
                       yields);
}

// Each region yields 1, and each town 1 more.
Play rich() {
  Play play = on_the_eve();
  play.world.rules =
      play.world.rules->with(Yaml::parse("story: {treasury: {regions_for_one: 1, towns_for_one: 1}}", "house.yaml"));
  return play;
}

std::vector<int> treasuries(const Play& play) { return mapped(play.world.sides, &Side::treasury); }

}  // namespace

TEST_CASE("income comes once a season, and is at least 1") {
  Play play = on_the_eve();
  CHECK(treasuries(play.end_turn()) == std::vector{1, 1, 1});
  CHECK(treasuries(play.end_turn()) == std::vector{1, 1, 1});
  CHECK(treasuries(on_the_eve("story: {treasury: false}").end_turn()) == std::vector{0, 0, 0});
}

TEST_CASE("regions and towns yield, unless they are restless, and only so much can be hoarded") {
  CHECK(treasuries(rich().end_turn()) == std::vector{4, 2, 1});
  Play play = rich();
  play.world.state_of({"a"}).stability = 1;
  play.world.side({"green"}).treasury = 15;
  CHECK(treasuries(play.end_turn()) == std::vector{2, 16, 1});
  CHECK(play.entry_with("No more than 16 can be kept in hand"));
  CHECK(play.entry_with("That makes 2 in hand"));
  CHECK(view_of(play.world, {"red"}).side({"green"})->treasury == 0);
}

TEST_CASE("whoever is behind gets two more, and a vassal pays a third") {
  Play play = rich();
  play.world.side({"red"}).victories = play.world.side({"green"}).victories = 1;
  CHECK(treasuries(play.end_turn()) == std::vector{4, 2, 1 + 2});
  const OfferTerms homage{{"red"}, {.to = {"green"}, .relation = Relation::submission}, true};
  CHECK(treasuries(rich().submit(homage).end_turn()) == std::vector{4 - 1, 2 + 1, 1});
}

TEST_CASE("a levy is raised from the side's own list, where the land allows it") {
  const std::string levies =
      "role: native, treasury: 5, levies: [{name: Guard, figures: 10, needs: fort}, {name: Marines, figures: 5, needs: "
      "port}]";
  Play play = without_decks(with_change(plain_with_events(budget), "role: native", levies));
  play.submit(SetOffEvent{"budget", {"green"}});
  CHECK(mapped(play.world.saga.decisions.at("green.budget").choices.at(0).targets, &Target::name) ==
        std::vector<std::string>{"Guard at C"});
  play.submit(Decide{{"green"}, "green.budget", "raise"});
  CHECK(play.place_of("guard") == "c");
  CHECK(play.army("guard").figures() == 10);
  CHECK(side_of(play, "green").treasury == 3);
  CHECK(play.world.saga.decisions.at("green.budget").choices.at(0).id == "road");
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a side with no list of levies cannot raise a second of its own hero or magician") {
  World world = load_theatre("fantasy", 1);
  const SideId side = world.sides.front().id;
  world.side(side).levies.clear();
  Army army = std::ranges::find(world.armies, side, [](const auto& each) { return each.second.side; })->second;
  army.units = {{{.id = "spears", .name = "Spears", .figures = 4, .points = 2, .element = Element::spear}},
                {{.id = "orm", .name = "Orm the Tall", .figures = 1, .points = 1, .element = Element::hero}},
                {{.id = "ysolt", .name = "Ysolt", .figures = 1, .points = 1, .element = Element::magician}}};
  world.armies = {{army.id, army}};
  CHECK(mapped(levies_of(world, side), [](const auto& each) { return each.second.name; }) ==
        std::vector<std::string>{"Spears"});
}

TEST_CASE("a road is built between two of the side's own regions") {
  Play play =
      on_the_eve().end_turn().submit(SetOffEvent{"budget", {"red"}}).submit(Decide{{"red"}, "red.budget", "road"});
  const Map& map = *play.world.map;
  CHECK(map.link(map.border_between(map.index_of({"west"}), map.index_of({"a"})).value()).road);
  CHECK(side_of(play, "red").treasury == 0);
}

}  // namespace vedette::test::treasury
