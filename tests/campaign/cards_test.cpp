// The cards that events deal: their choices, prices and defaults, and who answers them.
#include <catch2/catch.hpp>

#include "tests/campaign/long_road.hpp"
#include "tests/campaign/tale.hpp"

namespace vedette::test::story {

using Catch::Contains;

namespace {

const std::string envoy = R"(  - id: envoy
    when: {date: 1884-03-08}
    side: red
    text: An envoy from the hills asks for grain.
    choices:
      - {id: give, text: Open the granary, effects: [{stability: {region: a, by: 2}}]}
      - {id: refuse, text: Send him away, default: true, effects: [{stability: {region: a, by: -1}}]}
      - {id: buy, text: Buy his friendship, price: 3, effects: [{counter: bought}]})";

}  // namespace

TEST_CASE("a card waits for its side, and its choice has its effects once") {
  Play play = telling(envoy).end_turn();
  const View view = view_of(play.world, {"red"});
  REQUIRE(view.decisions.size() == 1);
  CHECK(in_words(view.decisions[0].text) == "An envoy from the hills asks for grain.");
  CHECK_THAT(in_words(view.decisions[0].choices[0].promise.at(0)), Contains("+2"));
  CHECK(view_of(play.world, {"green"}).decisions.empty());
  CHECK_THAT(play.refusal_of(Decide{{"red"}, "envoy", "hang"}), Contains("hang"));
  CHECK(play.refusal_of(Decide{{"red"}, "envoy", "buy"}) == "that costs 3, and there is only 0 to spend");
  CHECK_THAT(play.refusal_of(Decide{{"red"}, "envoy", "give", "a"}), Contains("nothing to pick"));

  play.submit(Decide{{"red"}, "envoy", "give"}, {{"red"}});
  CHECK(play.region("a").stability == 7);
  CHECK_THAT(play.refusal_of(Decide{{"red"}, "envoy", "give"}), Contains("no decision"));
  CHECK_THAT(read_by(play, "green"), !Contains("envoy") && !Contains("granary"));
}

TEST_CASE("a card that is left takes its default, and stops an advance to the next event") {
  Play play = telling(envoy).submit(EndTurn{true});
  CHECK(play.world.turn == 2);
  CHECK(play.end_turn().region("a").stability == 4);
  CHECK(play.world.saga.decisions.empty());
  CHECK(play.entry_with("Left to its default (“An envoy from the hills asks for grain.”): Send him away."));
}

TEST_CASE("the sequel to a default is not dated before it") {
  Play play = telling(
      R"(  - {id: ask, when: never, side: red, text: He asks., choices: [{id: deny, text: Refuse, effects: {then: so}}]}
  - {id: so, when: follows, text: He goes off in a huff.})");
  play.submit(SetOffEvent{"ask"}).end_turn();
  CHECK(play.entry_with("Left to its default")->date == parse_date("1884-03-02"));
  CHECK(play.entry_with("in a huff")->date == parse_date("1884-03-02"));
}

TEST_CASE("a default is never paid for, and a price is waived while there is no treasury") {
  Play play = telling(
      "  - {id: sale, when: never, side: red, text: Mules., choices: [{id: buy, text: Buy, price: 2, default: true}]}");
  play.world.side({"red"}).treasury = 5;
  Play free = Play(play).submit(ChangeSwitches{.story = {{StoryPart::treasury, false}}}).submit(SetOffEvent{"sale"});
  CHECK(choices_on(play.submit(SetOffEvent{"sale"}), "sale") == Ids{"buy", "pass"});
  CHECK(side_of(Play(play).end_turn(), "red").treasury == 5);
  CHECK(side_of(play.submit(Decide{{"red"}, "sale", "buy"}), "red").treasury == 3);
  CHECK(side_of(free.submit(Decide{{"red"}, "sale", "buy"}), "red").treasury == 5);
}

