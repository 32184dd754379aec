// Events as data: when they happen, to whom, and what comes of them.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "tests/campaign/long_road.hpp"
#include "tests/campaign/tale.hpp"
#include "tests/support/random_play.hpp"

namespace vedette::test::story {
namespace {

using Catch::Contains;
using Ids = std::vector<std::string>;

// Red's one event has been set off.
Play after_effects(const std::string& effects, const std::string& armies = {}) {
  return telling(fmt::format("  - {{id: it, when: never, side: red, effects: [{}]}}", effects), armies)
      .submit(SetOffEvent{"it"});
}

Ids choices_on(const Play& play, const std::string& card) {
  return mapped(play.world.saga.decisions.at(card).choices, &CardChoice::id);
}

// In how many of 200 campaigns it is so after the commands.
int count_of_200(const Play& start, const std::vector<Command>& commands,
                 const std::function<bool(const Play&)>& is_so) {
  int count = 0;
  for (Seed seed = 1; seed <= 200; ++seed) {
    Play play = start;
    play.world.settings.seed = seed;
    for (const Command& command : commands) play.submit(command);
    count += is_so(play) ? 1 : 0;
  }
  return count;
}

const std::string envoy = R"(  - id: envoy
    when: {date: 1884-03-08}
    side: red
    text: An envoy from the hills asks for grain.
    choices:
      - {id: give, text: Open the granary, effects: [{stability: {region: a, by: 2}}]}
      - {id: refuse, text: Send him away, default: true, effects: [{stability: {region: a, by: -1}}]}
      - {id: buy, text: Buy his friendship, price: 3, effects: [{counter: bought}]})";

const std::string neighbours = foot("red", "a") + foot("green", "b");

}  // namespace

TEST_CASE("a dated event happens once, in the turn that reaches its day") {
  Play play = telling("  - {id: comet, when: {date: 1884-03-10}, text: A comet is seen.}");
  CHECK(times_of(play.end_turn(), "comet") == 0);
  CHECK(times_of(play.end_turn(), "comet") == 1);
  CHECK(times_of(end_turns(play, 2), "comet") == 1);
  CHECK(fact_in(play.entry_with("A comet is seen.")->facts, "event")->text == "comet");
  CHECK_THAT(read_by(play, "blue"), Contains("A comet is seen."));
}

TEST_CASE("a date that passes while events are off stays missed") {
  Play play = telling("  - {id: comet, when: {date: 1884-03-10}, text: A comet is seen.}");
  end_turns(play.submit(ChangeSwitches{.story = {{StoryPart::events, false}}}), 2);
  CHECK(times_of(play.submit(ChangeSwitches{.story = {{StoryPart::events, true}}}).end_turn(), "comet") == 0);
}

TEST_CASE("turns, months and seasons each have their events, for each side or for all at once") {
  Play play = telling(R"(  - {id: weekly, when: turn, text: Rain.}
  - {id: each, when: turn, text: "{side} waits."}
  - {id: monthly, when: month, side: red, text: Pay day.}
  - {id: quarterly, when: season, side: red, text: The rents come in.})");
  end_turns(play, 14);
  REQUIRE(iso_date(play.world.date()) == "1884-06-07");
  CHECK(times_of(play, "weekly") == 14);
  CHECK(times_of(play, "each") == 3 * 14);
  CHECK(times_of(play, "monthly") == 3);
  CHECK(times_of(play, "quarterly") == 1);
}

TEST_CASE("a march sets off the events of each region that it enters, takes or takes away") {
  Play play = telling(R"(  - {id: in, when: enters, text: "{army} is in {region}."}
  - {id: only, when: {enters: b}, text: Wells.}
  - {id: other, when: enters, army: green, text: Never.}
  - {id: won, when: capture, text: "{army} has {region} from {enemy}."}
  - {id: gone, when: loss, text: "{enemy} has our {region}."})");
  play.submit(march("red", "north")).end_turn();
  CHECK(times_of(play, "in") == 3);
  CHECK(times_of(play, "only") == 1);
  CHECK(times_of(play, "other") == 0);
  // B was nobody's, so it has no enemy to name.
  CHECK(times_of(play, "won") == 1);
  CHECK_THAT(read_by(play, "red"), Contains("Red is in B.") && Contains("Red has North from Blue."));
  CHECK_THAT(read_by(play, "blue"), Contains("Red has our North.") && !Contains("Wells"));
}

