#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"

namespace vedette::test {

TEST_CASE("a pasted order is shown as understood before it is applied") {
  User player;
  player.desk().start(Theatre(world_from(two_valleys + std::string("fog: false\n"))));
  desktop::open_replies_dialog(&player.find("end-turn"), player.desk());
  player.choose("sender", 1);
  player.type("replies", "River Column march to Long Vale");
  player.wait_until("the reading", [&] { return player.reads("dialog-note").starts_with("This will apply 1 order"); });
  const auto orders = [&] { return player.file().world().army({"column"}).orders.kind; };
  CHECK(orders() == OrderKind::hold);
  player.click("accept");
  player.wait_until("the march", [&] { return orders() == OrderKind::march; });
}

}  // namespace vedette::test
