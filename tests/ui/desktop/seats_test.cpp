// The window acts as whoever is looking.
#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/player.hpp"

namespace vedette::test::seats {

TEST_CASE("a lone player rules on a line only once the battle is seen by the umpire, and is himself again after") {
  Play play = attack_on_long_vale();
  play.submit(ChangeSide{.side = {"clans"}, .automatic = true}).set_up();
  Player player;
  desktop::Desk& desk = player.desk();
  desk.start(Theatre(play.world));
  REQUIRE(desk.view().viewer == SideId{"crown"});
  CHECK_FALSE(desk.submit(Order{{"host"}, OrderKind::fortify}));
  player.wait_to_read("notice", "not an army of The Crown");

  const RuleLine ruling{first_battle, "weather", "rain"};
  desk.view_battle(first_battle);
  player.find("seen-by");
  CHECK_FALSE(desk.submit(ruling));
  player.wait_to_read("notice", "Only the umpire");
  player.choose("seen-by", "The umpire: everything");
  player.wait_until("the ruling", [&] { return desk.submit(ruling); });
  CHECK(player.file().battle(first_battle).encounter.rulings.contains("weather"));

  desk.view_battle({});
  CHECK_FALSE(desk.submit(RuleLine{first_battle, "weather"}));
}

TEST_CASE("undoing the side that is being viewed leaves the umpire at the window") {
  Player player;
  desktop::Desk& desk = player.desk();
  desk.start(Theatre(world_from(two_valleys + std::string("fog: false\n"))));
  desk.submit(as_command({AddThing{{Subject::side}, {{"name", "Traders"}}}}));
  desk.view_as({"traders"});
  player.click("undo");
  player.wait_until("the undoing", [&] { return desk.view().sides.size() == 2; });
  CHECK(desk.seat().actor().is_umpire());
}

}  // namespace vedette::test::seats
