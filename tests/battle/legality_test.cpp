// Whole set-ups over many seeds, judged by the checker. VEDETTE_SEEDS sets how many of each kind.
#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "tests/battle/checker/checker.hpp"
#include "tests/battle/encounters.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test {
namespace {

constexpr std::array table_sizes{"2x2ft", "3x2ft",     "4x2ft", "3x3ft", "5x3ft", "4x4ft", "44x60in", "6x2ft",
                                 "6x4ft", "180x120cm", "6x5ft", "8x4ft", "6x6ft", "8x6ft", "12x6ft"};

Encounter on_some_table(Encounter encounter) {
  encounter.table = parse_table_size(table_sizes.at(encounter.seed % table_sizes.size()));
  return encounter;
}

// Whatever the automatic player did must also pass as a person's answer, and give the same table again.
void require_sound(const Encounter& encounter, std::vector<GivenRoll> given = {}) {
  INFO(encounter.method << ", seed " << encounter.seed << ", " << encounter.table.text());
  const SetupRun run = set_up(encounter, std::move(given));
  CHECK_THAT(joined(breaches_in(encounter, run), "; "), Catch::Equals(""));
  Script script = run.script;
  script.people = {"colonial", "native"};
  CHECK(*run_setup(encounter, battle_rules(), script).field == *run.field);
}

// Any choice, or the suggested shape dragged or bent to some other place that the prompt accepts.
Answer at_whim(const Prompt& prompt, Chance& whim) {
  if (const auto* choice = std::get_if<Choice>(&prompt.wants)) return {.choice = whim.one_of(choice->options).id};
  const auto* placement = std::get_if<Placement>(&prompt.wants);
  for (int tries = 0; placement != nullptr && tries < 6; ++tries) {
    Points points = prompt.suggestion.points;
    const Point pull = whim.within({{-10, -10}, {10, 10}});
    const double share = whim.fraction();
    points = placement->form == Placement::Form::line
                 ? bent(points, share * line_length(points), pull, 12)
                 : moved(turned(points, bounds(points).centre(), share * pi), pull);
    Answer dragged{.points = rounded(placement->snap ? placement->snap(points) : points)};
    if (!prompt.fault_in(dragged)) return dragged;
  }
  return prompt.suggestion;
}

// What the checker says of a sound table once `spoil` has been at it.
std::string breaches_after(const Encounter& encounter, const std::vector<GivenRoll>& given,
                           const std::function<void(Battlefield&)>& spoil) {
  SetupRun run = set_up(encounter, given);
  REQUIRE(breaches_in(encounter, run).empty());
  Battlefield field = *run.field;
  spoil(field);
  run.field = std::make_shared<const Battlefield>(field);
  return joined(breaches_in(encounter, run), "; ");
}

}  // namespace

TEST_CASE("one-off tables of every size are legal and playable", "[seeds]") {
  const std::string method = GENERATE("mwan", "glory");
  for (int seed = 1; seed <= seeds_to_try(45); ++seed) require_sound(on_some_table(any_one_off(method, seed)));
}

TEST_CASE("campaign tables of every size are legal and playable", "[seeds]") {
  const std::string method = GENERATE("mwan", "glory");
  for (int seed = 1; seed <= seeds_to_try(45); ++seed) require_sound(on_some_table(anywhere_on_a_map(method, seed)));
}

TEST_CASE("a hilltop that is barely more in one zone than another counts against that zone's limit") {
  require_sound(on_some_table(anywhere_on_a_map("mwan", 4853)));
}

TEST_CASE("a tributary on a narrow table does not cross itself") {
  require_sound(on_some_table(anywhere_on_a_map("mwan", 9907)));
}

TEST_CASE("tables with MWAN's rare river and branch are legal and playable", "[seeds]") {
  for (int seed = 1; seed <= seeds_to_try(150) / 5; ++seed) {
    std::vector<GivenRoll> rivers{{"general-terrain", {1, 1}}};
    if (seed % 2 == 1) rivers.push_back({"general-terrain", {6, 6}});
    require_sound(on_some_table(any_one_off("mwan", seed)), rivers);
  }
}

TEST_CASE("the longest and narrowest tables allowed are legal and playable") {
  Encounter encounter = anywhere_on_a_map(GENERATE("mwan", "glory"), 3);
  encounter.table = parse_table_size(GENERATE("2x30ft", "30x2ft"));
  require_sound(encounter);
}

