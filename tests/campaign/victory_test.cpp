#include <catch2/catch.hpp>

#include "tests/campaign/plain.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {

using Catch::Contains;

namespace {

Play with_objectives(const std::string& red, const std::string& green, const std::string& armies,
                     const std::string& end = "1884-03-29") {
  const std::string theatre =
      with_change(plain_with(armies), "role: colonial", "role: colonial, objectives: [" + red + "]");
  return Play(with_change(theatre, "role: native", "role: native, objectives: [" + green + "]") + "end: " + end + "\n");
}

Progress progress(const Play& play, const std::string& side) {
  return play.world.side({side}).objectives.front().progress;
}

}  // namespace

TEST_CASE("at the end, the side with most points for its objectives wins") {
  Play play = with_objectives("{take: b, points: 2}", "{hold: [c, east], points: 3}", foot("red", "a", "b"));
  CHECK(progress(play, "green") == Progress::holding);
  CHECK(progress(play.end_turn(), "red") == Progress::met);
  const bool attacks = GENERATE(true, false);
  if (attacks) play.submit(march("red", "c"));
  CHECK_FALSE(end_turns(play, 2).world.verdict);
  CHECK(play.end_turn().world.verdict.value().winner.text == (attacks ? "red" : "green"));
  CHECK(progress(play, "green") == (attacks ? Progress::failed : Progress::met));
  // The umpire may play on.
  const Verdict verdict = *play.world.verdict;
  CHECK(play.end_turn().world.verdict == verdict);
}

TEST_CASE("an objective is missed when its date passes") {
  Play play = with_objectives("{take: east, by: 1884-03-08}", "", foot("red", "west", "east"));
  CHECK(progress(end_turns(play, 2), "red") == Progress::failed);
  CHECK(play.region("east").owner.text == "red");
}

TEST_CASE("relieving a fort can decide the campaign at once") {
  Play play = with_objectives("", "{relieve: c, decisive: true}",
                              foot("red", "b", "c") + foot("green", "c") + foot("green-2", "east"));
  play.submit(order("green", OrderKind::garrison)).end_turn().submit(march("green-2", "c")).end_turn();
  SECTION("won") { CHECK(play.fight("holds_field: green").world.verdict.value().winner.text == "green"); }
  SECTION("lost") { CHECK_FALSE(play.fight("holds_field: red").world.verdict); }
}

TEST_CASE("an army is broken at half its strength") {
  const auto [killed, expected] = GENERATE(table<int, Progress>({{19, Progress::open}, {20, Progress::met}}));
  Play play = with_objectives("{break: green}", "", foot("red", "a", "b") + foot("green", "b"));
  play.world.settings.scoring = Scoring::printed;  // by which so small a win makes nobody desert
  play.end_turn().fight_for_no_ground(
      fmt::format("{{holds_field: red, losses: {{green-foot: {{killed: {}}}}}}}", killed));
  CHECK(progress(play, "red") == expected);
}

TEST_CASE("the verdict waits for a deferred battle") {
  Play play = with_objectives("{hold: b}", "", foot("red", "a", "b") + foot("green", "c", "b"), "1884-03-08");
  CHECK_FALSE(play.end_turn().submit(Defer{first_battle}).end_turn().world.verdict);
  CHECK(play.fight("holds_field: red").world.verdict.value().winner.text == "red");
}

TEST_CASE("a campaign with no end date is won when no enemy is left") {
  Play play = attack_on_long_vale();
  CHECK(play.fight("{holds_field: crown, losses: {spears: 120}}").world.verdict.value().winner.text == "crown");
}

TEST_CASE("a faulty objective is refused with its line") {
  const auto reading = [](const std::string& objective) { with_objectives(objective, "", foot("red", "a")); };
  CHECK_THROWS_WITH(reading("{points: 2}"), Contains("theatre.yaml") && Contains("exactly one of"));
  CHECK_THROWS_WITH(reading("{relieve: a}"), Contains("has a fort"));
  CHECK_THROWS_WITH(reading("{take: nowhere}"), Contains("nowhere"));
  CHECK_THROWS_WITH(reading("{take: b, by: 1883-01-01}"), Contains("not after the start"));
}

TEST_CASE("an army is not broken by being split") {
  Play play = with_objectives("{break: green}", "", foot("red", "a", "b") + foot("green", "b"));
  play.end_turn().fight_for_no_ground("{holds_field: red, losses: {green-foot: {killed: 10}}}");
  CHECK(progress(play.submit(Split{{"green"}, {{"green-foot", 24}}}), "red") == Progress::open);
}

TEST_CASE("the standings agree with the map while a battle waits, though nothing is settled") {
  Play play = with_objectives("{hold: a}", "{take: a}",
                              foot("red", "b", "c") + foot("green", "c") + foot("green-2", "west", "a"));
  REQUIRE(progress(play, "red") == Progress::holding);
  REQUIRE(play.end_turn().world.has_contact_waiting());
  REQUIRE(play.region("a").owner.text == "green");
  CHECK(progress(play, "red") == Progress::open);
  CHECK(progress(play, "green") == Progress::holding);
}

}  // namespace vedette::test
