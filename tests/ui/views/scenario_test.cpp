#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "tests/support/play.hpp"
#include "ui/draw/output.hpp"
#include "ui/draw/sketches.hpp"
#include "ui/draw/table/scenery.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/words/troops.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

std::string scenario_told(const Play& play, const std::vector<Event>& history) {
  const Battle& battle = play.battle();
  return plain_text(
      {},
      scenario_of(*battle.field, play.world.rules->battle, backdrop_of(view_of(play.world), battle, history)).whole());
}

// A battle at Amity between the same two sides, some days before this one.
std::vector<Event> earlier_battle(const Play& play, int id, const char* victor, const char* level) {
  const Date date = play.battle().date - std::chrono::days(20 - id);
  const World& world = play.world;
  const Event at{.date = date, .region = {"port"}, .battle = static_cast<BattleId>(id)};
  std::vector events{at, at};
  events[0].what = What::contact;
  events[0].facts = {{"attacker", world.side({"clans"})}, {"defender", world.side({"crown"})}};
  events[1].what = What::result;
  events[1].facts = {{"ending", What::victory, {{"level", level}, {"side", world.side({victor})}}}};
  return events;
}

}  // namespace

TEST_CASE("a scenario tells of the march, the tasks and the stakes, and of no dice") {
  Play play = attack_on_long_vale();
  play.set_up();
  const std::string text = scenario_told(play, play.journal);
  CHECK_THAT(text, Contains("had not met in the field") && Contains("River Column, under Major Hale") &&
                       !Contains("raided") && Contains("from Port Amity"));
  CHECK_THAT(text, Contains("The tasks") && Contains("Game length") && Contains("How the battle is won"));
  CHECK_THAT(text, Contains("At stake") && Contains("lies open to"));
  CHECK_THAT(text, !Contains("d10") && !Contains("column F") && !Contains("zone"));
}

TEST_CASE("the story has the last battle between the two sides, and none that came after") {
  Play play = attack_on_long_vale();
  play.set_up();
  Battle battle = play.battle();
  battle.id = static_cast<BattleId>(4);
  std::vector<Event> history;
  for (const auto& [id, victor, level] : {std::tuple{1, "crown", "Tactical"},
                                          {2, "crown", "Tactical"},
                                          {3, "clans", "Decisive"},
                                          {5, "crown", "Strategic"}})
    std::ranges::copy(earlier_battle(play, id, victor, level), std::back_inserter(history));
  const std::string story = backdrop_of(view_of(play.world), battle, history).story;
  CHECK_THAT(story, Contains("At Port Amity on " + long_date(battle.date - std::chrono::days(17))) &&
                        Contains("soundly beat the Crown"));
  CHECK_THAT(story, Contains("after two defeats in a row") && !Contains("routed"));

  play.world.settings.calendar = {std::vector<std::string>(12, "Thaw"), "AE"};
  CHECK_THAT(backdrop_of(view_of(play.world), battle, history).story,
             Contains("Thaw 1884 AE") && !Contains("February"));
}

TEST_CASE("a scenario of a single battle sets the scene in its landscape") {
  World world = one_off("glory");
  world.open_battle(first_battle).encounter.landscape = "veld";
  Play play(world);
  const Battlefield& field = play.set_up();
  CHECK_THAT(scenario_told(play, {}), Contains("kopjes") && !Contains("At stake"));
  CHECK(field.landscape == "veld");
  CHECK(piece_text({.kind = Kind::hill, .tags = {Tag::steep}, .local = "kopje"}) == "kopje (steep hill)");
}

TEST_CASE("every plant, sign and piece that a landscape names can be drawn") {
  Battlefield field;
  Chance chance(1);
  Pixels({40, 40}, 1).draw([&](Canvas& canvas) {
    for (const Landscape& landscape : shipped_landscapes()->all) {
      INFO(landscape.id);
      field.landscape = landscape.id;
      for (const BattleSide side : both_sides) CHECK_NOTHROW(draw_sign(canvas, landscape.foot[side], {}, 5, {}, {}));
      auto plants = landscape.plants;
      for (const auto& [key, style] : landscape.pieces) {
        plants.insert(plants.end(), style.plants.begin(), style.plants.end());
        const auto kind = find_word<Kind>(key.substr(key.rfind('-') + 1));
        if (kind && !Feature{.kind = *kind}.is_way())
          CHECK_NOTHROW(
              draw_feature(canvas, field, {.kind = *kind, .points = rectangle({9, 9}, 4, 3, 0), .like = key}));
      }
      for (const std::string& plant : plants) CHECK_NOTHROW(draw_plant(canvas, plant, {}, 1, {}, chance));
      CHECK((landscape.in_snow.empty() || shipped_landscapes()->named(landscape.in_snow).column == landscape.column));
    }
  });
}

}  // namespace vedette::test