TEST_CASE("on a 6x4 table under 2% of pieces are discarded for want of room", "[discards]") {
  const std::string method = GENERATE("mwan", "glory");
  const bool on_a_map = GENERATE(false, true);
  long placed = 0;
  long no_room = 0;
  long over_the_limit = 0;
  for (int seed = 1; seed <= seeds_to_try(40); ++seed) {
    const SetupRun run = set_up(on_a_map ? anywhere_on_a_map(method, seed) : any_one_off(method, seed));
    placed += count_of(run.field->all(&Feature::is_piece));
    for (const Discard& piece : run.field->discarded)
      ++(piece.reason.words.starts_with("no room") ? no_room : over_the_limit);
  }
  CAPTURE(method, on_a_map, placed, no_room, over_the_limit);
  CHECK(100 * no_room < 2 * (placed + no_room));
}

TEST_CASE("two people who take every suggestion get the automatic player's table") {
  const std::string method = GENERATE("mwan", "glory");
  const bool on_a_map = GENERATE(false, true);
  for (int seed = 1; seed <= 2 + (seeds_to_try(0) / 100); ++seed) {
    CAPTURE(method, on_a_map, seed);
    const Encounter encounter = on_a_map ? anywhere_on_a_map(method, seed) : any_one_off(method, seed);
    const SetupRun run = played_until(encounter, "");
    CHECK(run.field->finished);
    CHECK(*run.field == *set_up(encounter).field);
  }
}

TEST_CASE("people who choose and place at whim still get a legal, playable table", "[seeds]") {
  const std::string method = GENERATE("mwan", "glory");
  for (int seed = 1; seed <= 4 + (seeds_to_try(0) / 50); ++seed) {
    CAPTURE(method, seed);
    const Encounter encounter = seed % 3 == 0 ? anywhere_on_a_map(method, seed) : any_one_off(method, seed);
    Chance whim(seed);
    Script script{.people = {"colonial", "native"}};
    if (method == "mwan" && seed % 3 == 1) script.given = {{"general-terrain", {1, 1}}};
    SetupRun run = run_setup(encounter, battle_rules(), script);
    while (run.prompt) run = answered(encounter, run, at_whim(*run.prompt, whim));
    CHECK_THAT(joined(breaches_in(encounter, run), "; "), Catch::Equals(""));
  }
}

TEST_CASE("finishing for the players keeps what they have placed") {
  const Encounter encounter = plain_encounter("mwan");
  SetupRun run = played_until(encounter, "place-hill-in-zone-1", {{"general-terrain", {4, 4}}});
  const Points hill = rectangle({12, 36}, 6, 5, 0);
  run = answered(encounter, run, {.points = hill});
  const SetupRun finished = run_setup(encounter, battle_rules(), run.script, true);
  CHECK(finished.field->finished);
  CHECK(answers_to(finished.script, "place-hill-in-zone-1").at(0).points == hill);
}

TEST_CASE("the checker notices a spoilt table") {
  using Catch::Contains;
  const Encounter plain = plain_encounter("mwan");
  const std::vector<GivenRoll> river_across =
      std::vector<GivenRoll>{{"general-terrain", {1, 1}}, {"general-terrain", {3, 3}}} + faces_for("river-entry", {1}) +
      faces_for("river-exit", {6});
  const auto first = [](Battlefield& field, Kind kind) { return find_by(field.features, &Feature::kind, kind); };

  CHECK_THAT(
      breaches_after(plain, river_across,
                     [](Battlefield& field) { std::erase_if(field.features, std::mem_fn(&Feature::is_crossing)); }),
      Contains("cannot reach each other") && Contains("with no bridge"));
  CHECK_THAT(
      breaches_after(plain, river_across,
                     [&](Battlefield& field) { first(field, Kind::wood)->points = first(field, Kind::hill)->points; }),
      Contains("lies on"));
  CHECK_THAT(breaches_after(plain, river_across,
                            [&](Battlefield& field) { first(field, Kind::hill)->points = rectangle({4, 4}, 6, 6, 0); }),
             Contains("within 2\" of the edge"));
  CHECK_THAT(breaches_after(plain, river_across,
                            [](Battlefield& field) { field.stands[0].outline = rectangle({36, 24}, 4, 2, 0); }),
             Contains("outside its own half"));

  Encounter patrol = plain_encounter("glory");
  patrol.rulings = {{"colonial-mission", "patrol"}};
  CHECK_THAT(breaches_after(patrol, {},
                            [](Battlefield& field) {
                              for (Feature& each : field.features) each.tags.erase(Tag::patrol_route);
                            }),
             Contains("the patrol has 0 routes"));
}

}  // namespace vedette::test
