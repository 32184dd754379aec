#include <catch2/catch.hpp>

#include "campaign/rules/marching/drafts.hpp"
#include "saves/library.hpp"
#include "tests/campaign/plain.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

const std::string as_printed = "scoring: printed\n";

// A spearman is worth 1 point and a rifleman 2.
Play long_vale_ends(const std::string& holder, int spears, int rifles, const std::string& more = as_printed) {
  return attack_on_long_vale(1, more).fight_for_no_ground(fmt::format(
      "{{holds_field: {}, losses: {{spears: {}, rifles: {}}}, commanders: {{crown: unhurt, clans: unhurt}}}}", holder,
      spears, rifles));
}

// Red attacks from a, loses the field and goes back, with `lead` points in hand.
void raid_on_b(Play& play, int lead) {
  play.world.settings.scoring = Scoring::printed;
  play.submit(march("red", "b")).end_turn();
  play.fight_for_no_ground(fmt::format("{{holds_field: green, losses: {{green-foot: {}}}}}", lead));
}

}  // namespace

TEST_CASE("a result takes its losses, sends the loser back and hands the region over") {
  Play play = attack_on_long_vale();
  play.fight_for_no_ground("{holds_field: crown, losses: {rifles: {killed: 1, wounded: 2}, spears: 45}}");
  const Battle& done = play.finished.at(0);
  CHECK(done.state == BattleState::done);
  CHECK(done.score->difference == 39);
  CHECK(in_words(done.ending) == "Tactical victory for the Crown");
  CHECK(play.entry_with("Points: The Crown 45, Hill Clans 6.") != nullptr);
  CHECK_FALSE(done.aftermath.empty());
  CHECK(play.army("column").units.at(0).figures == 37);
  CHECK(play.army("column").wounded() == 2);
  CHECK(play.ledger("crown") == Ledger{.start = 52, .killed = 1});
  CHECK(play.army("host").figures() == 75);
  CHECK(play.place_of("host") == "sand");  // nobody's, as both other neighbours are the crown's
  CHECK(play.region("vale") == RegionState{.owner = {"crown"}, .stability = 4, .conquered = true});
  CHECK(flaw_in(play.world).empty());
  CHECK(play.refusal_of(EndTurn{}).empty());
  CHECK_THAT(play.refusal_of(ResolveByDice{first_battle}), Catch::Contains("battle 1 is over"));
}

TEST_CASE("each level of colonial victory adds to a taken region's stability, and makes some of the enemy desert") {
  const auto [lead, level, stability, deserters] = GENERATE(table<int, Level, int, int>({
      {29, Level::defeat, 3, 0},
      {30, Level::tactical, 4, 0},
      {59, Level::tactical, 4, 0},
      {60, Level::decisive, 5, 6},
      {89, Level::decisive, 5, 3},
      {90, Level::strategic, 6, 7},
  }));
  CAPTURE(lead);
  const Play play = long_vale_ends("crown", lead, 0);
  CHECK(play.finished.at(0).score->level == level);
  CHECK(play.region("vale") == RegionState{.owner = {"crown"}, .stability = stability, .conquered = true});
  CHECK(play.ledger("clans").departed == deserters);
  CHECK(play.army("host").figures() == 120 - lead - deserters);
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a region that keeps its owner gains stability by his success, and loses it by the enemy's") {
  const auto [lead, colonial_shift] =
      GENERATE(table<int, int>({{90, 3}, {60, 2}, {30, 1}, {29, -1}, {-29, -1}, {-30, -2}, {-60, -3}, {-90, -4}}));
  CAPTURE(lead);
  const std::string losses = fmt::format("losses: {{{}-foot: {}}}", lead > 0 ? "green" : "red", std::abs(lead));
  Play at_home(as_printed + plain_with(foot("red", "a", "", 200) + foot("green", "b", "a", 200)));
  at_home.end_turn().fight_for_no_ground("holds_field: red\n" + losses);
  CHECK(at_home.region("a") == RegionState{{"red"}, 5 + colonial_shift});
  Play abroad(as_printed + plain_with(foot("red", "c", "east", 200) + foot("green", "east", "", 200)));
  abroad.end_turn().fight_for_no_ground("holds_field: green\n" + losses);
  CHECK(abroad.region("east") == RegionState{{"green"}, 5 - colonial_shift});
}

TEST_CASE("stability never passes 10") {
  CHECK(long_vale_ends("clans", 0, 31, "rules: {campaign: {stability: {at_the_start: 9}}}").region("vale").stability ==
        10);
}

