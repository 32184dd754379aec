#include <catch2/catch.hpp>

#include "campaign/knowledge/view.hpp"
#include "tests/campaign/plain.hpp"

namespace vedette::test {

namespace {

// Red's city, and then open desert in stages of 100 km.
std::string desert(const std::string& more) {
  return R"(start: 1884-03-01
coordinates: km
sides: [{id: red}, {id: green}]
regions:
  - {id: city, at: [0, 0], home: red, city: true}
  - {id: one, at: [100, 0]}
  - {id: two, at: [200, 0]}
  - {id: three, at: [300, 0]}
  - {id: four, at: [400, 0]}
  - {id: farm, at: [500, 0], home: red}
borders: [[city, one], [one, two], [two, three], [three, four], [four, farm]]
)" + more;
}

std::string supplied_for_red(const std::string& theatre) {
  const View view = view_of(world_from(theatre));
  std::string places;
  for (const char* place : {"one", "two", "three", "four", "farm"})
    places += view.supply_of({"red"})[view.map->index_of({place})] ? place + std::string(" ") : "";
  return trimmed(places);
}

Play garrison_besieged(const std::string& fort = "fort: true", const std::string& more = {}) {
  Play play(with_change(plain_with(foot("red", "b", "c") + foot("green", "c")), "fort: true", fort) + more);
  return play.submit(order("green", OrderKind::garrison)).end_turn();
}

Play crown_bloodied(const std::string& more = {}) {
  return attack_on_long_vale(1, more).fight_for_no_ground(
      "{holds_field: crown, losses: {rifles: {killed: 2, wounded: 10}, spears: 90}, commanders: {crown: unhurt}}");
}

}  // namespace

TEST_CASE("supply reaches 300 km from a home city, farther by river, and an army at home needs none") {
  CHECK(supplied_for_red(desert("")) == "one two three farm");
  CHECK(supplied_for_red(desert("rivers: [{through: [two, one, city]}]")) == "one two three four farm");
  CHECK(supplied_for_red(desert("supply: false")) == "one two three four farm");
}

TEST_CASE("supply goes into the enemy's country, but never through it") {
  CHECK(supplied_for_red(with_change(desert(""), "id: one,", "id: one, owner: green,")) == "one farm");
}

TEST_CASE("a depot supplies whoever holds it") {
  CHECK(supplied_for_red(with_change(desert(""), "id: three,", "id: three, depot: true, owner: red,")) ==
        "one two three four farm");
}

TEST_CASE("a token force does not cut a supply line, and an army does") {
  const auto [figures, days] = GENERATE(table<int, int>({{4, 0}, {5, 7}}));
  Play play(desert("armies:\n" + foot("red", "three") + foot("green", "one", "one", figures)));
  CHECK(play.end_turn().army("red").days_cut_off == days);
}

TEST_CASE("an army that is cut off lives two weeks on its rations, and then loses 4% a week") {
  Play play(desert("armies:\n" + foot("red", "four", "four", 100)));
  CHECK(end_turns(play, 2).army("red").figures() == 100);
  CHECK(play.entry_with("Red is cut off from supply at Four") != nullptr);
  CHECK(play.end_turn().army("red").figures() == 96);
  CHECK(play.ledger("red").missing == 4);
  CHECK(play.submit(march("red", "three")).end_turn().army("red").days_cut_off == 0);
}

TEST_CASE("a garrison shuts itself in with no battle, and is starved out in six weeks") {
  Play play = garrison_besieged();
  CHECK(play.world.battles.empty());
  CHECK(play.army("red").orders.kind == OrderKind::besiege);
  CHECK(iso_date(play.region("c").besieged.value()) == "1884-03-03");
  CHECK(end_turns(play, 5).region("c").owner.text == "green");  // 40 days
  CHECK(play.end_turn().region("c").owner.text == "red");
  CHECK(play.ledger("green").missing == 40);
  CHECK_FALSE(play.region("c").besieged);
}

TEST_CASE("a fort's provisions are its own, but never last under two turns") {
  Play short_of_food = garrison_besieged("fort: true, provisions: 1");
  CHECK(short_of_food.end_turn().has_army("green"));
  CHECK_FALSE(short_of_food.end_turn().has_army("green"));
  Play well_stocked = garrison_besieged("fort: true, provisions: 20");
  CHECK(end_turns(well_stocked, 19).has_army("green"));
}

