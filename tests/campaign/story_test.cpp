// Events as data: when they happen, and to whom.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "tests/campaign/tale.hpp"
#include "tests/support/random_play.hpp"

namespace vedette::test::story {

using Catch::Contains;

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
