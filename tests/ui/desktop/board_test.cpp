#include <catch2/catch.hpp>

#include "battle/methods/fantasygrid/areas.hpp"
#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/table/table_view.hpp"
#include "ui/draw/table/board_plan.hpp"

namespace vedette::test {

TEST_CASE("by clicks on a board: paint a hill, move on to it, read the modifier, and fight with real dice") {
  User player;
  player.desk().start(
      Theatre(Play(one_off("fantasygrid")).submit(SetUp{.battle = first_battle, .finish = true}).world));
  const auto field = [&] { return *player.file().battle(first_battle).field; };
  const auto unit = [&](int id) { return counter_numbered(*fantasygrid::board_of(field()), id); };
  const int defender = 1;
  const int attacker = fantasygrid::board_of(field())->counters.back().id;

  player.open_page("battle-pages", "Board");
  const auto& table = player.find<desktop::TableView>("table");
  const int hill = area_named(*fantasygrid::board_of(field()), "D4");
  const auto click_hill = [&] {
    player.click("table", table.lens().to_page(fantasygrid::area_box(field(), hill)).low + Point{6, 6});
  };
  player.click("board-turn");
  player.click("tool-paint-terrain");
  click_hill();
  player.wait_until("the hill",
                    [&] { return terrain_in(*fantasygrid::board_of(field()), hill) == fantasygrid::Terrain::hill; });
  player.click("tool-move-and-fight");
  for (const int id : {defender, attacker}) {
    player.click("table", counter_boxes(field(), table.lens()).at(id).centre());
    click_hill();
    player.wait_until("the move", [&] { return unit(id).area == hill; });
  }

  CHECK_THAT(player.reads("fight-report"), Catch::Contains("The target is on a hill"));
  player.type("fight-faces", "6 5");
  player.click("fight-roll");
  player.wait_until("the loss", [&] { return unit(defender).lost; });
  CHECK_FALSE(unit(attacker).lost);
  CHECK(player.file().battle(first_battle).game.tally.losses_of(unit(defender).unit).total() == 1);
}

}  // namespace vedette::test
