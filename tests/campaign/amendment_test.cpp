// What a battle does to honours and careers, and how an amended result puts that and the rest right.
#include <catch2/catch.hpp>

#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/marching/drafts.hpp"
#include "tests/campaign/plain.hpp"

namespace vedette::test {

using Catch::Contains;

namespace {

Play& amend(Play& play, const std::string& result_yaml) {
  const auto battle = std::make_shared<const Battle>(
      *std::ranges::find(play.finished.rbegin(), play.finished.rend(), first_battle, &Battle::id));
  Result result = read_result(Yaml::parse(result_yaml, "result.yaml"), *battle->field);
  result.features = battle->result->features;
  return play.submit(AmendResult{battle, result});
}

std::string vale_result(const std::string& holder, const std::string& rifles, int spears) {
  return fmt::format(
      "{{holds_field: {}, losses: {{rifles: {}, spears: {{killed: {}}}}}, commanders: {{crown: unhurt, clans: "
      "unhurt}}}}",
      holder, rifles, spears);
}

}  // namespace

TEST_CASE("victors' units gain the battle's honour, and their commander its credit") {
  Play play = attack_on_long_vale().fight_for_no_ground(vale_result("crown", "0", 60));
  CHECK(honours_of(*play.world.map, play.army("column").units.front()) == std::vector<std::string>{"Long Vale 1884"});
  CHECK(play.army("column").commander.victories == 1);
  CHECK(play.army("host").units.front().honours.empty());
  CHECK(play.army("host").commander.battles == 1);
}

TEST_CASE("an amended result leaves figures, stability and careers as the right one would have") {
  const auto [first, second] = GENERATE(table<int, int>({{10, 70}, {70, 10}, {45, 95}, {95, 45}}));
  CAPTURE(first, second);
  const std::string more = "recovery: false\nrules: {campaign: {aftermath: {assistance: {figures: 0}}}}\n";
  Play right = attack_on_long_vale(1, more)
                   .fight_for_no_ground(vale_result("crown", "{killed: 1, wounded: 1}", second))
                   .end_turn();
  Play play = attack_on_long_vale(1, more)
                  .fight_for_no_ground(vale_result("crown", "{killed: 3, captured: 1}", first))
                  .end_turn();
  amend(play, vale_result("crown", "{killed: 1, wounded: 1}", second));
  CHECK(play.world.turn == 3);
  CHECK(play.finished.back().score == right.finished.back().score);
  CHECK((play.army("column") == right.army("column")));
  CHECK(play.army("host").figures() == right.army("host").figures());
  CHECK(play.region("vale") == right.region("vale"));
  CHECK((play.world.side({"crown"}).careers.size() == right.world.side({"crown"}).careers.size()));
  CHECK(play.ledger("crown") == right.ledger("crown"));
  CHECK(play.ledger("clans") == right.ledger("clans"));
  CHECK(flaw_in(play.world).empty());
  CHECK(play.entry_with("cannot change") == nullptr);
}

TEST_CASE("an amendment in the same turn gives the field and the region to the side that really held it") {
  const auto [wrong, right] = GENERATE(std::pair("crown", "clans"), std::pair("clans", "crown"));
  const Play truth = attack_on_long_vale().fight_for_no_ground(vale_result(right, "2", 10));
  Play play = attack_on_long_vale().fight_for_no_ground(vale_result(wrong, "2", 10));
  const Play slip = play;
  amend(play, vale_result(right, "2", 10));
  CHECK(play.region("vale").owner.text == right);
  for (const char* army : {"column", "host"}) CHECK(play.place_of(army) == truth.place_of(army));
  CHECK(play.entry_with("cannot change who fell back") == nullptr);
  CHECK(flaw_in(play.world).empty());

  amend(play, vale_result(wrong, "2", 10));
  CHECK(play.region("vale").owner.text == wrong);
  for (const char* army : {"column", "host"}) CHECK(play.place_of(army) == slip.place_of(army));
}

TEST_CASE("a wounded commander is back after eight weeks, and a dead one is not") {
  const std::string fate = GENERATE("wounded", "killed");
  Play play = attack_on_long_vale(1, "supply: false\n");
  const Commander hale = play.army("column").commander;
  play.fight_for_no_ground("{holds_field: crown, losses: {spears: 30}, commanders: {crown: " + fate + "}}");
  const auto is_back = [&] { return leader_in(play.world.army({"column"}), hale.serial) != nullptr; };
  for (int week = 1; week < 8; ++week) play.end_turn();
  CHECK_FALSE(is_back());
  play.end_turn();
  CHECK(is_back() == (fate == "wounded"));
  CHECK(play.world.side({"crown"}).careers.empty() == is_back());
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("an amendment says what it cannot change") {
  Play play = attack_on_long_vale().fight_for_no_ground(vale_result("crown", "0", 40)).end_turn();
  CHECK(amend(play, vale_result("clans", "0", 40)).entry_with("cannot change who fell back from the field") != nullptr);
  CHECK(play.region("vale").owner.text == "crown");
}

TEST_CASE("an amendment reaches a battle that is waiting, unless it would take a unit off its table") {
  Play play = attack_on_long_vale().fight_for_no_ground(vale_result("crown", "0", 40));
  play.submit(march("column", "sand")).end_turn();
  amend(play, vale_result("crown", "{killed: 2}", 40));
  CHECK(play.battle().encounter.forces[glory::colonial].figures() == 50);
  play.set_up();
  CHECK(amend(play, vale_result("crown", "{killed: 5}", 40)).battle().field->forces[glory::colonial].figures() == 47);
  CHECK_THROWS_WITH(amend(play, vale_result("crown", "{killed: 40}", 40)), Contains("once that battle is over"));
}

TEST_CASE("amended losses fall on all the parts of a unit that has been split") {
  Play play = attack_on_long_vale().fight_for_no_ground(vale_result("crown", "{killed: 3}", 45));
  play.submit(Split{{"column"}, {{"rifles", 35}}, "Wing"});
  CHECK(amend(play, vale_result("crown", "{killed: 7}", 45)).army("wing").figures() == 33);
  CHECK(amend(play, vale_result("crown", "{killed: 3}", 45)).ledger("crown") == Ledger{.start = 52, .killed = 3});
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("an amendment takes back only the stability that the battle gave") {
  Play play(
      with_change(with_change(two_valleys, "woods: light, home: clans", "woods: light, home: crown, stability: 9"),
                  "    region: port", "    region: vale"));
  play.world.settings.scoring = Scoring::printed;
  play.end_turn().fight_for_no_ground(vale_result("crown", "0", 95));
  CHECK(amend(play, vale_result("crown", "0", 35)).region("vale").stability == 10);
  CHECK(amend(play, vale_result("crown", "0", 5)).region("vale").stability == 8);
}

TEST_CASE("an amendment recalls the help that a wrong defeat brought, and sends it for a true one") {
  const std::string defeat = "{holds_field: green, losses: {red-foot: {killed: 30}}}";
  const std::string victory = "{holds_field: red, losses: {red-foot: {killed: 30}, green-foot: {killed: 200}}}";
  Play play(plain_with(foot("red", "a", "b", 400) + foot("green", "b", "", 400)) + "recovery: false\n");
  const auto on_the_road = [&] { return sum_of(drafts_for(play.army("red")), &Draft::figures); };
  play.end_turn().fight(defeat);
  REQUIRE(on_the_road() == 20);
  amend(play, victory);
  CHECK(on_the_road() == 0);
  CHECK(play.entry_with("The draft of 20 figures that was sent to help") != nullptr);
  amend(play, defeat);
  CHECK(on_the_road() == 20);
  CHECK(play.entry_with("cannot change whether") == nullptr);

  // Men who have joined are not sent home.
  REQUIRE(end_turns(play, 6).ledger("red").arrived == 20);
  amend(play, victory);
  CHECK(play.ledger("red").arrived == 20);
  CHECK(play.entry_with("cannot change whether") != nullptr);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a career that a battle ends is dated by the battle, and not by the end of its turn") {
  Play play(plain_with(foot("red", "a", "b") + foot("green", "b")));
  play.end_turn().fight("{holds_field: red, losses: {green-foot: 10}, commanders: {red: killed, green: unhurt}}");
  CHECK(play.world.side({"red"}).careers.at(0).until == parse_date("1884-03-03"));  // two days' march
}

TEST_CASE("an amendment in the same turn leaves each unit, the shaking and the stability as the right result would") {
  const std::array results{
      "{holds_field: clans, losses: {rifles: {killed: 30}, spears: {killed: 5}}",
      "{holds_field: crown, losses: {rifles: {killed: 2}, spears: {killed: 38}, swords: {killed: 30}}"};
  const auto whole = [&](int which) {
    return results.at(which) + std::string(", commanders: {crown: unhurt, clans: unhurt}}");
  };
  const auto fought = [&](int which) {
    Play play(with_change(two_valleys, "figures: 120, points: 1}",
                          "figures: 40, points: 1}, {id: swords, figures: 45}, {id: slings, figures: 35}"));
    return play.submit(march("column", "vale")).end_turn().fight_for_no_ground(whole(which));
  };
  const int first = GENERATE(0, 1);
  Play play = fought(first);
  for (const int next : {1 - first, first}) {
    CAPTURE(first, next);
    const Play truth = fought(next);
    REQUIRE(truth.army(next == 0 ? "column" : "host").shaken_until);
    REQUIRE(truth.finished.back().outcome.deserted + truth.finished.back().outcome.recruits > 0);
    amend(play, whole(next));
    for (const char* army : {"column", "host"}) {
      CHECK(mapped(play.army(army).units, &Unit::figures) == mapped(truth.army(army).units, &Unit::figures));
      CHECK(play.army(army).shaken_until == truth.army(army).shaken_until);
    }
    CHECK(play.region("vale").owner == truth.region("vale").owner);
    CHECK(play.region("vale").stability == truth.region("vale").stability);
    CHECK(play.ledger("clans") == truth.ledger("clans"));
    CHECK(play.entry_with("cannot change") == nullptr);
  }
}

}  // namespace vedette::test
