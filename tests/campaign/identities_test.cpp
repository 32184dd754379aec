// Units, armies and commanders are themselves, whatever they are called and wherever they go.
#include <catch2/catch.hpp>

#include "campaign/authoring/editing/edits.hpp"
#include "campaign/authoring/theatre/writing.hpp"
#include "saves/library.hpp"
#include "tests/campaign/plain.hpp"

namespace vedette::test {
namespace {

const std::string no_drafts = "recovery: false\nrules: {campaign: {aftermath: {assistance: {figures: 0}}}}\n";

// The reserve's riflemen have the column's id and name for theirs, and never fight.
Play with_a_reserve(const std::string& theatre = two_valleys, const std::string& more = no_drafts) {
  Play play(theatre +
            "  - {id: reserve, side: crown, region: port, units: [{name: Rifles, figures: 30, points: 2}]}\n" + more);
  return play.submit(march("column", "vale")).end_turn();
}

std::string crown_loses(const std::string& rifles, const std::string& scouts = "0",
                        const std::string& holder = "clans") {
  return fmt::format(
      "{{holds_field: {}, commanders: {{crown: unhurt, clans: unhurt}}, losses: {{rifles: {}, scouts: {}}}}}", holder,
      rifles, scouts);
}

Play& correct(Play& play, const std::string& result) {
  const auto battle = std::make_shared<const Battle>(
      *std::ranges::find(play.finished.rbegin(), play.finished.rend(), first_battle, &Battle::id));
  return play.submit(AmendResult{battle, read_result(Yaml::parse(result, "result.yaml"), *battle->field)});
}

int riflemen(const Play& play, const std::string& army) { return play.army(army).units.front().figures; }

}  // namespace

TEST_CASE("an amendment finds a unit that has been renamed") {
  Play play = with_a_reserve().fight(crown_loses("{killed: 14}"));
  play.submit(as_command({SetProperties{{{Subject::unit, "column", "rifles"}}, {{"name", "Guards"}}}}));
  CHECK(riflemen(correct(play, crown_loses("{killed: 4}")), "column") == 36);
  CHECK(riflemen(play, "reserve") == 30);
}

TEST_CASE("an amendment follows a unit into another army, and passes over a part that left before the battle") {
  Play play(two_valleys + no_drafts);
  play.submit(Split{{"column"}, {{"rifles", 10}}, "Depot"}).submit(Split{{"column"}, {{"scouts", 2}}, "Staff"});
  play.submit(march("column", "vale")).end_turn();
  play.fight("{holds_field: clans, losses: {rifles: {killed: 14}}}").submit(Merge{{"staff"}, {"column"}});
  correct(play, "{holds_field: clans, losses: {rifles: {killed: 4}}}");
  CHECK(play.army("staff").unit_named("rifles").figures == 26);
  CHECK(riflemen(play, "depot") == 10);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a unit keeps its serial when it is moved whole, and has it again when its parts rejoin") {
  Play play(two_valleys);
  const Army column = play.army("column");
  play.submit(Split{{"column"}, {{"rifles", 10}, {"scouts", 12}}, "Wing"});
  CHECK(play.army("wing").unit_named("scouts").serial == column.unit_named("scouts").serial);
  CHECK(play.army("wing").unit_named("rifles").serial != column.unit_named("rifles").serial);
  play.submit(Merge{{"wing"}, {"column"}});
  CHECK(mapped(play.army("wing").units, &Unit::serial) == mapped(column.units, &Unit::serial));
  CHECK(play.army("wing").leaders.at(0).serial == column.commander.serial);
}

TEST_CASE("an army that a slip destroyed comes back as the right result would have left it") {
  const std::string meant = crown_loses("{killed: 4, wounded: 2}", "{killed: 1}");
  const Play right = with_a_reserve().fight(meant);
  Play play = with_a_reserve().fight(crown_loses("{killed: 30, wounded: 10}", "{killed: 12}"));
  REQUIRE_FALSE(play.has_army("column"));
  correct(play, meant);
  const Army& column = play.army("column");
  CHECK(column.region.text == "port");
  CHECK((column.units == right.army("column").units));
  CHECK(column.commander.name == right.army("column").commander.name);
  CHECK(play.ledger("crown") == Ledger{.start = 82, .killed = 5});
  CHECK(play.world.side({"crown"}).expected.empty());
  CHECK(play.world.side({"crown"}).careers.size() == right.world.side({"crown"}).careers.size());
  CHECK(riflemen(play, "reserve") == 30);
  CHECK(flaw_in(play.world).empty());

  // And again, when it is an amendment that slips.
  REQUIRE_FALSE(correct(play, crown_loses("{killed: 40}", "{killed: 12}")).has_army("column"));
  CHECK(correct(play, meant).army("column").figures() == 45);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("an army comes back though the region that it came from is no longer on the map") {
  Play play = attack_on_long_vale(1, no_drafts).fight(crown_loses("{killed: 40}", "{killed: 12}"));
  play.world.side({"crown"}).expected.at(0).region = {"head"};
  play.submit(as_command({RemoveThing{{Subject::region, "port"}}}));
  CHECK(correct(play, crown_loses("{killed: 4}")).place_of("column") == "head");
}

TEST_CASE("a verdict that rested on the slip is withdrawn with it") {
  Play play = with_a_reserve(
      with_change(two_valleys, "role: native}", "role: native, objectives: [{break: column, decisive: true}]}"));
  REQUIRE(play.fight(crown_loses("{killed: 40}", "{killed: 12}")).world.verdict);
  CHECK_FALSE(correct(play, crown_loses("{killed: 4}")).world.verdict);
  CHECK(play.world.side({"clans"}).objectives.at(0).progress == Progress::open);
}

TEST_CASE("an army that only the slip had broken is unbroken, though it never left the map") {
  Play play = with_a_reserve(
      with_change(two_valleys, "role: native}", "role: native, objectives: [{break: column, decisive: true}]}"));
  REQUIRE(play.fight(crown_loses("{killed: 39}", "{killed: 12}")).world.verdict);
  CHECK(correct(play, crown_loses("{killed: 38}", "{killed: 12}")).world.verdict);
  CHECK_FALSE(correct(play, crown_loses("{killed: 5}")).world.verdict);
}

TEST_CASE("a garrison that comes back has its fort again, and its beaten enemy leaves") {
  const std::string holder = GENERATE("clans", "crown");
  Play play(with_change(two_valleys, "role: native}", "role: native, objectives: [{take: port, decisive: true}]}") +
            no_drafts);
  play.submit(Order{{"column"}, OrderKind::garrison}).submit(Order{{"host"}, OrderKind::storm, {{"port"}}}).end_turn();
  Play right = play;
  const std::string keeps_the_fort =
      with_change(crown_loses("{killed: 2}", "0", holder),
                  "losses:", fmt::format("features: {{{}: crown}}, losses:", right.set_up().objective()->id));
  right.fight(keeps_the_fort);
  REQUIRE(play.fight(crown_loses("{killed: 40}", "{killed: 12}")).region("port").owner.text == "clans");
  correct(play, keeps_the_fort);
  CHECK(play.region("port").owner.text == "crown");
  CHECK(play.region("port").stability == right.region("port").stability);
  CHECK(play.place_of("column") == "port");
  CHECK(play.army("column").in_fort == (holder == "clans"));
  CHECK(play.place_of("host") == (holder == "clans" ? "port" : "vale"));
  CHECK_FALSE(play.world.verdict);
  CHECK(play.world.battles.empty());
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("an army of elements breaks when its general's own element is lost") {
  const std::string in_elements =
      with_change(with_change(with_change(two_valleys, "leadership: 6}", "leadership: 6, with: scouts}"),
                              "type: light-cavalry, figures: 12, points: 3", "element: hero, figures: 1"),
                  "type: infantry, figures: 40, points: 2", "element: blade, figures: 10");
  Play play = with_a_reserve(
      with_change(in_elements, "type: infantry, figures: 120, points: 1", "element: warband, figures: 12"),
      "method: hott\n");
  CHECK(in_words(play.fight("{holds_field: none, losses: {scouts: 1}}").finished.at(0).ending) ==
        "Decisive victory for the Hill Clans");
}

TEST_CASE("the survivors of an army that has been raised again come back beside it") {
  Play play = with_a_reserve(two_valleys, "").fight(crown_loses("{killed: 40}", "{killed: 12}"));
  play.world.side({"crown"}).replacements = 1000;
  const int raised = end_turns(play, 6).army("column").figures();
  correct(play, crown_loses("{killed: 4}"));
  CHECK(play.army("column").figures() == raised);
  CHECK(play.army("column-2").figures() == 48);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("every leader of a lost army has a career that says so") {
  Play play = with_a_reserve(with_change(two_valleys, "    commander:", "    leaders: [Captain Reed]\n    commander:"));
  const auto& careers = play.fight(crown_loses("{killed: 40}", "{killed: 12}")).world.side({"crown"}).careers;
  REQUIRE(careers.size() == 2);
  CHECK(careers[1].commander.name == "Captain Reed");
  CHECK(careers[1].end.is(What::lost_with_army));
}

TEST_CASE("a commander who is one of his army's units stays with it, and shares its fate") {
  const std::string theatre = with_change(two_valleys, "leadership: 6}", "leadership: 6, with: scouts}");
  Play start(theatre_text(world_from(theatre), shipped_rules()));
  CHECK_THAT(start.refusal_of(Split{{"column"}, {{"scouts", 12}}}), Catch::Contains("his own unit must stay"));
  Play play = with_a_reserve(theatre).fight("{holds_field: crown, losses: {scouts: {killed: 12}, spears: 100}}");
  CHECK(play.entry_with("Major Hale is killed") != nullptr);
}

TEST_CASE("a leader goes where his unit goes") {
  Play play(with_change(
      two_valleys, "    commander:", "    leaders: [Captain Reed, {name: Cornet Vane, with: scouts}]\n    commander:"));
  CHECK(play.submit(Split{{"column"}, {{"scouts", 12}}, "Horse"}).army("horse").commander.name == "Cornet Vane");
}

}  // namespace vedette::test