TEST_CASE("a siege is told to both sides") {
  Play play = telling(R"(  - {id: ring, when: {siege: c}, text: "{enemy} is at {region}."})",
                      foot("red", "b", "b", 80) + foot("green", "c"));
  play.submit(order("green", OrderKind::garrison)).submit(march("red", "c")).end_turn();
  CHECK(times_of(play, "ring") == 2);
  CHECK_THAT(read_by(play, "red"), Contains("Green is at C."));
  CHECK_THAT(read_by(play, "green"), Contains("Red is at C."));
}

TEST_CASE("a battle's end has events for both sides, the victor and the loser, but its amendment has none") {
  Play play = telling(R"(  - {id: both, when: battle, text: Graves are dug.}
  - {id: joy, when: victory, text: "{commander} has beaten {enemy} at {region}."}
  - {id: woe, when: defeat, text: "Woe to {side}."})",
                      neighbours);
  play.submit(march("red", "b")).end_turn().fight("{victor: red, holds_field: red, losses: {green-foot: 10}}");
  CHECK_THAT(read_by(play, "red"), Contains("has beaten Green at B.") && !Contains("Woe"));
  CHECK_THAT(read_by(play, "green"), Contains("Woe to Green."));
  play.submit(AmendResult{std::make_shared<const Battle>(play.finished.at(0)), {.holds_field = glory::colonial}});
  CHECK(mapped(Ids{"both", "joy", "woe"}, [&](const std::string& id) { return times_of(play, id); }) ==
        std::vector{2, 1, 1});
}

TEST_CASE("each condition holds when it should, and `unless` is its opposite") {
  const std::vector<std::pair<std::string, bool>> conditions{{"stability: {region: a, at_least: 5, at_most: 5}", true},
                                                             {"stability: {region: a, at_least: 6}", false},
                                                             {"turn: 2", true},
                                                             {"turn: {at_most: 1}", false},
                                                             {"figures: 40", true},
                                                             {"wounded: 1", false},
                                                             {"leadership: {at_most: 4}", false},
                                                             {"regions: {side: blue, at_most: 1}", true},
                                                             {"regions: 3", false},
                                                             {"victories: 1", false},
                                                             {"defeats: {at_most: 0}", true},
                                                             {"prisoners: 1", false},
                                                             {"treasury: 1", false},
                                                             {"holds: a", true},
                                                             {"holds: b", false},
                                                             {"holds: {region: c, side: green}", true},
                                                             {"region_is: {is: fort, region: c}", true},
                                                             {"region_is: {is: frontier, region: a}", true},
                                                             {"region_is: {is: frontier, region: west}", false},
                                                             {"region_is: {is: garrisoned, region: a}", false},
                                                             {"army_is: at-home", true},
                                                             {"army_is: marching", false},
                                                             {"army_is: near-the-enemy", false},
                                                             {"army_is: under-strength", false},
                                                             {"army_at: west", true},
                                                             {"army_has: infantry", true},
                                                             {"army_has: artillery", false},
                                                             {"in_the_field: green", true},
                                                             {"after: 1884-03-07", true},
                                                             {"before: 1884-03-08", false},
                                                             {"season: spring", true},
                                                             {"happened: first", true},
                                                             {"happened: unseen", false},
                                                             {"side_is: colonial", true},
                                                             {"side_is: behind", false},
                                                             {"side_has: hero", false},
                                                             {"stands_at: {relation: war, with: blue}", true},
                                                             {"stands_at: {relation: peace, with: blue}", false}};
  std::string events = "  - {id: first, when: {date: 1884-03-02}}\n  - {id: unseen, when: never}\n";
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    for (const char* key : {"if", "unless"})
      events += fmt::format("  - {{id: {0}{1}, when: turn, side: red, {0}: {{{2}}}}}\n", key, i, conditions[i].first);
  }
  const Play play = telling(events).end_turn();
  for (std::size_t i = 0; i < conditions.size(); ++i) {
    INFO(conditions[i].first);
    CHECK(times_of(play, fmt::format("if{}", i)) == (conditions[i].second ? 1 : 0));
    CHECK(times_of(play, fmt::format("unless{}", i)) == (conditions[i].second ? 0 : 1));
  }
}