TEST_CASE("a native victory brings recruits, and a colonial defeat a new commander and a draft") {
  const Play play = long_vale_ends("clans", 0, 15);
  CHECK(in_words(play.finished.at(0).ending) == "Tactical victory for the Hill Clans");
  CHECK(play.army("host").figures() == 125);  // a tenth of the column's 52
  CHECK(play.ledger("clans").arrived == 5);
  CHECK(play.army("column").commander.name != "Major Hale");
  CHECK(play.army("column").figures() == 52 - 15);
  CHECK(drafts_for(play.army("column")).at(0).figures == 52 - play.army("column").strength());
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("help is sent at most once a quarter, and is at most 20 figures") {
  Play play(plain_with(foot("red", "a", "", 400) + foot("green", "b", "", 400)) + "recovery: false\n");
  const auto is_beaten = [&] {
    play.submit(march("red", "b")).end_turn().fight("{holds_field: green, losses: {red-foot: {killed: 30}}}");
    return play.ledger("red").arrived + sum_of(drafts_for(play.army("red")), &Draft::figures);
  };
  CHECK(is_beaten() == 20);
  end_turns(play, 11);
  CHECK(is_beaten() == 20);
  CHECK(is_beaten() == 40);  // thirteen weeks after the first
}

TEST_CASE("a third review in a row relieves the commander, and a decisive victory clears his reviews") {
  Play play(with_change(plain_with(foot("red", "a") + foot("green", "b", "", 300)), "role: colonial",
                        "role: colonial, successors: [{name: Heir, leadership: 9}]") +
            "story: false");
  const Commander heir = play.world.side({"red"}).successors.at(0);
  REQUIRE(heir == Commander{.name = "Heir", .leadership = 9, .serial = heir.serial});
  const Commander first = play.army("red").commander;
  for (int won = 0; const auto& [lead, reviews] : {std::pair{30, 1}, {30, 2}, {60, 0}, {30, 1}, {30, 2}}) {
    raid_on_b(play, lead);
    ++won;
    CHECK(play.army("red").commander ==
          Commander{first.name, first.leadership, reviews, won, won, false, first.serial});
  }
  raid_on_b(play, 30);
  CHECK(play.army("red").commander == heir);
  CHECK(play.world.side({"red"}).successors.empty());
}

TEST_CASE("with scaled scoring a tactical defeat puts a commander under review, and a heavier one relieves him") {
  // Of 236 points on the table, a fifth is a lead of 48.
  CHECK(long_vale_ends("clans", 0, 23, "scoring: scaled").army("column").commander.reviews == 1);
  CHECK(long_vale_ends("clans", 0, 24, "scoring: scaled").army("column").commander.name != "Major Hale");
  // Not if he was outmatched.
  Play play(with_change(two_valleys, "figures: 120", "figures: 240") + "scoring: scaled\n");
  play.submit(march("column", "vale"))
      .end_turn()
      .fight("{holds_field: clans, losses: {rifles: 39}, commanders: {crown: unhurt}}");
  REQUIRE(play.finished.at(0).score->victory == Level::decisive);
  CHECK(play.army("column").commander.name == "Major Hale");
}

TEST_CASE("Chelmsford is not relieved for holding the field at Isandlwana with no loss") {
  Play play(load_theatre("zululand", 1879));
  play.end_turn().fight("{holds_field: british, losses: {uve: 3}}");
  CHECK(play.finished.at(0).victor.text == "british");
  CHECK(play.army("centre-column").commander.name == "Lt Gen Lord Chelmsford");
}

TEST_CASE("a commander's fate is as the result gives it") {
  Play play = attack_on_long_vale();
  play.fight_for_no_ground("{holds_field: crown, losses: {spears: 60}, commanders: {crown: killed, clans: unhurt}}");
  CHECK(play.entry_with("Major Hale is killed") != nullptr);
  CHECK(play.army("column").commander.name == "The second in command");
  CHECK(play.army("host").commander.name == "The commander of Host");
}

TEST_CASE("a fate left blank is rolled only when a quarter of the force is lost") {
  Play ready = attack_on_long_vale();
  ready.set_up();
  const auto falls_in_400 = [&](int lost) {
    int falls = 0;
    for (Seed seed = 1; seed <= 400; ++seed) {
      World world = ready.world;
      world.open_battle(first_battle).encounter.seed = seed;
      const Result result{.holds_field = glory::native, .losses = {{"spears", {.killed = lost}}}};
      const World after = vedette::apply(world, Actor::umpire(), RecordResult{first_battle, result}).world;
      falls += after.army({"host"}).commander.name != world.army({"host"}).commander.name ? 1 : 0;
    }
    return falls;
  };
  CHECK(falls_in_400(29) == 0);
  CHECK(falls_in_400(30) == Approx(400 * 0.25 * 0.3).margin(16));
  CHECK(falls_in_400(90) == Approx(400 * 0.75 * 0.3).margin(25));
}

TEST_CASE("losses left undivided are rolled, and only the side that gave up the field has missing men") {
  Play play(plain_with(foot("red", "a", "b", 3000) + foot("green", "b", "", 3000)));
  play.end_turn().fight("{holds_field: red, losses: {red-foot: 1000, green-foot: 1000}}");
  CHECK(play.ledger("red").killed == Approx(350).margin(50));
  CHECK(play.ledger("red").missing == 0);
  CHECK(play.ledger("green").killed == Approx(450).margin(50));
  CHECK(play.ledger("green").missing == Approx(250).margin(50));
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a beaten attacker goes back the way he came and halts, as he does if nobody holds the field") {
  Play play(plain_with(foot("red", "a", "east") + foot("green", "b")));
  play.end_turn().fight(GENERATE("holds_field: green", "holds_field: none"));
  CHECK(play.place_of("red") == "a");
  CHECK(play.army("red").orders == Orders{});
  CHECK(play.place_of("green") == "b");
}

TEST_CASE("a victor's orders stand, and a beaten defender falls back on his own country") {
  Play play(plain_with(foot("red", "a", "north") + foot("green", "b")));
  play.end_turn().fight("holds_field: red");
  CHECK(play.place_of("green") == "c");
  CHECK(play.end_turn().place_of("red") == "north");
}

TEST_CASE("a result and what comes of it bear the day of the battle, and not the end of the turn") {
  Play play = attack_on_long_vale();
  const Date fought = play.battle().date;
  REQUIRE(fought < play.world.date());
  play.fight("holds_field: crown");
  for (const char* text : {"Points: ", "falls back to", "takes Long Vale"}) {
    REQUIRE(play.entry_with(text) != nullptr);
    CHECK(play.entry_with(text)->date == fought);
  }
}

TEST_CASE("an army with nowhere to go surrenders, wounded and all") {
  Play play(plain_with(foot("red", "c", "east") + foot("green", "east")));
  play.end_turn().fight("{holds_field: red, losses: {green-foot: {killed: 2, wounded: 3}}}");
  CHECK_FALSE(play.has_army("green"));
  CHECK(play.ledger("green") == Ledger{.start = 40, .killed = 2, .missing = 38});
  CHECK(play.entry_with("cornered, and forced to surrender") != nullptr);
}

TEST_CASE("an army is not cornered by an enemy who cut its road only after the day of the battle") {
  // It meets Green at B on the second day. North's army has six days' march to A, and is not in the battle.
  Play play(
      with_change(with_change(plain_with(foot("red", "a", "b") + foot("green", "b") + foot("green-2", "north", "a")),
                              "[b, north]", "[a, north]"),
                  "at: [88, 44]", "at: [44, 132]"));
  play.end_turn();
  REQUIRE(play.place_of("green-2") == "a");
  play.fight("{holds_field: green, losses: {red-foot: 5}}");
  REQUIRE(play.has_army("red"));
  CHECK(play.place_of("red") == "c");
}

TEST_CASE("an army that loses every figure is gone, and cannot hold the field") {
  const Play play = long_vale_ends(GENERATE("crown", "none"), 120, 0);
  CHECK_THROWS_WITH(long_vale_ends("clans", 120, 0), Catch::Contains("Hill Clans cannot hold the field"));
  CHECK_FALSE(play.has_army("host"));
  CHECK(play.place_of("column") == "vale");
  CHECK(play.region("vale").owner.text == "crown");
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("a completed patrol marches on, though it leaves the field") {
  Play play(plain_with(foot("red", "a", "east") + foot("green", "b")));
  play.end_turn().set_up();
  play.submit(RuleLine{first_battle, "situation", "breakthrough"});
  REQUIRE((*play.set_up().briefing.missions)[glory::colonial] == Mission::patrol);
  play.fight("{holds_field: green, patrol_completed: true}");
  CHECK(play.place_of("red") == "c");
  CHECK(play.army("red").orders.route == std::vector<RegionId>{{"east"}});
}

TEST_CASE("successful harassers may leave even through the enemy's country") {
  Play play(plain_with(foot("red", "c", "east") + foot("green", "east")));
  play.end_turn().set_up();
  play.submit(RuleLine{first_battle, "native-mission", "harass"}).fight("{holds_field: red, losses: {red-foot: 10}}");
  CHECK(play.place_of("green") == "c");
}

TEST_CASE("a result is refused before the set-up, and with more losses than figures") {
  Play play = attack_on_long_vale();
  CHECK_THAT(play.refusal_of(RecordResult{first_battle}), Catch::Contains("not set up yet"));
  CHECK_THAT(play.refusal_of(RecordResult{BattleId{2}}), Catch::Contains("no battle 2"));
  play.set_up();
  CHECK_THAT(play.refusal_of(RecordResult{first_battle, {.losses = {{"rifles", {.killed = 40, .wounded = 1}}}}}),
             Catch::Contains("Rifles cannot lose 41 figures"));
}

}  // namespace vedette::test
