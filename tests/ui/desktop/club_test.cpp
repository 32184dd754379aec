#include <catch2/catch.hpp>

#include "tests/campaign/long_road.hpp"
#include "tests/ui/desktop/user.hpp"

namespace vedette::test::club_window {

TEST_CASE("an umpire names the players, takes a reply and ends the turn, with no hand-over screen") {
  User user;
  user.click("theatre-zululand");
  user.click("club");
  user.click("start-club");
  user.type("name-chelmsford", "Ann");
  user.type("name-ntshingwayo", "Di");
  user.type("address-ntshingwayo", "di@example.org");
  user.click("accept");
  user.wait_to_read("orders-in", "Waiting for Ann and Di.");

  write_file(user.home() / "reply.eml",
             "From: di@example.org\r\nContent-Type: text/plain\r\n\r\nGreat Army: fortify\r\n");
  user.drop(user.home() / "reply.eml");
  user.wait_until("the reading", [&] { return user.reads("dialog-note").starts_with("This will apply 1 order"); });
  user.click("accept");
  user.wait_to_read("orders-in", "Waiting for Ann.");
  CHECK(user.world().army({"great-army"}).orders.kind == OrderKind::fortify);

  user.click_to_change("end-turn");
  user.wait_to_read("orders-in", "Waiting for Ann and Di.");
  CHECK(user.world().turn == 2);
  CHECK_FALSE(user.desk().view().viewer);
}

TEST_CASE("the umpire alters a letter, plants a sighting and sends a column to the guns") {
  User user;
  user.desk().start(Theatre(Play(with_bob_in_danger()).submit(WriteLetter{ann, dee, "Give in"}, ann).world));
  user.click("road");
  user.click_first_row("dispatches");
  user.type("dispatch-text", "We give in");
  user.click_to_change("accept");
  CHECK(on_its_way(Play(user.world()), DispatchKind::letter).says->text == "We give in");
  user.click("cancel");

  user.pick_from_menu('U', 'F');
  user.type("plant-place", "P3");
  user.click_to_change("accept");
  CHECK(user.world().post.phantoms.at(0).sighting.region.text == "p3");

  user.click_to_change("end-turn");
  user.click_to_change("answer-red");
  CHECK(user.world().army({"red"}).region.text == "p6");
}

}  // namespace vedette::test::club_window
