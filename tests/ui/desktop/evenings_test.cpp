// Four whole evenings, each from the start screen, as the manual tells them.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/controls/listing_view.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

std::vector<Path> files_ending(const Path& folder, const std::string& extension) {
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (text_of(entry.path().extension()) == extension) files.push_back(entry.path());
  }
  return files;
}

void resolve_all_by_dice(User& player) {
  while (!player.desk().view().waiting().empty()) player.click_to_change("dice");
}

void reopen(User& player) {
  const World before = player.world();
  player.quit_and_start_again();
  player.click("recent-1");
  player.find("map");
  CHECK((player.world() == before));
}

void send_packs(User& player) {
  player.click("player-packs");
  player.click("accept");
  player.wait_to_read("notice", "Wrote 2 packs");
}

void take_replies(User& player, const std::string& messages) {
  write_file(player.home() / "replies.txt", messages);
  player.drop(player.home() / "replies.txt");
  player.wait_to_read("dialog-note", "This will apply");
  CHECK_THAT(player.reads("dialog-note"), !Catch::Contains("flagged"));
  player.click("accept");
  player.wait_to_read("notice", "Applied");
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

// An island of four provinces in a row, in the form of the generator's full JSON. Two states share it.
std::string azgaar_island() {
  std::vector<std::string> cells;
  std::vector<std::string> corners;
  for (int i = 0; i <= 5; ++i) corners.push_back(fmt::format(R"({{"p":[{0},0]}},{{"p":[{0},40]}})", i * 40));
  cells.emplace_back(R"({"i":0,"v":[0,2,3,1],"c":[1],"h":5})");
  for (int i = 1; i <= 4; ++i) {
    cells.push_back(fmt::format(
        R"({{"i":{0},"v":[{1},{2},{3},{4}],"c":[{5}],"h":45,"biome":6,"state":{6},"province":{0}}})", i, 2 * i,
        (2 * i) + 2, (2 * i) + 3, (2 * i) + 1, i < 4 ? fmt::format("{},{}", i - 1, i + 1) : "3", i <= 2 ? 1 : 2));
  }
  return R"({"info":{"mapName":"Longey"},"settings":{"distanceScale":"1","distanceUnit":"km"},"pack":{"cells":[)" +
         joined(cells, ",") + R"(],"vertices":[)" + joined(corners, ",") + R"(],
    "provinces":[0,{"i":1,"name":"Westmark"},{"i":2,"name":"Elmdale"},{"i":3,"name":"Grimfell"},{"i":4,"name":"Eastmark"}],
    "burgs":[{},{"i":1,"cell":1,"x":50,"y":20,"name":"Quay","capital":1,"population":2},
                {"i":2,"cell":4,"x":180,"y":20,"name":"Den","capital":1,"population":2}],
    "states":[{"i":0},{"i":1,"name":"Albia"},{"i":2,"name":"Orkney"}]}})";
}

ArmyId add_army_from_a_spreadsheet(User& player, const std::string& name, const std::string& sheet) {
  player.click_to_change("add-army");
  player.type("edit-name", name + "\n");
  write_file(player.home() / "army.csv", sheet);
  player.drop(player.home() / "army.csv");
  player.wait_to_read("dialog-note", "army.csv has");
  player.click_to_change("accept");
  return player.desk().view().army_named(name);
}

}  // namespace

TEST_CASE("a newcomer follows the first campaign of the manual, and has a battle to print after five clicks") {
  User player;
  player.type("campaign-seed", "4");
  player.click("play-as-british");
  player.click("end-turn");
  player.click("battle-1");
  player.click_to_change("set-up");
  player.in_dialog([&] { player.click("battle-pack"); },
                   [&] {
                     player.wait_to_read("pack-page", "Page 1 of");
                     player.click_and_save("pack-save");
                     player.wait_until("the PDF",
                                       [] { return !files_ending(desktop::campaigns_folder(), ".pdf").empty(); });
                     player.click("pack-close");
                   });
  CHECK(read_file(files_ending(desktop::campaigns_folder(), ".pdf").front()).starts_with("%PDF"));

  player.click("go-to-result");
  player.click_to_change("holds-colonial");
  player.click_to_change("record");
  player.click("back-to-map");
  player.wait_to_read("news", in_words(player.file().battle(first_battle).ending));
  resolve_all_by_dice(player);
  player.click_to_change("next-event");
  CHECK(player.world().turn > 2);
}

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

TEST_CASE("a solo player serves a tour on the frontier, reads its report, and starts the next") {
  User player;
  player.click("theatre-frontier");
  player.type("campaign-seed", "5");
  player.click("play-as-british");
  player.wait_until("the tour", [&] { return player.desk().is_open(); });
  player.click_to_change("choose-drill");
  while (!player.world().tour(1).ended) {
    player.click_to_change("next-event");
    resolve_all_by_dice(player);
    if (player.world().turn == 6) reopen(player);
  }
  const Tour served = player.world().tour(1);
  REQUIRE(served.state == TourState::completed);
  CHECK(player.desk().view().battles.size() >= 6);

  player.click("see-report");
  player.wait_to_read("tour-report", titled(word(*served.grade)));
  player.click("next-tour");
  player.find("staying");
  player.click_to_change("accept");
  CHECK(player.world().tour(2).fort == served.fort);
  player.find("card");
  player.click_to_change("end-turn");
  reopen(player);
}

TEST_CASE(
    "a fantasy umpire imports a world, adds armies from a spreadsheet, and fights by HOTT with the club's scenery") {
  User player;
  write_file(player.home() / "Longey.json", azgaar_island());
  player.drop(player.home() / "Longey.json");
  player.wait_to_read("world-notes", "4 regions");
  player.click("world-azgaar-fantasy");
  player.click("accept");

  player.open_page("editor-pages", "Armies");
  const ArmyId host = add_army_from_a_spreadsheet(
      player, "Royal Host", "Unit,Element,Elements\nKing,Hero,1\nKnights,Knight,4\nBowmen,Shooter,6\n");
  const ArmyId horde = add_army_from_a_spreadsheet(
      player, "Horde", "\xEF\xBB\xBFUnit;Element;Elements\r\nTrolls;Behemoth;2\r\nOrcs;Warband;8\r\n");
  CHECK(player.world().army(host).worth() == 24);
  CHECK(player.world().army(horde).worth() == 24);
  player.open_page("editor-pages", "Campaign");
  player.choose("edit-method", "HOTT");
  player.wait_to_read("problem-count", "ready to play");

  player.click("play");
  player.click_army(host);
  player.click_region(player.world().army(horde).region);
  while (player.world().battles.empty()) {
    REQUIRE(player.world().turn < 20);
    player.click_to_change("next-event");
  }
  player.click("battle-1");
  player.in_dialog([&] { player.click("edit-scenery"); },
                   [&] {
                     player.type("scenery-name", "Longey club");
                     player.click("accept");
                   });
  const auto battle = [&] { return player.file().battle(first_battle); };
  player.wait_until("the scenery", [&] { return battle().encounter.scenery.has_value(); });
  player.click_to_change("set-up");
  CHECK(battle().encounter.method == "hott");
  CHECK(battle().encounter.scenery->name == "Longey club");
  CHECK(std::ranges::any_of(battle().field->features, [](const Feature& piece) { return piece.stock != 0; }));

  player.click("go-to-result");
  player.click_to_change(has(battle().armies[glory::colonial], host) ? "holds-colonial" : "holds-native");
  player.click_to_change("record");
  CHECK(player.world().state_of(battle().region).owner == player.world().army(host).side);
}

}  // namespace vedette::test
