// A campaign between two sides by post.
#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/steps.hpp"
#include "ui/desktop/controls/listing_view.hpp"

namespace vedette::test {
namespace {

void send_packs(User& player) {
  player.click("player-packs");
  player.click("accept");
  player.wait_to_read("notice", "Wrote 2 packs");
}

// Each player has his last army that is free dig in or stand easy, turn about.
std::string routine_orders(const World& world) {
  std::string messages;
  for (const Side& side : world.sides) {
    const auto own = filtered(view_of(world).armies, [&](const Army& army) { return army.side == side.id; });
    messages += fmt::format("Side: {}\nTurn: {}\n{}: {}\n\n", side.name, world.turn, own.back().name,
                            world.turn % 2 == 0 ? "scout" : "hold");
  }
  return messages;
}

void open_from_the_record(User& player, BattleId battle) {
  player.press('r', wxMOD_CONTROL);
  player.open_page("record-pages", "Battles");
  const auto& rows = player.find<desktop::ListingView>("record").listing().rows;
  const auto row = std::ranges::find(rows, std::to_string(number(battle)), &Listing::Row::link);
  REQUIRE(row != rows.end());
  player.click_first_row("record");
  for (auto above = rows.begin(); above != row; ++above) player.press(WXK_DOWN);
  player.press(WXK_RETURN);
}

}  // namespace

TEST_CASE("an umpire runs six turns of Zululand by post, and puts a wrong result right a turn later") {
  User player;
  player.click("club");
  player.click("theatre-zululand");
  for (const std::string side : {"british", "zulu"}) {
    if (!player.find<wxCheckBox>("person-" + side).GetValue()) player.click("person-" + side);
  }
  player.type("campaign-seed", "1879");
  player.click("start");
  player.click("umpire-takes-over");
  send_packs(player);
  take_replies(player,
               "Side: british\nTurn: 1\nCentre Column: march to Isandlwana\n\n"
               "Side: zulu\nTurn: 1\nGreat Army: march to Isandlwana\n");
  player.click_to_change("end-turn");

  const BattleId fought = player.desk().view().waiting().front().id;
  player.press('b', wxMOD_CONTROL);
  player.click_to_change("set-up");
  player.click("go-to-result");
  player.click_to_change("holds-colonial");
  const std::string unit = player.file().battle(fought).field->forces[glory::native].units.front().id;
  const auto lost = [&] { return player.file().battle(fought).result->losses_of(unit).total(); };
  player.type("lost-" + unit, "12");
  player.wait_until("the tally", [&] { return player.file().battle(fought).game.tally.losses_of(unit).total() == 12; });
  player.click_to_change("record");
  player.click("back-to-map");
  resolve_all_by_dice(player);

  while (player.world().turn <= 6) {
    send_packs(player);
    take_replies(player, routine_orders(player.world()));
    player.click_to_change("end-turn");
    resolve_all_by_dice(player);
    if (player.world().turn != 3) continue;

    const auto fit = [&] { return player.desk().view().side({"zulu"})->fit; };
    const int fit_before = fit();
    open_from_the_record(player, fought);
    player.click("begin-amending");
    player.type("lost-" + unit, "2");
    player.wait_to_read("score", "What the amendment changes");
    CHECK(lost() == 12);
    player.click_to_change("amend");
    CHECK(lost() == 2);
    CHECK(fit() > fit_before);
    CHECK(player.world().turn == 3);
    player.click("back-to-map");
  }
  CHECK(flaw_in(player.world()).empty());
  const Path& campaign = player.desk().seat().path();
  const Path packs = campaign.parent_path() / path_from(text_of(campaign.stem()) + " packs");
  CHECK(files_ending(packs, ".html").size() == 12);
  CHECK(files_ending(packs, ".pdf").size() == 12);
}

}  // namespace vedette::test