TEST_CASE("a counter makes a clock, and each side may keep its own") {
  Play play = telling(R"(  - {id: tick, when: turn, side: red, effects: {counter: side.anger}}
  - {id: tock, when: turn, side: green, effects: {counter: {name: side.anger, by: -1}}}
  - id: riot
    when: {counter: side.anger}
    if: {counter: {name: side.anger, at_least: 3}}
    text: "{side} riots."
    effects: {counter: {name: side.anger, to: 0}})");
  CHECK(times_of(end_turns(play, 2), "riot") == 0);
  CHECK(times_of(play.end_turn(), "riot") == 1);
  CHECK(times_of(end_turns(play, 3), "riot") == 2);
  CHECK_FALSE(play.entry_with("Green riots."));
}

TEST_CASE("an event casts whoever fits its conditions, and does not happen if nobody does") {
  const std::string armies = foot("red", "west") + foot("red-2", "a", "a", 90) + foot("green", "east");
  Play play = telling(R"(  - {id: fever, when: turn, if: {figures: 60}, text: "{unit} sickens at {region}.",
     effects: {lose: {figures: 5, as: departed}}}
  - {id: plot, when: turn, side: red, where: enemy, if: {region_is: fort}, text: "A plot at {region}."})",
                      armies);
  end_turns(play, 2);
  CHECK(times_of(play, "fever") == 2);
  CHECK(play.army("red-2").figures() == 80);
  CHECK(play.army("red").figures() == 40);
  CHECK_THAT(read_by(play, "red"), Contains("sickens at A.") && Contains("A plot at C."));
}

TEST_CASE("an event that names an army is for that army's side alone, however it is set off") {
  Play play = telling(R"(  - {id: start, when: turn, side: red, text: "{army} sends a spy.", effects: {then: theirs}}
  - {id: theirs, when: follows, army: green, text: "{side} hangs a spy at {region}."})");
  CHECK(times_of(play.end_turn(), "theirs") == 1);
  CHECK(times_of(play.submit(SetOffEvent{"theirs"}), "theirs") == 2);
  CHECK_THAT(read_by(play, "green"), Contains("Green hangs a spy at East."));
  CHECK_THAT(read_by(play, "red"), !Contains("hangs"));
}

TEST_CASE("a sequel comes after its days, with the same cast unless it names its own") {
  Play play = telling(R"(  - {id: seed, when: enters, times: 1, effects: [{then: {event: crop, days: 10}}, {then: far}]}
  - {id: far, when: follows, region: east, text: "Word reaches {region}."}
  - {id: crop, when: follows, text: "{army} remembers {region}."})");
  play.submit(march("red", "a")).end_turn();
  CHECK(play.entry_with("Word reaches East."));
  CHECK(times_of(play.submit(march("red", "west")).end_turn(), "crop") == 0);
  CHECK(play.end_turn().entry_with("Red remembers A."));
}

TEST_CASE("an event keeps to its chance, its number of times and its wait") {
  const Play start = telling("  - {id: luck, when: turn, chance: 25%, text: Luck.}");
  CHECK(count_of_200(start, {EndTurn{}}, [](const Play& play) { return times_of(play, "luck") == 1; }) ==
        Approx(50).margin(18));

  Play play = telling(R"(  - {id: twice, when: turn, times: 2, text: "{side} feasts."}
  - {id: seldom, when: turn, wait: 2, text: Fog.}
  - {id: never, when: turn, chance: 0, text: Snow.})");
  end_turns(play, 7);
  CHECK(times_of(play, "twice") == 2 * 3);
  CHECK(times_of(play, "seldom") == 3);
  CHECK(times_of(play, "never") == 0);
}

