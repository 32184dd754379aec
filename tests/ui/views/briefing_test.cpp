#include "ui/words/briefing.hpp"

#include <catch2/catch.hpp>

#include "tests/support/play.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::test {
namespace {

Battlefield red_against_blue() {
  Battlefield field{.forces = {{.name = "Red"}, {.name = "Blue", .at_home = true}}};
  field.briefing = {.terrain = GeneralTerrain{Hills::low, Woods::light},
                    .rivers = 2,
                    .missions = {{Mission::patrol, Mission::harass}}};
  field.features = {{4, Kind::road, {{72, 30}, {0, 20}}, 1, {Tag::track, Tag::patrol_route}}};
  return field;
}

}  // namespace

TEST_CASE("a line of the briefing is put into words from its values") {
  const auto [line, words] = GENERATE(table<BriefingLine, std::string>(
      {{{.topic = Topic::scene, .names = {"Raid", "Smoke is rising."}}, "Raid. Smoke is rising."},
       {{.topic = Topic::ground, .numbers = {7, 0, 0}}, "The ground of battle 7"},
       {{.topic = Topic::ground, .numbers = {7, 2, 1}},
        "The ground of battle 7, with 2 burnt buildings and 1 broken bridge"},
       {{.topic = Topic::terrain, .numbers = {1}}, "Low hills, light woods, mountainous, with a branching river"},
       {{.topic = Topic::odds, .numbers = {120, 180.5}, .choice = "3:2"}, "3:2: Blue 180½ points to Red 120"},
       {{.topic = Topic::scale, .numbers = {4, 12, 48, 50, 200}},
        "1 figure stands for about 4: Red 12 for 48, Blue 50 for 200"},
       {{.topic = Topic::start, .side = BattleSide::first, .numbers = {12}},
        "On or beside track 4, within 12″ of the left edge"},
       {{.topic = Topic::start, .side = BattleSide::second, .names = {"farm 2"}}, "At farm 2"},
       {{.topic = Topic::surprise, .side = BattleSide::first, .numbers = {1}}, "Red, with one free move before turn 1"},
       {{.topic = Topic::start, .side = BattleSide::second}, "Enters by the top edge"},
       {{.topic = Topic::pieces, .numbers = {2, 1}, .names = {"wood", "road"}}, "2 × wood and road"},
       {{.topic = Topic::segments, .numbers = {2, 0, 1, 3, 1, 1}}, "2 0 1 / 3 1 1"},
       {{.topic = Topic::surprise}, "Neither side"},
       {{.topic = Topic::weather, .choice = "rain", .free_text = "Drizzle"}, "Drizzle"}}));
  CHECK(value_text(red_against_blue(), line) == words);
}

TEST_CASE("a line's source is put into words from its values") {
  const auto [source, words] = GENERATE(table<LineSource, std::string>(
      {{{.basis = Basis::chart, .thrown = {"2d6", {3, 4}, Source::typed}}, "MWAN's chart, 2d6: 3+4, real dice"},
       {{.basis = Basis::rolled}, "rolled, drawn from the results allowed"},
       {{Basis::scouting_points, {5, 4}}, "scouting points: Red 5, Blue 4 (at home)"},
       {{Basis::leadership, {6, 2, 5, 1}, {"Hale", "{0}"}}, "leadership and a d6: Hale 6+2, {0} 5+1"},
       {{Basis::cap_exceeded, {50}}, "a cap of 50 figures a side, but every unit keeps one"}}));
  CHECK(source_text(red_against_blue(), source) == words);
}

TEST_CASE("every kind of source has words") {
  for (const std::string& basis : all_words<Basis>()) {
    const LineSource source{*find_word<Basis>(basis), {1, 2, 3, 4}, {"a", "b"}};
    CHECK_FALSE(source_text(red_against_blue(), source).empty());
  }
}

TEST_CASE("a sheet in centimetres has no length in inches") {
  const std::string method = GENERATE("mwan", "glory", "hott", "chaos", "fantasygrid");
  for (Seed seed = 1; seed <= 6; ++seed) {
    Play play(one_off(method, seed));
    play.set_up();
    for (int turn = 0; turn < 4; ++turn) play.submit(NextGameTurn{first_battle, true});
    const auto [beside, below] = sheet_reports(measured_in(Measure::centimetres, play.battle()), rules()->battle);
    Report report = beside + below;
    // The answers' own notes are kept as they were written.
    std::erase_if(report, [](const Section& section) { return section.title == "Rolls"; });
    CHECK_THAT(plain_text({}, report), !Catch::Contains("\"") && !Catch::Contains("″"));
  }
}

}  // namespace vedette::test
