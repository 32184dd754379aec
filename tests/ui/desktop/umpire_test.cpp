// An umpire's evening, by clicks alone.
#include <wx/grid.h>

#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "campaign/umpire/moving.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/play.hpp"
#include "tests/ui/desktop/steps.hpp"
#include "ui/desktop/table/table_view.hpp"

namespace vedette::test::umpire_window {

using Catch::Contains;

const std::string with_a_reserve = two_valleys + std::string(
                                                     "  - {id: reserve, name: Reserve, side: crown, region: head, "
                                                     "units: [{name: Sepoys, figures: 20}]}\nfog: false\n");

void start(User& player) {
  CampaignFile::create(player.home() / "valleys.vedette", world_from(with_a_reserve));
  player.drop(player.home() / "valleys.vedette");
  player.find("map");
}

void open_from_the_menu(User& player, int key) { player.pick_from_menu('u', key); }

void stage_a_battle(User& player) {
  open_from_the_menu(player, 's');
  player.choose("attacker-1", "River Column (The Crown), 52 figures at Port Amity");
  player.choose("defender-1", 1);
  player.click_to_change("accept");
  player.click_to_change("set-up");
  player.open_page("battle-pages", "Umpire");
  if (player.sees("be-umpire")) player.click("be-umpire");
}

const Battlefield& field_of(User& player) { return player.world().battles.at(first_battle).field.value(); }
Point on_screen(User& player, Point at) { return player.find<desktop::TableView>("table").lens().to_page(at); }

void add_to_the_table(User& player, const std::string& kind, Point at, const std::string& name) {
  player.choose("add-to-table", kind);
  player.click("table", on_screen(player, at));
  player.type("edit-name", name + "\n");
  player.wait_until(name, [&] { return find_by(field_of(player).features, &Feature::name, name) != nullptr; });
}

void make_it_his_own(User& player) {
  add_to_the_table(player, "Objective", {30, 20}, "Well");
  player.type("edit-points", "15\n");
  player.drag("table", on_screen(player, {30, 20}), on_screen(player, {40, 26}));
  player.wait_until("the well to move",
                    [&] { return distance(middle_of(thing_on(field_of(player), "Well")), {40, 26}) < 0.5; });
  CHECK(find_by(field_of(player).features, &Feature::name, "Well")->worth == 15);

  player.click("write-scenario");
  player.type("scenario-title", "The Last Well");
  player.type("scenario-mission.crown", "Water the horses.");
  player.click_to_change("accept");

  player.click("battle-armies");
  player.choose("newcomer", 1);
  player.choose("turn-newcomer", "Turn 3");
  player.choose("edge-newcomer", "Left edge");
  player.click_to_change("accept");
  const Contingent late = field_of(player).forces[glory::colonial].contingents.at(1);
  CHECK(std::tuple(late.name, late.arrives, late.edge) == std::tuple("Reserve", 3, Edge::left));
}

Path file_ending(User& player, const std::string& extension) {
  Path found;
  player.wait_until("a file " + extension, [&] {
    for (const Path& file : files_ending(player.file().path().parent_path(), extension)) found = file;
    return !found.empty();
  });
  return found;
}

std::string text_in_pdf(const Path& file) {
  const Path text = Path(file).replace_extension(".txt");
  REQUIRE(wxExecute(desktop::wx_text(fmt::format(R"(pdftotext "{}" "{}")", text_of(file), text_of(text))),
                    wxEXEC_SYNC | wxEXEC_NOEVENTS) == 0);
  return read_file(text);
}

void print_it_with_profiles(User& player) {
  write_file(player.home() / "profiles.csv",
             "Unit,Quality,Weapon\nRifles,Veteran,Martini-Henry\nSpears,Fierce,Spear\n");
  player.drop(player.home() / "profiles.csv");
  CHECK(player.find<wxGrid>("profiles-table").GetColLabelValue(1) == "Weapon");
  player.click_to_change("accept");
  player.open_page("battle-pages", "Set-up");
  const Path pack = save_the_battle_pack(player);
  if (on_windows) return;  // which has no pdftotext
  CHECK_THAT(text_in_pdf(pack), Contains("The Last Well") && Contains("Water the horses.") &&
                                    Contains("Martini-Henry") && Contains("Sepoys"));
}

void declare_against_the_points(User& player) {
  player.open_page("battle-pages", "Umpire");
  player.click("umpire-declare");
  player.choose("field-holder", "The Crown");
  player.type("losses-crown", "4");
  player.type("losses-clans", "50%");
  player.wait_to_read("declared-verdict", "victory for the Crown");
  player.choose("field-holder", "The victor");
  player.choose("victor", "Hill Clans");
  player.choose("level", "Decisive");
  player.wait_to_read("declared-verdict", "Decisive victory for the Hill Clans");
  player.click("stands-command", {8, 10});
  player.wait_until("the sacking to be struck out",
                    [&] { return !player.find<wxCheckBox>("stands-command").GetValue(); });
  player.click_to_change("accept");
  CHECK(player.file().battle(first_battle).score->victor == glory::native);
  CHECK(has(mapped(player.file().journal({}, 100), &Event::what), What::overruled));
  CHECK(player.world().army({"column"}).commander.name == "Major Hale");
}

void attach_photographs(User& player) {
  for (const auto& [number, rgb] : {std::pair{1, 0xc02020U}, {2, 0x2020c0U}}) {
    const Path file = player.home() / fmt::format("IMG_{}.jpg", number);
    write_file(file, phone_jpeg(400, 300, rgb));
    player.drop(file);
    player.type("report-text", "The square broke at dusk.");
    player.type(fmt::format("caption-{}", number), fmt::format("View {}", number));
    player.click("accept");
    player.wait_until("the photograph", [&player, wanted = number] {
      return count_of(player.file().report(first_battle).photographs) == wanted;
    });
  }
}

TEST_CASE("an umpire makes a table his own, prints it, declares the result, writes it up, and undoes it all") {
  User player;
  start(player);
  const World before = player.world();
  stage_a_battle(player);
  make_it_his_own(player);
  print_it_with_profiles(player);
  declare_against_the_points(player);
  attach_photographs(player);

  player.click("back-to-map");
  player.pick_from_menu('p', 'c');
  player.choose("chronicle-form", "Web page");
  player.click_and_save("accept");
  const std::string chronicle = read_file(file_ending(player, ".html"));
  for (const char* part :
       {"The Last Well", "Water the horses.", "Well", "Reserve", "Decisive victory for the Hill Clans", "umpire",
        "The square broke at dusk.", "View 1", "View 2"}) {
    CAPTURE(part);
    CHECK(chronicle.find(part) != std::string::npos);
  }
  CHECK(chronicle.find("data:image/jpeg") != chronicle.rfind("data:image/jpeg"));

  // The staging, the set-up, four edits to the well, the scenario, the arrival, the profiles, the result and two
  // reports.
  for (int step = 0; step < 12; ++step) {
    const int revision = player.file().revision();
    player.click("undo");
    player.wait_until("an undo", [&] { return player.file().revision() != revision; });
  }
  CHECK((player.world() == before));
  CHECK(player.file().reported_battles().empty());
}

TEST_CASE("a piece is turned and resized by its handles, and one that is dragged off the table stays") {
  User player;
  start(player);
  stage_a_battle(player);
  add_to_the_table(player, "Hill", {36, 24}, "Beacon");
  const auto outline = [&] { return thing_on(field_of(player), "Beacon").points; };
  const Points was = outline();
  const Point corner = was[was.size() / 2];
  player.drag("table", on_screen(player, corner), on_screen(player, corner + corner - Point{36, 24}));
  player.wait_until("it to grow", [&] { return area(outline()) == Approx(4 * area(was)).epsilon(0.1); });
  const Points grown = outline();
  const Point arm = (grown.front() - Point{36, 24}) +
                    (unit(grown.front() - Point{36, 24}) * player.find<desktop::TableView>("table").handle_clearance());
  player.drag("table", on_screen(player, Point{36, 24} + arm), on_screen(player, Point{36, 24} - arm));
  player.wait_until("it to turn", [&] { return distance(outline().front(), Point{72, 48} - grown.front()) < 1; });
  player.drag("table", on_screen(player, {36, 24}), on_screen(player, {-2, 24}));
  player.wait_to_read("notice", "off the table");
  player.press(WXK_DELETE);
  player.wait_until("it to go",
                    [&] { return find_by(field_of(player).features, &Feature::name, "Beacon") == nullptr; });
}

TEST_CASE("house rules are found, changed and reset in words, and collections are typed in") {
  User player;
  start(player);
  const auto pace = [&] { return player.world().campaign_rules().march.km_a_day.at(UnitType::infantry); };
  const double usual = pace();
  const std::string rule = "campaign.march.km_a_day.infantry";
  for (const bool reset : {false, true}) {
    open_from_the_menu(player, 'h');
    player.type("find-rule", "day's march infantry\n");
    reset ? player.click("reset-" + rule) : player.type("rule-" + rule, "33");
    player.click_to_change("accept");
    CHECK(pace() == (reset ? usual : 33));
  }
  open_from_the_menu(player, 'c');
  player.type("owned-crown-infantry", "40");
  player.type("unit-crown-infantry", "10");
  player.click_to_change("accept");
  CHECK((player.world().side({"crown"}).collection == Collection{{UnitType::infantry, 40, 10}}));
}

}  // namespace vedette::test::umpire_window
