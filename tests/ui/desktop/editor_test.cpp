#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/editor/editor_map.hpp"

namespace vedette::test {

TEST_CASE("by clicks and keys: a blank sheet becomes a map with two armies, which meet") {
  User player;
  const auto world = [&]() -> const World& { return player.file().world(); };
  const auto on_screen = [&](Point at) { return player.find<desktop::EditorMap>("editor-map").lens().to_page(at); };
  player.click("own-world");
  player.click("accept");
  for (const Point at : {Point{-60, 0}, Point{0, 10}, Point{60, 0}}) {
    const std::size_t regions = player.desk().is_open() ? world().regions.size() : 0;
    player.click("editor-map", on_screen(at));
    player.wait_until("a new region", [&] { return world().regions.size() == regions + 1; });
  }
  player.type("edit-name", "Fort & Ford");
  player.click("tool-paint");
  player.wait_until("the new name", [&] { return world().name_of({"region-3"}) == "Fort & Ford"; });
  player.drag("editor-map", on_screen({-60, 0}), on_screen({0, 10}));
  player.wait_until("low hills", [&] { return world().map->region({"region-2"}).hills == Hills::low; });
  CHECK(world().map->region({"region-3"}).hills == Hills::flat);

  player.open_page("editor-pages", "Armies");
  for (std::size_t armies = 1; armies <= 2; ++armies) {
    player.click("add-army");
    player.find("edit-commander");
    player.click("add-unit");
    player.wait_until("an army on the map", [&] { return world().armies.size() == armies; });
  }
  player.click("import-units");
  player.type("roster-rows", "Horse;12");
  player.type("figures-1", "16");
  player.click("accept");
  player.wait_until("the imported unit", [&] { return world().army({"army-2"}).units.size() == 2; });
  const Unit horse = world().army({"army-2"}).units.back();
  CHECK((horse.name == "Horse" && horse.figures == 16 && horse.type == UnitType::cavalry));
  player.click("undo");
  player.wait_until("that to go", [&] { return world().army({"army-2"}).units.size() == 1; });
  player.click("undo");
  player.wait_until("the unit to go", [&] { return world().armies.size() == 1; });
  player.click("redo");
  player.wait_until("the unit to come back", [&] { return world().armies.size() == 2; });
  CHECK(world().army({"army-1"}).side != world().army({"army-2"}).side);

  player.click("rehearse");
  player.type("rehearsal-runs", "3");
  player.click("accept");
  player.wait_to_read("rehearsal", "of 3");
  player.click("cancel");
  CHECK(world().turn == 1);

  player.click("play");
  player.click_army({"army-1"});
  player.click_region(world().army({"army-2"}).region);
  player.click("next-event");
  player.wait_until("a contact", [&] { return world().battles.contains(first_battle); });
}

}  // namespace vedette::test