TEST_CASE("a choice may pick its object, be closed, and bring its card back") {
  Play play = telling(R"(  - id: tour
    when: never
    side: red
    text: Where next?
    choices:
      - {id: visit, text: Visit, pick: region, again: true, if: {stability: {at_most: 5}}, effects: {stability: 1}}
      - {id: sail, text: Sail, if: {holds: east}}
      - {id: stay, text: Stay, default: true})");
  CHECK(choices_on(play.submit(SetOffEvent{"tour"}), "tour") == Ids{"visit", "stay"});
  CHECK_FALSE(play.refusal_of(Decide{{"red"}, "tour", "visit", "east"}).empty());
  play.submit(Decide{{"red"}, "tour", "visit", "a"});
  CHECK(play.region("a").stability == 6);
  CHECK(mapped(play.world.saga.decisions.at("tour").choices[0].targets, &Target::id) == Ids{"west"});
  CHECK(choices_on(play.submit(Decide{{"red"}, "tour", "visit"}), "tour") == Ids{"stay"});
  CHECK(play.region("west").stability == 6);
}

TEST_CASE("a gamble has 6 more in 100 for each point of leadership over 5") {
  Play start = telling(R"(  - id: ford
    when: never
    side: red
    text: A flood.
    choices: [{id: swim, text: Swim, chance: 50, helped_by: leadership, otherwise: {effects: {lose: 4}}}])");
  start.world.army({"red"}).commander.leadership = 9;
  CHECK(start.submit(SetOffEvent{"ford"}).world.saga.decisions.at("ford").choices[0].chance == 74);
  CHECK(count_of_200(start, {Decide{{"red"}, "ford", "swim"}},
                     [](const Play& play) { return play.army("red").figures() == 36; }) == Approx(52).margin(18));
}

TEST_CASE("an automatic side chooses at once, by the weights of what it can afford") {
  Play start = telling(R"(  - id: fork
    when: never
    side: green
    text: Two roads.
    choices:
      - {id: left, text: Left, weight: 3, effects: {counter: left}}
      - {id: right, text: Right}
      - {id: toll, text: Toll, weight: 100, price: 1})");
  start.submit(ChangeSide{.side = {"green"}, .automatic = true});
  CHECK(Play(start).submit(SetOffEvent{"fork"}).world.saga.decisions.empty());
  CHECK(count_of_200(start, {SetOffEvent{"fork"}},
                     [](const Play& play) { return play.world.saga.counter("left") == 1; }) == Approx(150).margin(18));
}

TEST_CASE("a card goes to the player who commands its army, and one that arises far from him is answered on the spot") {
  Play play = without_decks(long_road() + R"(events:
  - {id: mules, when: never, army: red-bob, text: "{army} needs mules.", choices: [{id: hire, text: Hire}]}
  - {id: ford, when: enters, text: A deep ford., choices: [{id: wade, text: Wade, told: They get wet.}]}
)");
  play.submit(SetOffEvent{"mules"});
  CHECK(view_for(play.world, ann).decisions.empty());
  CHECK(view_for(play.world, bob).decisions.size() == 1);
  CHECK_THAT(play.refusal_of(Decide{{"red"}, "red.mules", "hire"}, ann), Contains("no decision"));
  play.submit(Decide{{"red"}, "red.mules", "hire"}, bob).submit(march("red-far", "p5")).end_turn();
  CHECK(play.world.saga.decisions.empty());
  CHECK(play.entry_with("They get wet."));
  CHECK_FALSE(heard_by(play, ann, "They get wet."));
  CHECK(heard_by(play.end_turn(), ann, "They get wet."));
}

TEST_CASE("a card has the very words that the journal has, whichever of its texts was drawn") {
  const Play play = telling(
                        "  - {id: ask, when: turn, side: red, text: ['Food for {army}?', 'Pay for {army}?'], "
                        "choices: [{id: a, text: Yes}, {id: b, text: No}]}")
                        .end_turn();
  const Event* told = find_by(play.journal, &Event::what, What::story);
  REQUIRE(told);
  CHECK(play.world.saga.decisions.at("ask").text == *fact_in(told->facts, "tale"));
}

}  // namespace vedette::test::story
