// The result form, in a window of the size of a small laptop's screen.
#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"

namespace vedette::test {
namespace {

// Three armies a side, of four units each, meet in an open field.
World six_armies() {
  std::string theatre = R"(name: Six Armies
sides: [{id: crown, name: The Crown, role: colonial}, {id: clans, name: Hill Clans, role: native}]
regions:
  - {id: port, at: [33.0, 18.0], hills: flat, woods: open, home: crown}
  - {id: vale, at: [33.1, 18.0], hills: flat, woods: open, home: clans}
  - {id: head, at: [33.3, 18.0], hills: flat, woods: open, home: clans}
borders: [[port, vale], [vale, head]]
armies:
)";
  for (int army = 0; army < 6; ++army) {
    theatre += fmt::format("  - {{id: army-{0}, name: Army {0}, commander: Leader {0}, {1}, units: [", army,
                           army < 3 ? "side: crown, region: port, orders: {march: vale}" : "side: clans, region: vale");
    for (int unit = 0; unit < 4; ++unit) theatre += fmt::format("{{id: u{}{}, figures: 10}}, ", army, unit);
    theatre += "]}\n";
  }
  return Play(theatre).end_turn().world;
}

void open_the_form(User& player, World world) {
  world.settings.fog = false;
  player.desk().start(Theatre(world));
  player.window().Maximize(false);
  player.window().SetSize(1366, 740);
  player.desk().view_battle(first_battle);
  player.click_to_change("set-up");
  player.click("go-to-result");
}

void check_that_it_fits(User& player, const std::string& button) {
  const wxSize wanted = player.find("tally").GetSizer()->GetMinSize();
  const wxSize given = player.find("tally").GetClientSize();
  CAPTURE(wanted.x, wanted.y, given.x, given.y);
  player.wait_until("the whole form", [&] {
    const wxWindow& form = player.find("tally");
    const wxSize needed = form.GetSizer()->GetMinSize();
    return needed.x <= form.GetClientSize().x && needed.y <= form.GetClientSize().y;
  });
  for (const std::string& name : {std::string("verdict"), std::string("score"), button})
    CHECK(player.window().GetScreenRect().Contains(player.find(name).GetScreenRect()));
  CHECK(player.find("score").GetSize().y > 300);
}

}  // namespace

TEST_CASE("the result form of six armies fits a small screen, as does its amendment, and takes every leader's fate") {
  User player;
  open_the_form(player, six_armies());
  player.click_to_change("holds-colonial");
  player.type("lost-u53", "7");
  player.choose("fate-native-2", "Killed");
  player.wait_to_read("score", "What it will do");
  check_that_it_fits(player, "record");
  player.click_to_change("record");
  const Battle fought = player.file().battle(first_battle);
  CHECK(fought.result->leaders ==
        std::map<std::string, Fate>{{fought.field->forces.second.leaders().at(2), Fate::killed}});

  player.click("begin-amending");
  player.type("lost-u53", "2");
  player.wait_to_read("score", "What the amendment changes");
  check_that_it_fits(player, "amend");
}

TEST_CASE("a long name is shortened to fit its tick or its button, and is whole in the tooltip") {
  const std::string name = "Wolfram the Unwavering, Margrave of Mittenwald & Warden of the Marches";
  Play play(load_theatre("fantasy", 1));
  for (Side& side : play.world.sides) side.name = name + ", " + side.id.text;
  for (auto& [id, army] : play.world.armies) army.commander.name = name + ", " + id.text;
  while (play.world.battles.empty()) play.end_turn();
  for (Side& side : play.world.sides) side.automatic = false;
  User player;
  open_the_form(player, play.world);
  for (const char* each : {"holds-colonial", "holds-native", "general-colonial", "general-native"}) {
    const wxWindow& control = player.find(each);
    CHECK(control.GetBestSize().x <= control.GetSize().x);
    CHECK(control.GetToolTipText().Contains(name));
  }
}

TEST_CASE("an unseen contingent is kept off the form and out of its preview until the turns played bring it on") {
  Play play(six_armies());
  play.set_up();
  Contingent& late = play.world.battles.at(first_battle).field->forces[glory::native].contingents.back();
  late.days_late = 1;
  late.arrives = 10;
  late.seen = false;
  const std::string row = "lost-" + late.units.front();
  play.world.side({"clans"}).automatic = true;
  User player;
  player.desk().start(Theatre(play.world));
  player.desk().view_battle(first_battle);
  player.click("go-to-result");
  player.click_to_change("holds-colonial");
  player.wait_to_read("score", "falls back");
  CHECK_FALSE(player.sees(row));
  CHECK_THAT(player.reads("score"), !Catch::Contains(late.name));

  player.type("turns", "10");
  player.find(row);
  player.wait_to_read("score", late.name);
  CHECK(player.file().battle(first_battle).game.tally.turns == 10);
}

TEST_CASE("the form keeps a result that contradicts itself but will not record it, and asks about an odd one") {
  User player;
  open_the_form(player, attack_on_long_vale().world);
  const auto state = [&] { return player.file().battle(first_battle).state; };
  player.click_to_change("holds-native");
  player.type("lost-spears", "120");
  player.wait_until("the refusal", [&] { return !player.find("record").IsEnabled(); });
  CHECK_THAT(desktop::utf8(player.find("reason").GetLabel()), Catch::Contains("cannot hold the field"));
  CHECK(player.find<wxSpinCtrl>("lost-spears").GetValue() == 120);

  player.click_to_change("holds-none");
  player.wait_to_read("score", "Is this right?");
  player.in_dialog([&] { player.click("record"); }, [&] { player.click("back-to-form"); });
  CHECK(state() == BattleState::ready);
  player.in_dialog([&] { player.click("record"); }, [&] { player.click("accept"); });
  player.wait_until("the result", [&] { return state() == BattleState::done; });
}

}  // namespace vedette::test
