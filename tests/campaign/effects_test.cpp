// What an event does to the armies and the map.
#include <catch2/catch.hpp>

#include "tests/campaign/tale.hpp"

namespace vedette::test::story {

using Catch::Contains;

namespace {

// Red's one event has been set off.
Play after_effects(const std::string& effects, const std::string& armies = {}) {
  return telling(fmt::format("  - {{id: it, when: never, side: red, effects: [{}]}}", effects), armies)
      .submit(SetOffEvent{"it"});
}

}  // namespace

TEST_CASE("effects change an army's figures, and its side's count of them still adds up") {
  const auto figures = [](const std::string& effects) {
    const Play play = after_effects(effects);
    CHECK(flaw_in(play.world).empty());
    return std::pair(play.army("red").figures(), play.army("red").wounded());
  };
  CHECK(figures("{lose: {percent: 25}}") == std::pair(30, 0));
  CHECK(figures("{lose: 500}") == std::pair(1, 0));
  CHECK(figures("{lose: {figures: 8, as: wounded}}, {heal: 50}") == std::pair(36, 4));
  CHECK(figures("{lose: 3}, {gain: 10}") == std::pair(40, 0));
  CHECK(figures("{raise: {name: Volunteers, figures: 12, region: west}}") == std::pair(52, 0));
  CHECK(after_effects("{raise: {name: Volunteers, figures: 12, region: a}}").place_of("volunteers") == "a");
}

TEST_CASE("new men do not take the place of a hero who has fallen") {
  Play play = telling("  - {id: muster, when: turn, side: red, effects: {gain: 10}}",
                      "  - {id: red, side: red, region: west, units: [{id: champion, element: hero, elements: 2}, "
                      "{id: pikes, element: spear, elements: 4}]}\n");
  for (Unit& unit : play.world.army({"red"}).units) --unit.figures;
  CHECK(mapped(play.end_turn().army("red").units, &Unit::figures) == std::vector{1, 4});
}

TEST_CASE("effects change the map, within its bounds") {
  CHECK(after_effects("{stability: {region: a, by: 9}}").region("a").stability == 10);
  CHECK(after_effects("{hand_over: north}").region("north").owner.text == "red");
  CHECK(after_effects("{hand_over: east}").region("east").owner.text == "green");
  CHECK(after_effects("{build: {a: fort, region: a}}").world.region({"a"}).fort);
  CHECK(view_of(after_effects("{reveal: {borders: 1, region: c}}").world, {"red"}).armies.size() == 2);
  const Play truce = after_effects("{relation: {to: truce, days: 10, with: green}}");
  CHECK(side_of(truce, "green").treaties.at({"red"}) == Treaty{Relation::truce, march_the(11)});
}

TEST_CASE("an army can be ordered, held up, shaken and put off") {
  CHECK(after_effects("{order: {to: march, place: b}}").end_turn().place_of("red") == "b");
  // Two of the week's days are left, which is one border.
  CHECK(after_effects("{order: {to: march, place: b}}, {delay: 5}").end_turn().place_of("red") == "a");
  CHECK_THAT(after_effects("{shake: 10}").refusal_of(order("red", OrderKind::raid, {"north"})),
             Contains("10 more days"));

  Play play = after_effects(
      "{arrives: {army: late, days: 7}}",
      foot("green", "east") + "  - {id: late, side: red, region: west, arrives: 1884-03-08, units: [{figures: 9}]}\n");
  CHECK_FALSE(play.end_turn().has_army("late"));
  CHECK(play.end_turn().has_army("late"));
}

TEST_CASE("a boon goes to the table, and lapses after its days") {
  Play play = after_effects("{boon: {name: Fresh boots, text: Move further., percent: 20, days: 10}}", neighbours);
  const Force force = Play(play).submit(march("red", "b")).end_turn().battle().encounter.forces[glory::colonial];
  CHECK(force.contingents.at(0).boons.at("Fresh boots").text == "Move further.");
  CHECK(force.edge() == Approx(1.2));
  CHECK(end_turns(play, 2).army("red").boons.empty());
}

TEST_CASE("an event starts a battle in its situation, and its end has a sequel") {
  Play play = telling(R"(  - id: night
    when: {date: 1884-03-08}
    side: red
    text: Shots in the dark.
    effects: {battle: ambush}
    won: {told: Dawn finds the camp whole., effects: {treasury: 2}}
    lost: {told: The camp is burnt.})",
                      neighbours);
  REQUIRE(play.end_turn().battle().region.text == "a");
  CHECK(play.battle().attacker.text == "green");
  CHECK(play.set_up().briefing.situation->id == "ambush");
  const std::string victor = GENERATE("red", "green");
  play.fight(fmt::format("{{victor: {0}, holds_field: {0}}}", victor));
  CHECK((play.entry_with("Dawn finds") != nullptr) == (victor == "red"));
  CHECK((play.entry_with("The camp is burnt.") != nullptr) == (victor == "green"));
  CHECK(side_of(play, "red").treasury == (victor == "red" ? 2 : 0));
  CHECK(play.world.saga.follow_ups.empty());
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a battle is neither told of nor offered unless there is somebody fit to attack") {
  const std::string events = R"(  - {id: night, when: turn, side: red, text: Shots., effects: {battle: {}}}
  - {id: dare, when: never, side: red, text: Drums., choices: [{id: stand, text: Stand, effects: {then: night}}, {id: go, text: Go}]}
  - {id: rout, when: never, army: green, effects: [{shake: 30}, {shake: 1}]})";
  CHECK(choices_on(telling(events, neighbours).submit(SetOffEvent{"dare"}), "dare").size() == 2);
  CHECK(times_of(telling(events).end_turn(), "night") == 0);
  CHECK(times_of(telling(events, foot("red", "a") + foot("green", "b", "b", 2)).end_turn(), "night") == 0);
  CHECK(times_of(telling(events, neighbours).submit(SetOffEvent{"rout"}).end_turn(), "night") == 0);
  const std::string card = with_change(events, "Drums.", "'{army} hears drums.'");
  CHECK(choices_on(telling(card).submit(SetOffEvent{"dare"}), "dare") == Ids{"go"});
}

TEST_CASE("a battle that a default starts still waits for its result") {
  Play play = telling(
      "  - {id: dare, when: never, side: red, text: Drums., choices: [{id: stand, text: Stand, effects: {battle: "
      "{}}}]}",
      neighbours);
  play.submit(SetOffEvent{"dare"}).submit(march("red", "west")).end_turn();
  CHECK(play.battle().region.text == "a");
  CHECK(flaw_in(play.world).empty());
  CHECK(play.submit(ResolveByDice{first_battle}).world.battles.empty());
}

}  // namespace vedette::test::story
