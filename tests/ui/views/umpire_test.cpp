#include <catch2/catch.hpp>

#include "base/text/decode.hpp"
#include "battle/play/methods.hpp"
#include "tests/support/random_play.hpp"
#include "tests/support/random_umpire.hpp"
#include "ui/papers/battle_pack.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/reports/house_rules.hpp"
#include "ui/reports/umpire_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::test::umpire_views {

void read_everything(const Play& play, bool with_pictures) {
  const View view = view_of(play.world);
  for (const auto& [id, battle] : play.world.battles) {
    scenario_as_it_reads(view, battle, {});
    broken_rules_section(battle, view.rules->battle);
    for (const Viewer viewer : {Viewer::colonial, Viewer::native, Viewer::umpire})
      sheet_reports(as_seen_by(play.world, battle, viewer), view.rules->battle);
    if (with_pictures && battle.state == BattleState::ready) as_pdf(battle_pack(view, battle, {}));
  }
}

TEST_CASE("whatever the umpire does, the war adds up, can be read, and can go on") {
  for (int seed = 1; seed <= seeds_to_try(10); ++seed) {
    const std::string& method = methods().at(seed / 2 % methods().size()).id;
    Play play(seed % 2 == 0 ? one_off(method, seed) : world_from(three_kingdoms, seed));
    if (seed % 2 == 0) play.set_up();
    Chance chance(seed);
    for (int step = 0; step < 60 && !(play.world.settings.one_off && play.world.battles.empty()); ++step) {
      const Command command = chance.happens(0.6) ? random_umpires_command(play, chance) : random_command(play, chance);
      CAPTURE(seed, step, command.index());
      if (!play.refusal_of(command).empty()) continue;
      play.submit(command);
      REQUIRE(flaw_in(play.world) == "");  // NOLINT(readability-container-size-empty): a failure shows the flaw
      REQUIRE_NOTHROW(read_everything(play, step % 30 == 29));
    }
    CAPTURE(seed);
    while (!play.world.battles.empty()) REQUIRE_NOTHROW(play.submit(ResolveByDice{play.world.battles.begin()->first}));
    for (const Event& event : play.journal) REQUIRE_FALSE(event_text(event).empty());
  }
}

TEST_CASE("a unit that the umpire has put down is printed, whatever the method") {
  for (const char* method : {"mwan", "glory", "hott", "chaos"}) {
    CAPTURE(method);
    Play play(one_off(method));
    const std::string unit = play.set_up().forces.first.units.at(0).id;
    play.submit(as_command(first_battle, {MoveOnTable{unit, {12, 5}}}));
    CHECK(find_by(play.battle().field->stands, &Stand::unit, unit) != nullptr);
    CHECK(battle_pack(view_of(play.world), play.battle(), {}).pages.size() >= 4);
  }
}

int leaves_of(const Yaml& part) { return part.is_map() ? sum_of(part.entries(), leaves_of) : 1; }

TEST_CASE("every rule has a name, a sentence and a default, and every number a unit") {
  const auto all = house_rules_in(*rules());
  std::set<std::string> files;
  std::set<std::string> names;
  for (const HouseRule& rule : all) {
    CAPTURE(rule.id());
    files.insert(rule.file);
    CHECK(names.insert(rule.file + rule.name).second);
    CHECK(rule.says.ends_with('.'));
    CHECK_FALSE(has(rule.name + rule.says, '{'));
    CHECK_FALSE(rule.is_changed());
    if (parse_number(rule.usual)) CHECK_FALSE(rule.unit.empty());
  }
  const Yaml book = rules()->as_yaml();
  for (const Yaml& file : book.entries()) {
    CAPTURE(file.key());
    // Landscapes are pictures and names, and are edited as files.
    if (file.key() != "landscapes") CHECK(std::ranges::count(all, file.key(), &HouseRule::file) == leaves_of(file));
  }
}

TEST_CASE("a house rule is changed and reset by its name, and goes on the record in words") {
  Play play(two_valleys);
  play.end_turn();
  const auto rule = [&] { return house_rule_named(house_rules_in(*play.world.rules), "Day's march: infantry"); };
  play.submit(setting(rule(), "33"));
  CHECK(rule().value == "33");
  CHECK_THAT(event_text(play.journal.back()), Catch::Contains("\"Day's march: infantry\" to 33 km a day"));
  play.submit(setting(rule(), rule().usual));
  CHECK_FALSE(rule().is_changed());
}

}  // namespace vedette::test::umpire_views