TEST_CASE("a pile gives one event at a time, and a list one text, and neither repeats until it must") {
  Play play = telling(R"(  - {id: x, when: turn, pile: weather, text: Hail.}
  - {id: y, when: turn, pile: weather, text: Sleet.}
  - {id: z, when: turn, pile: weather, text: Frost.}
  - {id: talk, when: turn, text: [One., Two., Three.]})");
  end_turns(play, 3);
  for (const char* words : {"Hail.", "Sleet.", "Frost.", "One.", "Two.", "Three."}) CHECK(play.entry_with(words));
  CHECK(std::ranges::count(play.journal, What::story, &Event::what) == 6);
}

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

TEST_CASE("the enemy hears an event's news and what it does to him, and it tells its own side nothing of him") {
  const std::string events = R"(  - id: poison
    when: never
    side: red
    text: Our agent has reached the wells.
    news: There is sickness in the east.
    effects: [{lose: {army: green, percent: 10}}, {treasury: {side: green, by: -5}}, {stability: {region: east, by: -9}}])";
  Play small = telling(events);
  Play large = telling(events, foot("red", "west") + foot("green", "east", "east", 200));
  large.world.side({"green"}).treasury = 3;
  large.world.state_of({"east"}).stability = 8;
  CHECK(read_by(small.submit(SetOffEvent{"poison"}), "red") == read_by(large.submit(SetOffEvent{"poison"}), "red"));
  CHECK(large.army("green").figures() == 180);
  CHECK_THAT(read_by(large, "green"), Contains("sickness in the east") && Contains("20 figures") && !Contains("agent"));
  CHECK(read_by(large, "blue") == "There is sickness in the east.");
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

TEST_CASE("events that set each other off for ever are stopped and named, and the campaign goes on") {
  const std::string events = GENERATE(
      "  - {id: ping, when: turn, effects: {then: pong}}\n  - {id: pong, when: follows, effects: [{then: ping}, {then: "
      "ping}]}",
      "  - {id: ping, when: turn, effects: {counter: n}}\n  - {id: pong, when: {counter: n}, effects: {then: ping}}");
  Play play = telling(events).end_turn();
  const Event* stopped = find_by(play.journal, &Event::what, What::events_stopped);
  REQUIRE(stopped);
  CHECK_THAT(event_text(*stopped), Contains("ping") && Contains("pong"));
  CHECK(play.world.saga.follow_ups.empty());
  CHECK(play.submit(march("red", "a")).end_turn().place_of("red") == "a");
}

TEST_CASE("so are battles that each start the next") {
  Play play = telling(R"(  - id: hydra
    when: battle
    side: red
    effects: [{heal: 100}, {gain: {percent: 100}}, {raise: {name: Heads, figures: 500, side: green, region: b}}, {battle: {}}]
rules: {story: {events: {longest_chain: 1}}})",
                      foot("red", "a", "a", 600) + foot("green", "b", "a", 550));
  play.end_turn().submit(PlayTurn{});
  CHECK(play.entry_with("for ever are stopped: hydra"));
  CHECK(flaw_in(play.world).empty());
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

TEST_CASE("another side's story says whose it is") {
  Play play = telling("  - {id: rain, when: turn, side: red, text: Your tents leak.}");
  play.submit(ChangeSwitches{.fog = false}).end_turn();
  CHECK_THAT(read_by(play, "green"), Contains("Red: Your tents leak."));
  CHECK_THAT(read_by(play, "red"), Contains("Your tents leak.") && !Contains("Red: Your"));
}

TEST_CASE("whatever is played with every kind of event, the world stays sound") {
  const std::string club = GENERATE(as<std::string>(), "", their_club);
  const World start = world_from(three_kingdoms + club + their_story);
  for (int seed = 1; seed <= seeds_to_try(3); ++seed) {
    Play play(start);
    play.world.settings.seed = static_cast<Seed>(seed);
    Chance chance(play.world.settings.seed);
    for (int step = 0; step < 120; ++step) {
      const Command command = random_command(play, chance);
      CAPTURE(seed, step, command.index());
      if (play.refusal_of(command).empty()) play.submit(command);
      REQUIRE_THAT(flaw_in(play.world), Catch::Equals(""));
      if (!play.world.has_contact_waiting() && step % 10 == 0)
        REQUIRE_THAT(play.refusal_of(EndTurn{}), Catch::Equals(""));
    }
  }
}

}  // namespace vedette::test::story