TEST_CASE("an army that comes to garrison a besieged fort has to fight its way in") {
  Play play = garrison_besieged("fort: true", foot("green-2", "east"));
  CHECK(play.submit(order("green-2", OrderKind::garrison, {"c"})).end_turn().battle().attacker.text == "green");
  CHECK_FALSE(play.fight("holds_field: green").region("c").besieged);
}

TEST_CASE("a fifth of the wounded come back each week that their army rests in supply") {
  Play play = crown_bloodied();
  CHECK(play.army("column").wounded() == 10);
  SECTION("resting") { CHECK(play.end_turn().army("column").wounded() == 8); }
  SECTION("marching") {
    CHECK(play.submit(order("column", OrderKind::patrol, {"port"})).end_turn().army("column").wounded() == 10);
  }
  SECTION("switched off") {
    CHECK(play.submit(ChangeSwitches{.recovery = false}).end_turn().army("column").wounded() == 10);
  }
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("home regions raise replacements, and a draft is sent when there is enough for one") {
  // Port Amity gives 0.6 points a week, and five riflemen cost 10.
  Play play = attack_on_long_vale().fight(
      "{holds_field: crown, losses: {rifles: {killed: 7}, spears: 90}, commanders: {crown: unhurt}}");
  play.submit(march("column", "port"));
  play.world.armies.erase({"host"});
  CHECK(end_turns(play, 15).entry_with("A draft of") == nullptr);
  CHECK(play.end_turn().entry_with("A draft of 5 figures for the River Column is mustering at Port Amity") != nullptr);
  CHECK(play.end_turn().ledger("crown").arrived == 0);
  CHECK(play.end_turn().ledger("crown").arrived == 5);
  // The last two are not worth the march.
  CHECK(end_turns(play, 20).army("column").figures() == 50);
}

TEST_CASE("a lost army is raised again at home, at half strength, after six weeks") {
  Play play(plain_with(foot("red", "a", "b") + foot("green", "b", "b", 6)) +
            "rules: {campaign: {recovery: {replacements: {region: 0.5}}}}\n");
  play.end_turn().fight("{holds_field: red, losses: {green-foot: {killed: 6}}}");
  CHECK_FALSE(end_turns(play, 5).has_army("green"));
  CHECK(play.end_turn().army("green").figures() == 3);
  CHECK(play.place_of("green") == "c");
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a party that is lost is not raised again") {
  Play play(plain_with(foot("red", "a") + foot("green", "b", "b", 60)) +
            "rules: {campaign: {recovery: {replacements: {region: 5}}}}\n");
  play.submit(Split{{"green"}, {{"green-foot", 10}}, "Picket"}).submit(march("green", "east")).end_turn();
  play.submit(march("red", "b")).end_turn().fight("{holds_field: red, losses: {green-foot: {killed: 10}}}");
  CHECK_FALSE(end_turns(play, 12).has_army("picket"));
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("reinforcements arrive on their date, and elsewhere at home if their place has fallen") {
  const std::string late = "  - {id: late, side: red, region: a, arrives: 1884-03-12, units: [{figures: 30}]}\n";
  const auto [enemy, place] = GENERATE(table<std::string, std::string>({{"c", "a"}, {"a", "west"}}));
  Play play(plain_with(foot("green", "c", enemy) + late));
  CHECK_FALSE(play.end_turn().has_army("late"));
  CHECK(play.end_turn().place_of("late") == place);
  CHECK(play.ledger("red") == Ledger{.arrived = 30});
  CHECK((play.entry_with("as the enemy is at") != nullptr) == (enemy == "a"));
}

TEST_CASE("upkeep waits for the turn's last contact") {
  Play play(desert("armies:\n" + foot("red", "four") + foot("red-2", "city") + foot("green", "one", "city")));
  CHECK(play.end_turn().army("red").days_cut_off == 0);
  CHECK(play.submit(Defer{first_battle}).army("red").days_cut_off == 7);
  CHECK(play.submit(ResolveByDice{first_battle}).army("red").days_cut_off == 7);
}

}  // namespace vedette::test
