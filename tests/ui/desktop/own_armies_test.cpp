// An imported map with the club's own armies and scenery.
#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/steps.hpp"

namespace vedette::test {
namespace {

ArmyId add_army_from_a_spreadsheet(User& player, const std::string& name, const std::string& sheet) {
  player.click_to_change("add-army");
  player.type("edit-name", name + "\n");
  write_file(player.home() / "army.csv", sheet);
  player.drop(player.home() / "army.csv");
  player.wait_to_read("dialog-note", "army.csv has");
  player.click_to_change("accept");
  return player.desk().view().army_named(name);
}

}  // namespace

TEST_CASE(
    "a fantasy umpire imports a world, adds armies from a spreadsheet, and fights by HOTT with the club's scenery") {
  User player;
  drop_an_azgaar_island(player);
  player.click("world-azgaar-fantasy");
  player.click("accept");

  player.open_page("editor-pages", "Armies");
  const ArmyId host = add_army_from_a_spreadsheet(
      player, "Royal Host", "Unit,Element,Elements\nKing,Hero,1\nKnights,Knight,4\nBowmen,Shooter,6\n");
  const ArmyId horde = add_army_from_a_spreadsheet(
      player, "Horde", "\xEF\xBB\xBFUnit;Element;Elements\r\nTrolls;Behemoth;2\r\nOrcs;Warband;8\r\n");
  CHECK(player.world().army(host).worth() == 24);
  CHECK(player.world().army(horde).worth() == 24);
  player.open_page("editor-pages", "Campaign");
  player.choose("edit-method", "HOTT");
  player.wait_to_read("problem-count", "ready to play");

  player.click("play");
  player.click_army(host);
  player.click_region(player.world().army(horde).region);
  while (player.world().battles.empty()) {
    REQUIRE(player.world().turn < 20);
    player.click_to_change("next-event");
  }
  player.click("battle-1");
  player.in_dialog([&] { player.click("edit-scenery"); },
                   [&] {
                     player.type("scenery-name", "Longey club");
                     player.click("accept");
                   });
  const auto battle = [&] { return player.file().battle(first_battle); };
  player.wait_until("the scenery", [&] { return battle().encounter.scenery.has_value(); });
  player.click_to_change("set-up");
  CHECK(battle().encounter.method == "hott");
  CHECK(battle().encounter.scenery->name == "Longey club");
  CHECK(std::ranges::any_of(battle().field->features, [](const Feature& piece) { return piece.stock != 0; }));

  player.click("go-to-result");
  player.click_to_change(has(battle().armies[glory::colonial], host) ? "holds-colonial" : "holds-native");
  player.click_to_change("record");
  CHECK(player.world().state_of(battle().region).owner == player.world().army(host).side);
}

}  // namespace vedette::test
