// A game against the app, in the real window.
#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/table/edge_window.hpp"

namespace vedette::test::solo_window {

TEST_CASE("a quick battle against the app, by keys and drags at the table's edge, to its result form") {
  User player;
  player.desk().start(Theatre(Play(one_off("glory", 4)).submit(SetUp{.battle = first_battle, .finish = true}).world));
  const auto battle = [&] { return player.file().battle(first_battle); };
  player.choose("app-plays", 2);
  player.wait_until("the blinds", [&] { return battle().field->solo.has_value(); });
  const auto groups = battle().field->solo->groups;
  const solo::Group real =
      *std::ranges::find_if(groups, [](const solo::Group& each) { return each.is_on_table() && !each.units.empty(); });
  player.click("go-to-game");
  player.click("at-the-edge");
  const auto& edge = player.find<desktop::EdgeView>("table-edge");
  player.click("table-edge", {900, 600});

  player.type(fmt::format("{0}{0}4 ", real.number));
  player.wait_until("turn 1", [&] { return battle().game.turn == 1; });
  REQUIRE(battle().game.tally.losses_of(real.units.front()).total() == 4);
  player.type("F9");
  player.wait_until("the refusal", [&] { return edge.shown().is_a_refusal; });
  CHECK_THAT(edge.shown().notice, Catch::Contains("only 4 left"));

  const solo::Marker marker = battle().field->solo->markers.front();
  const Point middle{36, 24};
  player.drag("table-edge", edge.lens().to_page(marker.at), edge.lens().to_page(middle));
  player.wait_until("the move", [&] { return distance(battle().field->solo->markers.front().at, middle) < 1; });
  player.press(WXK_BACK);
  player.wait_until("the undo", [&] { return battle().field->solo->markers.front() == marker; });

  player.press(WXK_END);
  player.wait_until("the end", [&] { return edge.shown().battle.field->solo->is_over; });
  player.press(WXK_SPACE);
  CHECK_THAT(player.reads("score"), Catch::Contains(battle().field->solo->plan.name));
  player.click("record");
  player.wait_until("the result", [&] { return battle().result.has_value(); });
  CHECK(battle().result->losses_of(real.units.front()).total() == 4);
}

}  // namespace vedette::test::solo_window
