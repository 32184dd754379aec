// Armies of elements in a campaign battle: what is fielded, who wins, and what comes back.
#include <catch2/catch.hpp>

#include "tests/campaign/plain.hpp"

namespace vedette::test {
namespace {

// Red's 24 AP attack green's 24 AP at home in east.
std::string two_hosts(const std::string& method, const std::string& more = {}) {
  return plain_with(R"(  - id: red
    side: red
    region: c
    orders: {march: east}
    units: [{id: knights, element: knight, elements: 10}, {id: hero, element: hero, elements: 1}]
  - {id: green, side: green, region: east, units: [{id: goblins, element: horde, elements: 24}]}
)") + fmt::format("method: {}\n{}", method, more);
}

Play hosts_meet(const std::string& method = "hott", const std::string& more = {}, Seed seed = 1) {
  Play play(with_change(two_hosts(method, more), "home: green, fort: true", "home: red"), seed);
  return play.end_turn();
}

const std::string all_return = "rules: {elements: {returns_on: {loser: 1, winner: 1}}}\n";

int fielded(const Battlefield& field, BattleSide role, const std::string& unit) {
  const Troops* troops = find_by(field.forces[role].units, &Troops::id, unit);
  return troops == nullptr ? 0 : troops->figures;
}

}  // namespace

TEST_CASE("an army of elements breaks at half its AP, and the winner takes the region") {
  const std::string method = GENERATE("hott", "fantasygrid");
  CAPTURE(method);
  Play play = hosts_meet(method);
  CHECK(play.set_up().forces[glory::colonial].worth() == 24);
  CHECK(play.set_up().forces[glory::native].worth() == 24);

  Play unbroken = play;
  unbroken.fight("{holds_field: none, losses: {goblins: 11}}");
  CHECK_FALSE(unbroken.finished.at(0).score->victor);
  CHECK(unbroken.place_of("red") == "c");
  CHECK(unbroken.region("east") == play.region("east"));

  play.fight("{holds_field: none, losses: {goblins: 12, knights: 5}}");
  CHECK(play.finished.at(0).score->victor == glory::colonial);
  CHECK(play.finished.at(0).score->victory == Level::tactical);
  CHECK(play.region("east").owner == SideId{"red"});
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a fallen general or stronghold makes the win decisive") {
  Play play = hosts_meet();
  const int stronghold = play.set_up().all(Kind::stronghold).at(0)->id;
  const int stability = play.region("east").stability;

  Play stormed = play;
  stormed.fight(fmt::format("{{holds_field: none, features: {{{}: red}}}}", stronghold));
  CHECK(stormed.finished.at(0).score->victor == glory::colonial);
  CHECK(stormed.finished.at(0).score->victory == Level::decisive);

  Play beaten_off = play;
  beaten_off.fight("{holds_field: none, losses: {knights: 6}}");
  CHECK(beaten_off.region("east") == RegionState{{"green"}, stability + 1});

  play.fight("{holds_field: none, commanders: {red: killed}}");
  CHECK(play.finished.at(0).score->victor == glory::native);
  CHECK(play.region("east") == RegionState{{"green"}, stability + 2});
}

TEST_CASE("a lost element that makes its roll is wounded until the turn ends, and nobody deserts") {
  Play play = hosts_meet("hott", all_return);
  play.fight("{holds_field: green, losses: {knights: 6, goblins: 5}}");
  CHECK(play.army("red").figures() == 5);
  CHECK(play.army("red").wounded() == 6);
  CHECK(play.army("green").figures() == 19);
  play.end_turn();
  CHECK(play.army("red").figures() == 11);
  CHECK(play.army("green").figures() == 24);
  CHECK(play.ledger("red") == Ledger{.start = 11});
  CHECK(play.ledger("green") == Ledger{.start = 24});
}

TEST_CASE("the winner's elements return two times in three, and the loser's one time in two") {
  constexpr int battles = 40;
  int knights = 0;
  int goblins = 0;
  for (int seed = 1; seed <= battles; ++seed) {
    Play play = hosts_meet("fantasygrid", {}, seed);
    play.fight("{holds_field: green, losses: {knights: 10, goblins: 20}}");
    knights += play.army("red").wounded();
    goblins += play.army("green").wounded();
    CHECK(play.ledger("red").killed + play.army("red").wounded() == 10);
  }
  // Three standard deviations, which keeps each rate clear of the other.
  CHECK(knights / (10.0 * battles) == Approx(1.0 / 2).margin(0.075));
  CHECK(goblins / (20.0 * battles) == Approx(2.0 / 3).margin(0.05));
}

TEST_CASE("nothing is said of rallying to an army that has to surrender") {
  Play play = hosts_meet("hott", all_return);
  play.fight("{holds_field: none, losses: {goblins: 12, knights: 2}}");
  REQUIRE_FALSE(play.has_army("green"));
  CHECK(play.entry_with("loses 12 elements.") != nullptr);
  CHECK(play.entry_with("loses 2 elements; 2 will rally next turn") != nullptr);
}

TEST_CASE("an army that loses every element is destroyed") {
  Play play = hosts_meet("hott", all_return);
  play.fight("{holds_field: none, losses: {goblins: 23, goblins-general: 1}}");
  CHECK_FALSE(play.has_army("green"));
  CHECK(play.region("east").owner == SideId{"red"});
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("an army fields no more than the agreed AP, and cannot lose what stayed in camp") {
  Play play = hosts_meet("hott", "method_options: {ap: 12}\n");
  CHECK(play.set_up().forces[glory::colonial].worth() == 12);
  CHECK(play.set_up().forces[glory::native].figures() == 12);
  CHECK_THROWS_AS(Play(play).fight("{holds_field: green, losses: {goblins: 13}}"), Refusal);
  play.fight("{holds_field: green, losses: {goblins: 11}}");
  CHECK(play.army("green").figures() == 13);
}

TEST_CASE("units that are listed in figures are based as elements, and lose whole bases") {
  Play play = attack_on_long_vale(1, "method: hott\n" + all_return);
  CHECK(fielded(play.set_up(), glory::colonial, "rifles") == 3);
  CHECK(fielded(play.set_up(), glory::colonial, "rifles-general") == 1);
  CHECK(fielded(play.set_up(), glory::colonial, "scouts") == 2);
  CHECK(fielded(play.set_up(), glory::native, "spears") == 11);
  play.fight("{holds_field: crown, losses: {rifles: 1, scouts: 1, spears: 6}}");
  CHECK(play.army("column").figures() == 52 - 10 - 6);
  CHECK(play.army("host").figures() == 120 - 60);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("to lose the hero who leads an army is to lose its general, though the army did not say so") {
  Play play = hosts_meet(GENERATE("hott", "fantasygrid"));
  const Force& force = play.set_up().forces[glory::colonial];
  REQUIRE(force.contingents.front().commander_with == "hero");
  const Serial general = play.army("red").commander.serial;
  play.fight("{holds_field: none, losses: {hero: 1}}");
  const Score& score = play.finished.at(0).score.value();
  CHECK(score.sides[glory::colonial].broken == "lost its general");
  CHECK(score.victor == glory::native);
  CHECK(score.victory == Level::decisive);
  CHECK(play.army("red").commander.serial != general);
}

TEST_CASE("a general who is one of several like elements has his own line, and its loss is the unit's too") {
  Play play = hosts_meet("hott", "rules: {elements: {returns_on: {loser: 7, winner: 7}}}\n");
  CHECK(fielded(play.set_up(), glory::native, "goblins") == 23);
  Play spared = play;
  spared.fight("{holds_field: none, losses: {goblins: 3}}");
  CHECK(spared.finished.at(0).score->sides[glory::native].broken.empty());

  play.fight("{holds_field: none, losses: {goblins: 2, goblins-general: 1}}");
  CHECK(play.finished.at(0).score->sides[glory::native].broken == "lost its general");
  CHECK(play.finished.at(0).outcome.defender_lost == 3);
  CHECK(play.ledger("green").killed == 3);
  CHECK(flaw_in(play.world).empty());
}

}  // namespace vedette::test
