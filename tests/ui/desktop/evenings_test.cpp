// Five whole evenings, each from the start screen, as the guide tells them.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "tests/support/play.hpp"
#include "tests/ui/desktop/steps.hpp"
#include "ui/desktop/table/table_view.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

BattleId open_the_waiting_battle(User& player) {
  const BattleId id = player.desk().view().waiting().front().id;
  player.click(fmt::format("battle-{}", number(id)));
  return id;
}

// From the result form, back to the map. The loser's first unit is wiped out.
void record_a_win(User& player, BattleId id, BattleSide victor) {
  const Troops beaten = player.file().battle(id).field->forces[opponent(victor)].units.front();
  player.type("lost-" + beaten.id, std::to_string(beaten.figures));
  player.wait_until("the tally",
                    [&] { return player.file().battle(id).game.tally.losses_of(beaten.id).total() == beaten.figures; });
  player.click("holds-" + word(victor));
  player.wait_until("the field", [&] { return player.file().battle(id).game.tally.holds_field == victor; });
  player.click_to_change("record");
  REQUIRE(player.file().battle(id).result->holds_field == victor);
  player.click("back-to-map");
  player.find("map");
}

void fight_against_the_app(User& player) {
  const BattleId id = open_the_waiting_battle(player);
  player.click_to_change("set-up");
  const auto game = [&] { return player.file().battle(id).field->solo.value(); };
  REQUIRE(game().side == glory::native);
  player.click("go-to-game");
  player.click_to_change("next-turn");
  CHECK_THAT(player.reads("game-news"), Catch::Contains("Turn 1: Marwezai") && Catch::Contains("A blind"));

  const auto& table = player.find<desktop::TableView>("table");
  const Table size = player.file().battle(id).field->table;
  const Point from = game().markers.front().at;
  const Point to = from + (unit(Point{size.width / 2, (size.depth / 2) + 0.5} - from) * 5);
  player.drag("table", table.lens().to_page(from), table.lens().to_page(to));
  player.wait_until("the move", [&] { return distance(game().markers.front().at, to) < 1; });
  for (int turn = 2; turn <= 3 && !game().is_over; ++turn) player.click_to_change("next-turn");

  player.open_page("battle-pages", "Result");
  if (!game().is_over) player.click_to_change("end-game");
  CHECK_THAT(player.reads("score"), Catch::Contains(game().plan.name));
  record_a_win(player, id, glory::colonial);
}

void name_five_players(User& umpire) {
  umpire.click("club");
  umpire.type("campaign-seed", "4");
  umpire.click("start-club");
  for (const auto& [command, name] : {std::pair<std::string, std::string>{"wolseley", "Ann"},
                                      {"stewart", "Bob"},
                                      {"graham", "Cy"},
                                      {"nujumi", "Di"},
                                      {"digna", "Ed"}}) {
    umpire.type("name-" + command, name);
    umpire.type("address-" + command, folded(name) + "@example.org");
  }
  umpire.click("accept");
  umpire.wait_to_read("orders-in", "Waiting for Ann, Bob, Cy, Di and Ed.");
}

void bring_his_own_rules_and_figures(User& umpire) {
  umpire.pick_from_menu('u', 'h');
  umpire.type("find-rule", "day's march infantry\n");
  umpire.type("rule-campaign.march.km_a_day.infantry", "25");
  umpire.click_to_change("accept");
  umpire.pick_from_menu('u', 'c');
  umpire.type("owned-british-infantry", "24");
  umpire.type("unit-british-infantry", "12");
  umpire.click_to_change("accept");
}

}  // namespace

TEST_CASE("a newcomer follows the first campaign of the manual, and has a battle to print after five clicks") {
  User player;
  player.type("campaign-seed", "4");
  player.click("play-as-british");
  player.click("end-turn");
  player.click("battle-1");
  player.click_to_change("set-up");
  CHECK(read_file(save_the_battle_pack(player)).starts_with("%PDF"));

  player.click("go-to-result");
  player.click_to_change("holds-colonial");
  player.click_to_change("record");
  player.click("back-to-map");
  player.wait_to_read("news", in_words(player.file().battle(first_battle).ending));
  resolve_all_by_dice(player);
  player.click_to_change("next-event");
  CHECK(player.world().turn > 2);
}

