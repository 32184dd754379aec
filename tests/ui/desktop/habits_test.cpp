#include <wx/display.h>

#include <catch2/catch.hpp>
#include <regex>

#include "campaign/authoring/theatre/founding.hpp"
#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/manual/manual.hpp"
#include "ui/desktop/preferences/preferences.hpp"

namespace vedette::test {
namespace {

void for_each_control(wxWindow& parent, const std::function<void(wxWindow&)>& visit) {
  for (wxWindow* child : parent.GetChildren()) {
    if (!child->IsShownOnScreen()) continue;
    visit(*child);
    for_each_control(*child, visit);
  }
}

void check_that_the_greyed_say_why(User& player) {
  for_each_control(player.window(), [](wxWindow& control) {
    CAPTURE(desktop::utf8(control.GetName()));
    if (!control.IsThisEnabled()) CHECK_FALSE(control.GetToolTipText().empty());
  });
}

}  // namespace

TEST_CASE("with no mouse: find an army, order it to a place by its first letters, end the turn, fight and undo") {
  User player;
  World world = world_from(two_valleys);
  world.side({"clans"}).automatic = true;
  player.desk().start(Theatre(world));
  player.find("map");
  player.press('f', wxMOD_CONTROL);
  player.wait_until("the box", [&] { return player.find("find").HasFocus(); });
  player.type("river c\n");
  player.wait_until("the map to have the keys", [&] { return player.find("map").HasFocus(); });
  player.type("l");
  player.type("ong\n");
  player.wait_to_read("notice", "River Column is ordered to march");
  player.press('t', wxMOD_CONTROL);
  player.find("dice");
  player.press('t', wxMOD_CONTROL);
  player.wait_to_read("notice", "battle");
  CHECK(player.world().turn == 2);
  player.press('d', wxMOD_CONTROL);
  player.wait_until("the result", [&] { return player.world().battles.empty(); });
  player.press('z', wxMOD_CONTROL);
  player.find("dice");

  player.press('b', wxMOD_CONTROL);
  player.wait_until("the way on to have the keys", [&] { return player.find("set-up").HasFocus(); });
  player.press(WXK_RETURN);
  player.find("battle-pack");
  player.press(WXK_LEFT, wxMOD_ALT);
  player.wait_until("the map to have them again", [&] { return player.find("map").HasFocus(); });
}

TEST_CASE("a name typed on the map at full speed reaches Find whole") {
  User player;
  World world = world_from(two_valleys);
  world.side({"clans"}).automatic = true;
  player.desk().start(Theatre(world));
  player.wait_until("the map to have the keys", [&] { return player.find("map").HasFocus(); });
  player.type("river column");
  player.wait_until("the whole name", [&] { return player.find<wxTextCtrl>("find").GetValue() == "river column"; });
  player.press(WXK_ESCAPE);
  player.wait_until("the box to go", [&] { return !player.sees("find"); });
  player.click_to_change("end-turn");
}

TEST_CASE("with forty sides the umpire can still take over, and change one of them") {
  User player;
  World world = world_from(two_valleys);
  while (world.sides.size() < 40) add_side(world, fmt::format("Realm {}", world.sides.size()));
  player.desk().start(Theatre(world));
  CHECK(player.window().GetScreenRect().Contains(player.find("umpire-takes-over").GetScreenRect()));
  player.click("umpire-takes-over");
  player.open_page("campaign-pages", "Theatre");
  player.click("sides");
  player.type("player-clans", "Ann");
  CHECK(wxDisplay().GetClientArea().Contains(player.find("accept").GetScreenRect()));
  player.click_to_change("accept");
  CHECK(player.world().side({"clans"}).player == "Ann");
}

TEST_CASE("Tab goes from one unit's losses to the next") {
  User player;
  player.desk().start(Theatre(one_off("mwan")));
  player.click_to_change("set-up");
  player.click("go-to-result");
  const auto units = player.file().battle(first_battle).field->forces[glory::native].units;
  player.type("lost-" + units[0].id, "14");
  player.press(WXK_TAB);
  player.type("11");
  player.wait_until("both losses", [&] {
    const Result tally = player.file().battle(first_battle).game.tally;
    return tally.losses_of(units[0].id).total() == 14 && tally.losses_of(units[1].id).total() == 11;
  });
}

TEST_CASE("whatever is greyed out says why") {
  User player;
  check_that_the_greyed_say_why(player);
  World world = attack_on_long_vale().world;
  world.side({"clans"}).automatic = true;
  player.desk().start(Theatre(world));
  CHECK_FALSE(player.find("end-turn").IsEnabled());
  check_that_the_greyed_say_why(player);
  player.click_army({"column"});
  CHECK_FALSE(player.find("sally").IsEnabled());
  check_that_the_greyed_say_why(player);
  player.press('b', wxMOD_CONTROL);
  player.click_to_change("set-up");
  check_that_the_greyed_say_why(player);
}

TEST_CASE("a dropped campaign opens, and a dropped file of another kind is refused by name") {
  User player;
  write_file(player.home() / "notes.doc", "Dear Sir");
  player.drop(player.home() / "notes.doc");
  player.wait_to_read("notice", "notes.doc");
  CHECK_FALSE(player.desk().is_open());
  CampaignFile::create(player.home() / "club.vedette", world_from(two_valleys));
  player.drop(player.home() / "club.vedette");
  player.wait_until("the campaign", [&] { return player.desk().is_open(); });
}

TEST_CASE("centimetres change what is shown of a battle, and not what is stored") {
  User player;
  desktop::centimetres_wanted.set(true);
  player.desk().start(Theatre(one_off("mwan")));
  player.click_to_change("set-up");
  player.open_page("battle-pages", "Briefing");
  player.wait_to_read("briefing", " cm");
  CHECK_THAT(player.reads("briefing"), !Catch::Contains("″"));
  CHECK_FALSE(player.file().battle(first_battle).field->measure == Measure::centimetres);
}

TEST_CASE("F1 opens the manual at the page for the screen, and it can be searched") {
  User player;
  player.press(WXK_F1);
  player.wait_to_read("manual-page", "Your first campaign");
  player.type("manual-search", "battlescribe");
  player.wait_to_read("manual-page", "A roster does not always say what is a figure");
}

TEST_CASE("the manual lists every page, and its links and pictures all lead somewhere") {
  const auto pages = desktop::read_manual();
  std::set<Path> names;  // a link is followed by its file's name alone
  for (const auto& entry : std::filesystem::recursive_directory_iterator(pages.front().path.parent_path() / "docs")) {
    if (entry.path().extension() != ".md") continue;
    CAPTURE(entry.path());
    CHECK(has(mapped(pages, &desktop::ManualPage::path), entry.path()));
    CHECK(names.insert(entry.path().filename()).second);
  }
  const std::regex link(R"re((?:href|src)="([^"#]*)#?([^"]*)")re");
  for (const desktop::ManualPage& page : pages) {
    const std::string html = desktop::manual_html(page.markdown, "white");
    for (std::sregex_iterator found(html.begin(), html.end(), link), end; found != end; ++found) {
      CAPTURE(page.path, found->str());
      const Path target = found->str(1).empty() ? page.path : page.path.parent_path() / path_from(found->str(1));
      REQUIRE(std::filesystem::exists(target));
      if (found->str(2).empty()) continue;
      const std::string anchor = fmt::format(R"(<a name="{}">)", found->str(2));
      const bool has_the_heading = desktop::manual_html(read_file(target), "white").find(anchor) != std::string::npos;
      CHECK(has_the_heading);
    }
  }
}

TEST_CASE("the manual lists every shortcut of the menus, and no two are the same") {
  User player;
  const std::string listed = read_file(path_from(VEDETTE_SOURCE_FOLDER) / "docs" / "reference" / "keys.md");
  const wxMenuBar& bar = *player.window().GetMenuBar();
  std::set<std::string> keys;
  for (std::size_t menu = 0; menu < bar.GetMenuCount(); ++menu) {
    for (const wxMenuItem* item : bar.GetMenu(menu)->GetMenuItems()) {
      const std::string key = desktop::utf8(item->GetItemLabel().AfterFirst('\t'));
      if (key.empty()) continue;
      CAPTURE(key);
      CHECK(keys.insert(key).second);
      CHECK(std::min(listed.find(key + ","), listed.find(key + " |")) != std::string::npos);
    }
  }
  CHECK(keys.contains("Ctrl+Z"));
}

}  // namespace vedette::test
