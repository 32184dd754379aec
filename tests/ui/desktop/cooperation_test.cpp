// The orders that join one army to another, in the real window.
#include <catch2/catch.hpp>

#include "tests/campaign/plain.hpp"
#include "tests/ui/desktop/user.hpp"

namespace vedette::test {

TEST_CASE("by clicks, an army supports another, is told to arrive with it, and lies in ambush") {
  User player;
  World world = world_from(plain_with(foot("red", "a", "b") + foot("red-2", "west") + foot("green", "east")));
  world.settings.fog = false;
  player.desk().start(Theatre(world));
  const auto orders = [&] { return player.world().army({"red-2"}).orders; };
  player.click_army({"red-2"});
  CHECK(player.reads("support") == "Support…");
  player.click("support");
  player.wait_until("support", [&] { return orders().kind == OrderKind::support; });
  CHECK(orders().partner.text == "red");
  player.click("together");
  player.wait_until("a march", [&] { return orders().kind == OrderKind::march; });
  CHECK((orders().partner.text == "red" && orders().route.back().text == "b"));
  player.click("ambush");
  player.click_region({"a"});
  player.wait_until("an ambush", [&] { return orders().kind == OrderKind::ambush; });
  CHECK_FALSE(orders().partner);
}

}  // namespace vedette::test
