// The window acts as whoever is looking.
#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"

namespace vedette::test::seats {

TEST_CASE("a lone player rules on a line only once the battle is seen by the umpire, and is himself again after") {
  Play play = attack_on_long_vale();
  play.submit(ChangeSide{.side = {"clans"}, .automatic = true}).set_up();
  User player;
  desktop::Desk& desk = player.desk();
  desk.start(Theatre(play.world));
  REQUIRE(desk.view().viewer == SideId{"crown"});
  CHECK_FALSE(desk.submit(Order{{"host"}, OrderKind::fortify}));
  player.wait_to_read("notice", "not an army of the Crown");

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
  User player;
  desktop::Desk& desk = player.desk();
  desk.start(Theatre(world_from(two_valleys + std::string("fog: false\n"))));
  desk.submit(as_command({AddThing{{Subject::side}, {{"name", "Traders"}}}}));
  desk.view_as({"traders"});
  player.click("undo");
  player.wait_until("the undoing", [&] { return desk.view().sides.size() == 2; });
  CHECK(desk.seat().actor().is_umpire());
}

TEST_CASE("Enter at the hand-over screen neither shows a map nor presses the button that led there") {
  User player;
  player.click("club");
  player.click("start");
  player.wait_until("the hand-over", [&] { return player.desk().screen() == desktop::Screen::hand_over; });
  const Path started = player.desk().seat().path();
  for (const int key : {WXK_RETURN, WXK_SPACE}) player.press(key);
  CHECK(player.desk().screen() == desktop::Screen::hand_over);
  CHECK(player.desk().seat().path() == started);
}

TEST_CASE("when a question's controls have gone, Enter presses the next bold button") {
  User player;
  player.type("campaign-seed", "4");
  for (const char* button : {"play-as-british", "end-turn", "battle-1", "play-set-up"}) player.click(button);
  player.wait_until("Done to have the keys", [&] { return player.find("confirm").HasFocus(); });
  const World before = player.world();
  player.press(WXK_RETURN);
  player.wait_until("the answer", [&] { return player.world() != before; });
}

}  // namespace vedette::test::seats