TEST_CASE("an umpire runs the Sudan by post for five players, with his own rules and his own figures") {
  User umpire;
  name_five_players(umpire);
  bring_his_own_rules_and_figures(umpire);
  CHECK(umpire.world().campaign_rules().march.km_a_day.at(UnitType::infantry) == 25);

  umpire.click("player-packs");
  umpire.click("accept");
  umpire.wait_to_read("notice", "Wrote 5 packs");
  take_replies(umpire,
               "Player: Bob\nDesert Column: hold\nTo Ann: Waiting at the wells.\n\n"
               "Player: Ed\nBeja: march to Suakin\n");
  umpire.wait_to_read("orders-in", "Waiting for Ann, Cy and Di.");
  umpire.click_to_change("end-turn");

  const BattleId id = open_the_waiting_battle(umpire);
  REQUIRE(umpire.file().battle(id).region.text == "suakin");
  umpire.click_to_change("set-up");
  write_file(umpire.home() / "profiles.csv", "Unit,Quality\nBerkshires,Veteran\n");
  umpire.drop(umpire.home() / "profiles.csv");
  umpire.click_to_change("accept");
  const auto foot = filtered(umpire.file().battle(id).field->forces[glory::colonial].units,
                             [](const Troops& unit) { return unit.type == UnitType::infantry; });
  CHECK(sum_of(foot, &Troops::figures) <= 24);
  umpire.open_page("battle-pages", "Briefing");
  umpire.wait_to_read("briefing", "Veteran");
  umpire.open_page("battle-pages", "Set-up");
  CHECK(read_file(save_the_battle_pack(umpire)).starts_with("%PDF"));
  umpire.click("go-to-result");
  record_a_win(umpire, id, glory::colonial);
  CHECK(umpire.world().state_of({"suakin"}).owner.text == "british");

  resolve_all_by_dice(umpire);
  umpire.wait_to_read("orders-in", "Waiting for Ann, Bob, Cy, Di and Ed.");
  umpire.click_to_change("end-turn");
  CHECK(flaw_in(umpire.world()).empty());
  reopen(umpire);
}

TEST_CASE("a solo player serves a tour, fights three actions against the app on the table, and starts the next") {
  User player;
  player.click("theatre-frontier");
  player.type("campaign-seed", "5");
  player.click("play-as-british");
  player.wait_until("the tour", [&] { return player.desk().is_open(); });
  player.click_to_change("choose-drill");
  int fought = 0;
  while (!player.world().tour(1).ended) {
    player.click_to_change("next-event");
    for (; fought < 3 && !player.desk().view().waiting().empty(); ++fought) fight_against_the_app(player);
    resolve_all_by_dice(player);
    if (player.world().turn == 6) reopen(player);
  }
  CHECK(fought == 3);
  const Tour served = player.world().tour(1);
  REQUIRE(served.state == TourState::completed);
  CHECK(player.desk().view().battles.size() >= 6);

  player.click("see-report");
  player.wait_to_read("tour-report", titled(word(*served.grade)));
  player.click("next-tour");
  player.find("staying");
  player.click_to_change("accept");
  CHECK(player.world().tour(2).fort == served.fort);
  player.find("card");
  player.click_to_change("end-turn");
  reopen(player);
}

TEST_CASE("a fantasy player takes a realm of an imported world, marches on his neighbour, and fights by HOTT") {
  User player;
  drop_an_azgaar_island(player);
  player.click_and_pick("world-alone");
  player.find("map");
  REQUIRE(player.world().tells(StoryPart::fantasy));
  const SideId realm = player.desk().view().viewer;
  const ArmyId host = find_by(player.desk().view().armies, &Army::side, realm)->id;
  const RegionId den = player.desk().view().map->region_named("Eastmark");

  while (player.desk().view().waiting().empty()) {
    REQUIRE(player.world().turn < 12);
    if (player.world().army(host).orders.route.empty() && player.world().army(host).region != den) {
      player.click_army(host);
      player.click_region(den);
      player.wait_until("the order", [&] { return !player.world().army(host).orders.route.empty(); });
    }
    player.click_to_change("end-turn");
  }
  const BattleId id = open_the_waiting_battle(player);
  player.click_to_change("set-up");
  const Battle battle = player.file().battle(id);
  CHECK(battle.encounter.method == "hott");
  CHECK(battle.in_elements());
  CHECK(read_file(save_the_battle_pack(player)).starts_with("%PDF"));
  player.click("go-to-result");
  const BattleSide own = battle.encounter.forces.first.side == realm.text ? BattleSide::first : BattleSide::second;
  record_a_win(player, id, own);
  CHECK(player.world().side(realm).victories == 1);
  CHECK(flaw_in(player.world()).empty());
  reopen(player);
}

TEST_CASE("a campaign of format 1 is opened in mid-battle, carried on, and given the new rules") {
  User player;
  const Path old = player.home() / "old.vedette";
  write_file(old, read_file(path_from(VEDETTE_SOURCE_FOLDER) / "saves" / "formats" / "1" / "sudan.vedette"));
  player.drop(old);
  player.wait_to_read("notice", "Rules in Force");
  const BattleId id = open_the_waiting_battle(player);
  player.open_page("battle-pages", "Briefing");
  CHECK_THAT(player.reads("briefing"), !Catch::Contains("had not met") && !Catch::Contains("December 1884"));
  player.open_page("battle-pages", "Game");
  player.click_to_change("next-turn");
  player.open_page("battle-pages", "Result");
  record_a_win(player, id, glory::colonial);
  REQUIRE(player.world().saga.events->entries().empty());

  player.pick_from_menu('c', 'r');
  player.click("usual-rules");
  player.click_to_change("accept");
  CHECK(player.world().settings.story == usual_story());
  CHECK(player.world().settings.scoring == Scoring::scaled);
  CHECK(player.world().saga.events->find("gordons-steamers") != nullptr);
  for (int turns = 0; player.desk().view().decisions.empty(); ++turns) {
    REQUIRE(turns < 10);
    player.click_to_change("end-turn");
    resolve_all_by_dice(player);
  }
  player.find("card");
  reopen(player);
}

}  // namespace vedette::test
