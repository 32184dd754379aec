#include <catch2/catch.hpp>

#include "tests/campaign/plain.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/controls/listing_view.hpp"
#include "ui/desktop/map/map_view.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

const SideId crown{"crown"};
const SideId clans{"clans"};
const ArmyId column{"column"};

World against_the_app(World world) {
  world.side(clans).automatic = true;
  return world;
}

World at_an_incident() {
  Play play(load_theatre("frontier", 5));
  while (play.world.battles.empty()) play.end_turn();
  return play.world;
}

}  // namespace

TEST_CASE("two players share the computer, and neither sees the other's map, orders or steps") {
  User player;
  player.desk().start(Theatre(world_from(two_valleys)));
  player.find("take-over-crown");
  CHECK_FALSE(player.sees("map"));
  player.click("take-over-crown");
  player.click_army(column);
  player.click_region({"vale"});
  player.wait_to_read("notice", "River Column is ordered to march");

  player.click("end-turn");
  player.find("take-over-clans");
  CHECK_FALSE(player.sees("map"));
  CHECK(player.reads("notice").empty());
  CHECK(player.world().turn == 1);
  player.click("take-over-clans");
  player.click_army({"seen-1"});
  player.wait_to_read("armies", "an estimate");
  CHECK_FALSE(player.sees("march"));
  CHECK_FALSE(player.find("undo").IsEnabled());
  CHECK(player.find("undo").GetToolTipText() == "Only the umpire can undo what was done before you took over.");
  player.click("records");
  player.open_page("record-pages", "Journal");
  const auto& entries = player.find<desktop::ListingView>("found").listing().rows;
  CHECK_FALSE(entries.empty());
  for (const Listing::Row& entry : entries) CHECK_THAT(entry.cells.back().text, !Catch::Contains("River Column"));
  player.click("back");

  player.click_to_change("end-turn");
  player.find("take-over-crown");
  CHECK_FALSE(player.sees("map"));
  player.click("take-over-crown");
  player.click_to_change("defer");
  CHECK(player.world().battles.at(first_battle).deferred);
}

TEST_CASE("by clicks: split an army, send the part on a patrol, have an impossible order refused, and merge") {
  User player;
  player.desk().start(Theatre(against_the_app(world_from(two_valleys))));
  player.click_army(column);
  player.click("split");
  player.click("accept");
  player.wait_to_read("dialog-note", "at least one figure");
  player.click("all-scouts");
  player.type("army-name", "vedettes");
  player.click_to_change("accept");
  const ArmyId part = player.desk().view().army_named("vedettes");
  CHECK(player.world().army(part).figures() == 12);

  player.click("patrol");
  player.click_region({"head"});
  player.click_region({"sand"});
  player.click_to_change("give-order");
  const std::vector<RegionId> round{{"vale"}, {"head"}, {"vale"}, {"sand"}, {"vale"}, {"port"}};
  CHECK(player.world().army(part).orders.onward == round);

  player.click("besiege");
  player.click_region({"sand"});
  player.wait_to_read("notice", "it has no fort");
  player.click("fortify");
  player.click_to_change("give-order");
  CHECK(player.world().army(part).is_to(OrderKind::fortify));

  player.click_to_change("merge");
  CHECK_FALSE(player.world().armies.contains(column));
  CHECK(player.world().army(part).figures() == 52);
}

TEST_CASE("a besieger storms the fort before him with one click") {
  Play play(plain_with(foot("red", "b", "c") + foot("green", "c")));
  play.submit(Order{{"green"}, OrderKind::garrison}).end_turn();
  for (Side& side : play.world.sides) side.automatic = side.id.text != "red";
  User player;
  player.desk().start(Theatre(play.world));
  player.click_army({"red"});
  player.click_to_change("storm");
  CHECK(player.world().army({"red"}).is_to(OrderKind::storm));
}

TEST_CASE("a contact is resolved by one click, and its result is amended after a preview") {
  User player;
  player.desk().start(Theatre(against_the_app(attack_on_long_vale().world)));
  player.click_to_change("dice");
  const Battle fought = player.file().battle(first_battle);
  player.wait_to_read("news", in_words(fought.ending));

  player.click("records");
  player.open_page("record-pages", "Battles");
  player.click_first_row("record");
  player.wait_to_read("account", fought.outcome.missions);
  player.desk().view_battle(first_battle);
  player.click("begin-amending");
  player.click(fought.result->holds_field == glory::colonial ? "holds-native" : "holds-colonial");
  player.wait_to_read("score", "held the field after all");
  CHECK((player.file().battle(first_battle) == fought));
  player.click("amend");
  player.wait_until("the amendment", [&] { return player.file().battle(first_battle).outcome.amended; });
  player.click("back-to-map");
  if (!player.sees("map")) player.click("back");
  player.wait_to_read("news", "Battle 1 is amended");
}

