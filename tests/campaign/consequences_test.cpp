// What a defeat goes on costing: drafts that travel, guns that stay lost, shaken armies, and every leader's fate.
#include <catch2/catch.hpp>

#include "campaign/knowledge/view.hpp"
#include "campaign/rules/marching/drafts.hpp"
#include "tests/campaign/plain.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

// Red's column has marched from a, and is beaten back there. West is its base, two days' march away.
Play column_beaten(const std::string& result, const std::string& more = {}) {
  const std::string column =
      "  - {id: red, side: red, region: a, orders: {march: b}, commander: Colonel Ash, leaders: [Major Birch],\n"
      "     units: [{id: foot, figures: 60}, {id: guns, name: Guns, type: artillery, figures: 4, points: 5}]}\n";
  Play play(with_change(plain_with(column + foot("green", "b", "", 90) + more), "id: west,", "id: west, city: true,"));
  return play.end_turn().fight(result);
}

constexpr const char* mauled =
    "{holds_field: green, losses: {foot: {killed: 18}, guns: {wounded: 4}}, commanders: {red: unhurt, Major Birch: "
    "unhurt}}";

const Career* career_of(const Play& play, const std::string& name) {
  return find_by(play.world.side({"red"}).careers, [](const Career& each) { return each.commander.name; }, name);
}

void amend_last(Play& play, const std::string& result) {
  const auto battle = std::make_shared<const Battle>(play.finished.back());
  play.submit(AmendResult{battle, read_result(Yaml::parse(result, "result.yaml"), *battle->field)});
}

}  // namespace

TEST_CASE("a draft musters for two weeks at its base, marches up, and only fills the gaps") {
  Play play = column_beaten(mauled);
  CHECK(drafts_for(play.army("red")) == std::vector{Draft{18, {"west"}, play.world.date() + Days(16)}});
  CHECK(end_turns(play, 2).army("red").figures() == 42);
  CHECK(play.end_turn().army("red").figures() == 60);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a draft waits while its army is cut off") {
  Play play = column_beaten(mauled);
  play.world.army({"red"}).region = {"east"};
  play.world.state_of({"c"}).owner = {"green"};
  CHECK(end_turns(play, 3).ledger("red").arrived == 0);
  CHECK_FALSE(drafts_for(play.army("red")).empty());
}

TEST_CASE("a draft follows its unit through a split and a merger") {
  Play play = column_beaten(mauled);
  play.submit(Split{{"red"}, {{"foot", 10}}, "Picket"});
  CHECK(drafts_for(play.army("picket")).empty());
  play.submit(Merge{{"picket"}, {"red"}});
  CHECK(end_turns(play, 3).army("picket").figures() == 60);
}

TEST_CASE("guns that are left on the field never come back") {
  Play play = column_beaten(mauled);
  CHECK(play.entry_with("Red has lost the Guns for good") != nullptr);
  CHECK(end_turns(play, 30).army("red").unit_named("guns").strength() == 0);
}

TEST_CASE("a hero is not replaced, though the men round him are") {
  Play play(
      plain_with("  - {id: red, side: red, region: a, units: [{id: hero, element: hero}, {id: men, element: blade, "
                 "elements: 5}]}\n"));
  for (Unit& unit : play.world.army({"red"}).units) --unit.figures;
  end_turns(play, 30);
  CHECK(mapped(play.army("red").units, &Unit::figures) == std::vector{0, 5});
}

TEST_CASE("an army that is beaten with a quarter lost will not attack for two weeks") {
  CHECK_FALSE(column_beaten("{holds_field: green, losses: {foot: 15}}").army("red").shaken_until);
  Play play = column_beaten("{holds_field: green, losses: {foot: 16}}");
  CHECK_THAT(play.refusal_of(order("red", OrderKind::raid, {"c"})), Catch::Contains("will not raid for 14 more days"));
  CHECK(play.submit(march("red", "b")).end_turn().world.battles.empty());
  CHECK(play.entry_with("Red is too shaken to attack, and waits short of B") != nullptr);
  CHECK(iso_date(play.end_turn().battle().date) == "1884-03-22");
}

TEST_CASE("an amendment that takes back a defeat steadies the army") {
  Play play = column_beaten(mauled);
  REQUIRE(play.army("red").shaken_until);
  amend_last(play, "{holds_field: green, losses: {foot: 2}}");
  CHECK_FALSE(play.army("red").shaken_until);
}

TEST_CASE("every leader has the battle on his record, and a fate of his own") {
  const std::string ally =
      "  - {id: red-2, side: red, region: a, orders: {march: b}, commander: Captain Cole, units: [{id: more, type: "
      "artillery, figures: "
      "10}]}\n";
  Play play = column_beaten(
      "{holds_field: red, losses: {green-foot: 30}, commanders: {Major Birch: killed, Captain Cole: wounded}}", ally);
  CHECK(play.army("red").commander.name == "Colonel Ash");
  CHECK(play.army("red").leaders.empty());
  CHECK(play.army("red-2").commander.name == "The second in command");
  for (const auto& [name, fate] : {std::pair{"Major Birch", "is killed"}, {"Captain Cole", "is wounded"}}) {
    REQUIRE(career_of(play, name) != nullptr);
    CHECK(in_words(career_of(play, name)->end) == fate);
    CHECK(career_of(play, name)->commander.battles == 1);
    CHECK(career_of(play, name)->commander.victories == 1);
  }
  amend_last(play,
             "{holds_field: red, losses: {green-foot: 30}, commanders: {Major Birch: unhurt, Captain Cole: unhurt}}");
  CHECK(play.army("red").leaders.at(0).name == "Major Birch");
  CHECK(play.army("red-2").commander.name == "Captain Cole");
  CHECK(play.world.side({"red"}).careers.empty());
  amend_last(play, "{holds_field: red, losses: {green-foot: 30}, commanders: {Major Birch: killed}}");
  CHECK(career_of(play, "Major Birch")->commander.battles == 1);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("the leaders of an army that is destroyed have that battle on their records too") {
  const Play play = column_beaten("{holds_field: green, losses: {foot: 60, guns: 4}, commanders: {red: killed}}");
  CHECK(in_words(career_of(play, "Colonel Ash")->end) == "is killed");
  CHECK(in_words(career_of(play, "Major Birch")->end) == "is lost with his army");
  CHECK(career_of(play, "Major Birch")->commander.battles == 1);
}

TEST_CASE("nobody is relieved of command while he is shut in a fort") {
  Play play(two_valleys + std::string(GENERATE("scoring: printed\n", "scoring: scaled\n")));
  play.submit(order("column", OrderKind::garrison)).submit(march("host", "port")).end_turn();
  play.submit(order("column", OrderKind::sally)).end_turn();
  play.fight("{holds_field: clans, losses: {rifles: 35}, commanders: {crown: unhurt}}");
  REQUIRE(play.army("column").in_fort);
  CHECK(play.army("column").commander.name == "Major Hale");
}

}  // namespace vedette::test
