#include "campaign/messages/message.hpp"

#include <catch2/catch.hpp>

#include "tests/campaign/plain.hpp"
#include "ui/words/events.hpp"

namespace vedette::test::messages {
namespace {

using Catch::Contains;
using Reading = MessageLine::Reading;

Message from(const std::string& side, const std::string& text, const World& world = world_from(two_valleys)) {
  return read_message(world, text, {{side}}, event_text);
}

// Why the last line is flagged.
std::string objection(const Message& message) {
  return message.lines.back().reading == Reading::flagged && message.lines.back().commands.empty()
             ? message.lines.back().meaning
             : "";
}

Order only_order(const Message& message) {
  REQUIRE(message.flagged() == 0);
  REQUIRE(message.commands().size() == 1);
  return std::get<Order>(message.commands().front());
}

World with_a_table() {
  Play play = attack_on_long_vale();
  play.set_up();
  return play.world;
}

}  // namespace

TEST_CASE("an order is understood as people type it") {
  const std::string line =
      GENERATE("River Column: march to Long Vale", "  river column :MARCH long vale.", "column: move to vale",
               "- River Column march to Long Vale", "1. River Column - advance on Long Vale",
               "Dear Ann,\n\n> River Column: hold\nRiver Column: go to Long Vale\nYours, Bob");
  CHECK(only_order(from("crown", line)) == march("column", "vale"));
}

TEST_CASE("orders take waypoints, places to avoid, and rounds") {
  CHECK(only_order(from("crown", "River Column: march to The Sands via Long Vale, Vale Head avoiding Port Amity")) ==
        Order{{"column"}, OrderKind::march, {{"vale"}, {"head"}, {"sand"}}, {{"port"}}});
  CHECK(only_order(from("clans", "Host: patrol The Sands, Long Vale and Vale Head")) ==
        Order{{"host"}, OrderKind::patrol, {{"sand"}, {"vale"}, {"head"}}});
  CHECK(only_order(from("crown", "River Column: dig in here")) == Order{{"column"}, OrderKind::fortify});
  CHECK(only_order(from("crown", "River Column: hold Port Amity")) == Order{{"column"}});
}

TEST_CASE("a message can order an ambush, support, and arriving together") {
  const World world = world_from(plain_with(foot("red", "a", "b") + foot("red-2", "west") + foot("green", "c")));
  CHECK(only_order(from("red", "Red 2: ambush at A", world)) == order("red-2", OrderKind::ambush, {"a"}));
  CHECK(only_order(from("red", "Red 2: support Red", world)) ==
        Order{.army = {"red-2"}, .kind = OrderKind::support, .partner = {"red"}});
  CHECK(only_order(from("red", "Red 2: march to B together with Red", world)) ==
        Order{.army = {"red-2"}, .kind = OrderKind::march, .places = {{"b"}}, .partner = {"red"}});
  CHECK_THAT(objection(from("red", "Red 2: support Green", world)), Contains("Green"));
}

TEST_CASE("a name may hold the words and marks that part an order") {
  const World world =
      world_from(with_change(with_change(two_valleys, "name: Long Vale", "name: \"To and Fro, via Media\""),
                             "name: River Column", "name: \"Turn: 1st <A>\""));
  CHECK(only_order(from("crown", "Turn: 1st <A>: march to To and Fro, via Media", world)) == march("column", "vale"));
  CHECK(only_order(from("crown", "column: march to Vale Head via To and Fro, via Media", world)).places ==
        std::vector<RegionId>{{"vale"}, {"head"}});
}

TEST_CASE("an army that a message splits off can be ordered by its next line") {
  const Message message =
      from("crown", "River Column: split off 10 Rifles and Scouts as Vanguard\nVanguard: scout Long Vale");
  CHECK(message.flagged() == 0);
  CHECK(std::get<Split>(message.commands().at(0)) == Split{{"column"}, {{"rifles", 10}, {"scouts", 12}}, "Vanguard"});
  CHECK(std::get<Order>(message.commands().at(1)).army.text == "vanguard");
}

TEST_CASE("a line that is not understood is shown with the nearest match, and never guessed at") {
  CHECK_THAT(objection(from("crown", "Rivr Column: march to Long Vale")), Contains("did you mean \"River Column\"?"));
  CHECK_THAT(objection(from("crown", "Rivr Column march to Long Vale")), Contains("did you mean \"River Column\"?"));
  CHECK_THAT(objection(from("crown", "River Column: marhc to Long Vale")), Contains("did you mean \"march\"?"));
  CHECK_THAT(objection(from("crown", "River Column: march to Long Vael")), Contains("did you mean \"Long Vale\"?"));
  CHECK_THAT(objection(from("crown", "River Column: march")), Contains("which region"));
  CHECK_THAT(objection(from("crown", "River Column: hold Long Vale")), Contains("only where it stands"));
  CHECK_THAT(objection(from("crown", "River Column: march to Long Vale unless it rains")), Contains("no region"));
  CHECK_THAT(objection(from("crown", "River Column")), Contains("what it is to do"));
  CHECK_THAT(objection(from("crown", "River Column: besiege Long Vale")), Contains("fort"));
}

TEST_CASE("orders for another side's army, another turn or another campaign are flagged") {
  CHECK_THAT(objection(from("crown", "Host: march to The Sands")), Contains("Host is not an army of The Crown"));
  CHECK_THAT(objection(from("crown", "Side: Hill Clans\nHost: hold")), Contains("from the Hill Clans, not the Crown"));
  CHECK_THAT(objection(from("crown", "Campaign: Zululand\nRiver Column: hold")), Contains("another campaign"));
  CHECK_THAT(objection(from("", "River Column: hold")), Contains("whose this is"));
  const World later = Play(two_valleys).end_turn().world;
  CHECK_THAT(objection(from("crown", "Turn: 1\nRiver Column: hold", later)),
             Contains("for turn 1, and it is now turn 2"));
  CHECK(read_message(later, "Turn: 1\nRiver Column: hold", {{"crown"}, true}, event_text).commands().size() == 1);
}

TEST_CASE("several messages are read together, and a side that sends nothing is named") {
  const World world = world_from(two_valleys);
  const std::string stale = "Side: The Crown\nTurn: 7\nRiver Column: hold\n";
  CHECK(from("", stale).silent == std::vector<std::string>{"the Hill Clans"});
  const Message both = from("", stale + "Side: Hill Clans\nHost: march to The Sands");
  CHECK(both.flagged() == 2);
  CHECK(std::get<Order>(both.commands().at(0)) == march("host", "sand"));
  CHECK(both.silent.empty());
}

TEST_CASE("a side can decline its contact by message") {
  const Message message = from("clans", "Battle 1: withdraw", attack_on_long_vale().world);
  CHECK(std::get<Withdraw>(message.commands().at(0)).side.text == "clans");
}

TEST_CASE("a result comes back as a message, with orders after it") {
  const World world = with_a_table();
  const int feature = objectives_of(*world.battles.at(first_battle).field).at(0)->id;
  const Message message =
      from("crown",
           fmt::format("Result of battle 1\nField: The Crown\nRifles: 1 killed, 2 wounded\nSpears [spears]: lost 45\n"
                       "Feature {}: destroyed\nCommander of Hill Clans: captured\nRiver Column: fortify",
                       feature),
           world);
  CHECK(message.flagged() == 0);
  CHECK(message.summary() == "1 order and 1 result");
  CHECK(std::get<RecordResult>(message.commands().at(0)).result ==
        Result{.holds_field = glory::colonial,
               .losses = {{"rifles", {.killed = 1, .wounded = 2}}, {"spears", {.unsorted = 45}}},
               .features = {{feature, Hold::destroyed}},
               .commanders = {.second = Fate::captured}});
}

TEST_CASE("a message gives the turns played and any leader's fate, and is told what is odd") {
  World world = with_a_table();
  world.battles.at(first_battle)
      .field->forces[glory::colonial]
      .contingents.front()
      .leaders.emplace_back("Captain Lowe");
  const std::string turns =
      GENERATE("Turns played: 7", "Turns: seven", "We played 7 turns.", "The game ended after turn 7");
  const Message message =
      from("crown", fmt::format("Result of battle 1\nField: crown\n{}\nLowe was killed\nMajor Hale: captured", turns),
           world);
  REQUIRE(message.flagged() == 0);
  CHECK(std::get<RecordResult>(message.commands().at(0)).result == Result{.holds_field = glory::colonial,
                                                                          .commanders = {.first = Fate::captured},
                                                                          .leaders = {{"Captain Lowe", Fate::killed}},
                                                                          .turns = 7});
  CHECK_THAT(message.lines.front().meaning,
             Catch::Contains("Is this right?") && Catch::Contains("carry off Major Hale"));
}

TEST_CASE("a result with a faulty line is not recorded at all") {
  const std::string lines =
      GENERATE("Field: crown\nRifles: lost 41", "Field: crown\nRiffles: 3", "Field: crown\nRifles lost some",
               "Field: crown\nRifles: a few", "Field: crown\nFeature 999: crown", "Rifles: 3",
               "Field: clans\nSpears wiped out", "Field: crown\nTurns: 500", "Field: crown\nTurns: 3\nTurns played: 4");
  const Message message = from("crown", "Result of battle 1\n" + lines, with_a_table());
  CHECK(message.lines.front().reading == Reading::flagged);
  CHECK(message.commands().empty());
}

TEST_CASE("a result that both players send is recorded once") {
  const std::string result = "Result of battle 1\nField: crown\n";
  const Message message = from("", result + "Side: clans\n" + result, with_a_table());
  CHECK(message.commands().size() == 1);
  CHECK(message.flagged() == 2);
}

}  // namespace vedette::test::messages