TEST_CASE("a battle that is declined has no result to amend") {
  User player;
  player.desk().start(Theatre(against_the_app(attack_on_long_vale().world)));
  player.click_to_change("withdraw");
  CHECK(player.world().army(column).region == RegionId{"port"});
  player.desk().view_battle(first_battle);
  player.wait_to_read("score", "Declined by The Crown");
  CHECK_FALSE(player.sees("begin-amending"));
}

TEST_CASE("on the frontier: choose a detachment, name a casualty, and find him on the roster") {
  User player;
  player.desk().start(Theatre(at_an_incident()));
  player.click("choose-detachment");
  player.type("figures-company", "17");
  player.click("all-guides");
  player.wait_to_read("dialog-note", "19 men");
  player.click_to_change("accept");
  const ArmyId party = player.world().battles.at(first_battle).armies[glory::colonial].front();
  CHECK(player.world().army(party).figures() == 19);
  const Man man = player.world().army(party).units.front().men.front();

  player.click_to_change("march-out");
  player.click("battle-1");
  player.click("go-to-result");
  player.click_to_change("holds-colonial");
  player.click_to_change("man-killed");
  player.wait_to_read("score", "Killed: " + man.title());
  player.click_to_change("record");
  player.click("back-to-map");
  player.click("records");
  player.open_page("record-pages", "Tour");
  const Listing& roster = player.find<desktop::ListingView>("roster").listing();
  CHECK(find_by(roster.rows, &Listing::Row::link, man.name)->cells.at(roster.column_named("State")).text == "Killed");
  player.click("roster", {30, 12});
  player.wait_until("the roster in order of name", [&] {
    return std::ranges::is_sorted(roster.rows, {}, [](const auto& row) { return folded(row.link); });
  });
}

TEST_CASE("turns play themselves until they are stopped, or to the verdict") {
  User player;
  // The enemy cannot be reached, so the war goes on until it is stopped.
  const std::string cut_off = with_change(two_valleys, "roads: [{through: [port, vale]}]",
                                          "special_borders: [{between: [port, vale], closed: true}]");
  player.desk().start(Theatre(against_the_app(world_from(cut_off))));
  player.pick_from_menu('c', 'a');
  player.type("turns", "5000");
  player.click_to_change("accept");
  player.click("stop-playing");
  player.find("end-turn");
  CHECK(player.world().turn < 5000);

  player.click("back");
  player.click("theatre-frontier");
  player.click("play-as-british");
  player.pick_from_menu('c', 'a');
  player.type("turns", "30");
  player.click("accept");
  for (int turn = 2; turn <= 13 && !player.world().verdict; ++turn)
    player.wait_until("the next month", [&] { return player.world().turn >= turn || player.world().verdict; });
  player.click("see-standings");
  player.wait_to_read("standings", in_words(*player.world().verdict));
  CHECK(player.world().turn <= 13);
}

TEST_CASE("the dialogs for sides, rules and postings each make one step to undo") {
  User player;
  player.desk().start(Theatre(against_the_app(world_from(two_valleys))));
  const World start = player.world();
  player.open_page("campaign-pages", "Theatre");
  player.click("sides");
  player.type("player-crown", "ann");
  player.type("player-clans", "bob");
  player.click_to_change("accept");
  CHECK(player.world().side(crown).player == "ann");
  CHECK(player.world().side(clans).player == "bob");
  player.click_to_change("undo");
  CHECK((player.world() == start));

  player.choose("overlay", 2);
  CHECK(player.find<desktop::MapView>("map").style() == MapStyle{Overlay::supply, crown});
  player.click("rules");
  player.click("supply");
  player.type("figure-cap", "3");
  player.click("accept");
  player.wait_to_read("dialog-note", "at least 10");
  player.type("figure-cap", "60");
  player.click_to_change("accept");
  CHECK_FALSE(player.world().settings.supply);
  CHECK(player.world().settings.figure_cap == 60);

  player.click_army(column);
  player.click("post");
  player.type("tour-months", "6");
  player.click_to_change("accept");
  CHECK(player.world().tour(1).months == 6);
}

}  // namespace vedette::test
