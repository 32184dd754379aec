#include <wx/spinctrl.h>

#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/table/table_view.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

Battle battle_of(User& player) { return player.file().battle(first_battle); }

void click_and_wait(User& player, const std::string& name) {
  const Battle before = battle_of(player);
  player.click(name);
  player.wait_until("an answer by " + name, [&] { return battle_of(player) != before; });
}

// Takes the app's own suggestion. Gives whether the step was behind a hand-over.
bool take_a_step(User& player) {
  player.wait_until("a question", [&] { return player.sees("question") || player.sees("handed-over"); });
  const bool secret = player.sees("handed-over");
  if (secret) {
    CHECK_FALSE(player.sees("table"));
    player.click("handed-over");
    player.find("question");
  }
  click_and_wait(player, player.sees("leave-to-app") ? "leave-to-app" : "confirm");
  return secret;
}

}  // namespace

TEST_CASE("a table for tonight is the one that was shown, and the next is another") {
  User player;
  player.click("tonight");
  const auto shown = [&] { return player.find<desktop::TableView>("quick-preview").field().value(); };
  const Battlefield first = shown();
  player.click("quick-another");
  player.wait_until("another table", [&] { return shown() != first; });
  const Battlefield second = shown();
  player.click("quick-battle");
  player.find("battle-pack");
  CHECK((battle_of(player).field == second));
  player.click("back");
  CHECK((shown() != second));

  player.choose("app-plays", 2);
  player.wait_until("the blinds", [&] { return shown().solo.has_value(); });
  const Battlefield blind = shown();
  for (const solo::Group& group : blind.solo->groups) CHECK(group.units.empty());
  CHECK(blind.forces[glory::native].units.empty());
}

TEST_CASE("by clicks alone: start the Sudan, march, set up, enter a result, quit, reopen and undo") {
  User player;
  player.click("theatre-sudan");
  player.click("play-as-british");
  player.find("map");
  CHECK(player.desk().view().viewer == SideId{"british"});
  player.choose("view-as", 0);
  const View start = player.desk().view();
  const ArmyId army = start.army_named("Suakin Field Force");
  const RegionId goal = start.map->region_named("Derudeb");
  player.click_army(army);
  player.click_region(goal);
  player.wait_until("the order", [&] { return player.desk().view().army(army)->arrival.has_value(); });
  CHECK_THAT(player.reads("armies"), Contains("Marching to Derudeb, to arrive on"));

  player.click("end-turn");
  player.click("battle-1");
  click_and_wait(player, "set-up");
  player.click("go-to-result");
  click_and_wait(player, "holds-colonial");
  const Troops unit = battle_of(player).field->forces[glory::native].units.front();
  player.type("lost-" + unit.id, "12");
  const std::string casualties = fmt::format("{} for casualties", 12 * unit.points);
  player.wait_until("the live score", [&] { return player.reads("score").find(casualties) != std::string::npos; });
  const World before_the_result = player.file().world();
  click_and_wait(player, "record");
  const Battle fought = battle_of(player);
  CHECK(fought.state == BattleState::done);
  CHECK(fought.result->holds_field == glory::colonial);
  CHECK(fought.result->losses_of(unit.id).total() == 12);
  const World after_the_result = player.file().world();

  player.quit_and_start_again();
  player.click("recent-1");
  CHECK_THAT(player.reads("news"), Contains(in_words(fought.ending)));
  CHECK((player.file().world() == after_the_result));
  CHECK((battle_of(player) == fought));
  click_and_wait(player, "undo");
  CHECK((player.file().world() == before_the_result));
}

TEST_CASE("two people play an MWAN set-up to its end, closing the app half way") {
  User player;
  player.click("tonight");
  player.type("quick-width", "1");
  player.click("quick-by-steps");
  player.wait_until("a refusal", [&] { return player.reads("notice").find("24") != std::string::npos; });
  CHECK_FALSE(player.desk().is_open());
  player.type("quick-width", "6");
  player.click("quick-more");
  player.type("quick-seed", "3");
  player.click("quick-by-steps");
  player.find("play-set-up");
  click_and_wait(player, "play-set-up");

  auto* table = &player.find<desktop::TableView>("table");
  while (!table->draft() || !table->draft()->can_resize()) take_a_step(player);
  const HeldPiece first = *table->draft();
  const Battle asked = battle_of(player);
  player.drag("table", table->lens().to_page(first.centre()), table->lens().to_page(Point{0, 0}));
  player.click("confirm");
  player.wait_until("the broken rule", [&] { return player.reads("notice").starts_with("MWAN"); });
  CHECK((battle_of(player) == asked));

  const Points places = first.legal_places(asked.field->table, {.at = first.centre()}, 1);
  const Point wanted = places.at(places.size() / 2);
  player.drag("table", table->lens().to_page(table->draft()->centre()), table->lens().to_page(wanted));
  click_and_wait(player, "confirm");
  CHECK(distance(battle_of(player).field->features.at(asked.field->features.size()).centre(), wanted) < 0.3);
  click_and_wait(player, "step-back");
  CHECK((battle_of(player).field == asked.field));

  int hand_overs = 0;
  while (hand_overs == 0) hand_overs += take_a_step(player) ? 1 : 0;
  const Battle half_way = battle_of(player);
  player.quit_and_start_again();
  player.click("recent-1");
  player.wait_until("the battle", [&] { return player.desk().is_open(); });
  CHECK((battle_of(player) == half_way));
  while (battle_of(player).state != BattleState::ready) hand_overs += take_a_step(player) ? 1 : 0;
  CHECK(hand_overs >= 2);

  player.click("go-to-game");
  click_and_wait(player, "next-turn");
  const std::string unit = battle_of(player).field->forces[glory::colonial].units.front().id;
  player.type("game-lost-" + unit, "7");
  player.open_page("battle-pages", "Result");
  CHECK(player.find<wxSpinCtrl>("lost-" + unit).GetValue() == 7);
}

TEST_CASE("two people play a HOTT or a Realm of Chaos set-up to its end, and only the bids are secret") {
  const std::string method = GENERATE("hott", "chaos");
  User player;
  player.desk().start(Theatre(one_off(method)));
  player.find("play-set-up");
  click_and_wait(player, "play-set-up");
  int hand_overs = 0;
  while (battle_of(player).state != BattleState::ready) hand_overs += take_a_step(player) ? 1 : 0;
  CHECK(hand_overs == (method == "chaos" ? 2 : 0));
  CHECK(player.sees("go-to-game"));
}

}  // namespace vedette::test
