// Realm of Chaos by example, with given dice. The table is 6x4 feet unless it says: segments 1 2 3 above 4 5 6.
#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "tests/battle/checker/checker.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;
using ChitsWanted = std::map<int, std::vector<int>>;  // the d100s of each segment
constexpr int river_chit = 85;

Encounter chaos_on(const std::string& table, Seed seed = 1) {
  Encounter encounter = plain_encounter("chaos", seed);
  encounter.table = parse_table_size(table);
  return encounter;
}

Answer diagram(const std::string& who, std::vector<int> bids) {
  return {.question = {"bids", who, "", true}, .source = Source::player, .numbers = std::move(bids)};
}

// Both players bid for exactly these chits.
Script bidding_for(const Encounter& encounter, const ChitsWanted& chits, std::vector<GivenRoll> given = {}) {
  std::vector<int> bids(Table::divided(encounter.table, 24).zones());
  for (const auto& [segment, rolls] : chits) {
    bids.at(segment - 1) = count_of(rolls);
    given = given + faces_for("terrain", rolls);
  }
  return {.given = given + faces_for("adjustment", std::vector<int>(bids.size(), 3)),
          .answers = {diagram("colonial", bids), diagram("native", {bids.rbegin(), bids.rend()})}};
}

Battlefield laid_with(const ChitsWanted& chits, std::vector<GivenRoll> given = {},
                      const Encounter& encounter = chaos_on("6x4ft")) {
  const SetupRun run = run_setup(encounter, battle_rules(), bidding_for(encounter, chits, std::move(given)));
  CHECK_THAT(joined(breaches_in(encounter, run), "; "), Catch::Equals(""));
  return *run.field;
}

SetupRun asked_with(const ChitsWanted& chits, const std::string& key, std::vector<GivenRoll> given = {}) {
  const Encounter encounter = chaos_on("6x4ft");
  Script script = bidding_for(encounter, chits, std::move(given));
  script.people = {"colonial", "native"};
  SetupRun run = continued_until(encounter, run_setup(encounter, battle_rules(), script), key);
  REQUIRE(run.prompt);
  return run;
}

std::string pieces_by_segment(const Battlefield& field) {
  return field.table.row_by_row(
      mapped(field.briefing.line(Topic::segments)->numbers, [](double count) { return static_cast<int>(count); }));
}

std::vector<const Feature*> parts_of(const Battlefield& field, int id) {
  return field.all([id](const Feature& each) { return each.parent == id; });
}

Encounter with_scenery(const std::string& pieces) {
  Encounter encounter = chaos_on("6x4ft");
  encounter.scenery = read_scenery(Yaml::parse("pieces: [" + pieces + "]", "club.yaml"));
  return encounter;
}

// From `start`, some straights and arcs: each a length, and the degrees that it turns to the left.
Points traced(Point start, double degrees, const std::vector<Point>& stretches) {
  Points line{start};
  for (const auto [inches, turn] : stretches) {
    for (int step = 0; step < 20; ++step) {
      line.push_back(line.back() + heading((degrees + (turn / 40)) * pi / 180) * (inches / 20));
      degrees += turn / 20;
    }
  }
  return line;
}

}  // namespace

TEST_CASE("a segment gets the average bid, less a half on 1-2 and plus a half on 5-6, rounded down") {
  // By the sum of the two bids.
  constexpr std::array<std::array<int, 9>, 3> counts{
      {{0, 0, 0, 1, 1, 2, 2, 3, 3}, {0, 0, 1, 1, 2, 2, 3, 3, 4}, {0, 1, 1, 2, 2, 3, 3, 4, 4}}};
  for (int face = 1; face <= 6; ++face) {
    for (int one = 0; one <= 4; ++one) {
      for (int other = 0; other <= 4; ++other) {
        CAPTURE(face, one, other);
        const Script script{.real_dice = true,
                            .given = faces_for("adjustment", {face}),
                            .answers = {diagram("colonial", {one}), diagram("native", {other})}};
        CHECK(pieces_by_segment(*run_setup(chaos_on("2x2ft"), battle_rules(), script).field) ==
              std::to_string(counts.at((face - 1) / 2).at(one + other)));
      }
    }
  }
}

TEST_CASE("the far player's diagram is turned round, not mirrored") {
  const Script script{.given = faces_for("adjustment", {3, 3, 3, 3, 3, 3}),
                      .answers = {diagram("colonial", {2, 0, 0, 0, 0, 0}), diagram("native", {4, 2, 0, 0, 0, 4})}};
  CHECK(pieces_by_segment(*run_setup(chaos_on("6x4ft"), battle_rules(), script).field) == "3 0 0 / 0 1 2");
}

TEST_CASE("bids are secret, and one outside 0 to 4 is refused") {
  SetupRun run = played_until(chaos_on("6x4ft"), "bids");
  CHECK(run.prompt->question.secret);
  for (const int bid : {-1, 5})
    CHECK_THROWS_WITH(run.script.answer(*run.prompt, {.numbers = {0, 4, bid, 1, 2, 3}}),
                      Contains("from 0 to 4") && Contains("Segment 3"));
  run = answered(chaos_on("6x4ft"), run, {.numbers = {0, 4, 4, 1, 2, 3}});
  CHECK(run.field->log.empty());
  CHECK(std::get<Sharing>(run.prompt->wants).items.front() == "Segment 6 (far left)");

  Encounter agreed = chaos_on("6x4ft");
  CHECK_THROWS_WITH(agree_option(agreed, "bids", "5"), Contains("from 0 to 4"));
}

TEST_CASE("each face of the d100 gives its printed piece") {
  const std::map<int, Kind> up_to{
      {22, Kind::hill},    {25, Kind::ditch}, {37, Kind::hedge},      {44, Kind::wall},
      {64, Kind::wood},    {67, Kind::rough}, {70, Kind::ruins},      {74, Kind::garden},
      {77, Kind::village}, {79, Kind::farm},  {81, Kind::inn},        {84, Kind::pond},
      {89, Kind::river},   {93, Kind::swamp}, {96, Kind::earthworks}, {100, Kind::graveyard}};
  for (int roll = 1; roll <= 100; ++roll) {
    CAPTURE(roll);
    const Battlefield field = laid_with({{1, {roll}}}, faces_for("river-width", {6}), chaos_on("2x2ft", roll));
    const Feature& piece = field.features.at(0);
    CHECK(piece.rolled == roll);
    CHECK((piece.kind == Kind::field ? Kind::earthworks : piece.kind) == up_to.lower_bound(roll)->second);
  }
}

TEST_CASE("00 on percentile dice is 100") { CHECK(laid_with({{1, parse_faces("00")}}).features.at(0).rolled == 100); }

TEST_CASE("an inn has a stable, and a wall round its courtyard") {
  const Battlefield field = laid_with({{2, {80}}});
  CHECK(mapped(parts_of(field, 1), &Feature::description) == std::vector<std::string>{"building", "stable", "wall"});
  CHECK(area(parts_of(field, 1).front()->points) == Approx(20).margin(0.2));
}

TEST_CASE("the high roll places first, any chit but a river, and the turns carry on into the rivers") {
  const ChitsWanted chits{{1, {river_chit, 1}}, {5, {30, 50}}};
  const auto rolls = faces_for("first-placer", {4, 4, 2, 5});
  const SetupRun first = asked_with(chits, "chit", rolls);
  CHECK(first.prompt->question.who == "native");
  CHECK(choices_in(first) == std::vector<std::string>{"2", "3", "4"});
  CHECK(std::ranges::count(first.field->marks, Mark::Style::chit, &Mark::style) == 4);
  const SetupRun last = asked_with(chits, "lay-river", rolls);
  CHECK(mapped(answers_to(last.script, "place-piece"), [](const Answer& each) { return each.question.who; }) ==
        std::vector<std::string>{"native", "colonial", "native"});
  CHECK(last.prompt->question.who == "colonial");
}

TEST_CASE("a piece stays in its segment, off the others, and at its size") {
  SetupRun run = asked_with({{4, {1, 1}}}, "place-piece");
  const auto at = [&](Point place) {
    return moved(run.prompt->suggestion.points, place - centre_of(run.prompt->suggestion.points));
  };
  CHECK(objection_to(run, at({12, 12})).empty());
  CHECK_THAT(objection_to(run, at({23, 12})), Contains("Realm of Chaos: it must lie wholly in segment 4"));
  CHECK_THAT(objection_to(run, scaled(at({12, 12}), {12, 12}, 1.1)), Contains("keep its size"));
  run = answered(chaos_on("6x4ft"), run, {.points = at({7, 7})});
  CHECK_THAT(objection_to(run, at({8, 8})), Contains("may not lie on hill 1"));
}

TEST_CASE("a pond may be 3 to 6 inches across") {
  const SetupRun run = asked_with({{4, {82}}}, "place-piece");
  const auto across = [&](double inches) {
    const Points& pond = run.prompt->suggestion.points;
    return objection_to(run,
                        scaled(moved(pond, Point{12, 12} - centre_of(pond)), {12, 12}, inches / greatest_width(pond)));
  };
  CHECK(across(3).empty());
  CHECK(across(6).empty());
  CHECK_THAT(across(2.8), Contains("3\" to 6\" across"));
  CHECK_THAT(across(6.2), Contains("3\" to 6\" across"));
}

TEST_CASE("a river is half a d6 wide, and a stream at one inch") {
  for (int face = 1; face <= 6; ++face) {
    const Feature river = laid_with({{2, {river_chit}}}, faces_for("river-width", {face})).features.at(0);
    CHECK(river.width == std::array{1, 1, 2, 2, 3, 3}.at(face - 1));
    CHECK(river.kind == (face <= 2 ? Kind::stream : Kind::river));
  }
}

TEST_CASE("a player's river is refused with the rule that it breaks") {
  const SetupRun run = asked_with({{4, {river_chit}}}, "lay-river", faces_for("river-width", {3}));
  const auto said_of = [&](Points course) {
    course.back() = run.field->table.on_nearest_edge(course.back());
    return objection_to(run, course);
  };
  const auto arc = [](double radius, double degrees) { return Point{radius * std::abs(degrees) * pi / 180, degrees}; };
  CHECK(said_of(traced({12, 0}, 90, {{8, 0}, arc(3.1, 88), {9, 0}})).empty());
  CHECK_THAT(said_of(traced({12, 0}, 90, {{8, 0}, arc(2, 88), {10, 0}})), Contains("radius under 3"));
  CHECK_THAT(said_of(traced({20, 0}, 90, {{4, 0}, arc(6, 180), {4, 0}})), Contains("more than 90 degrees"));
  CHECK(said_of(traced({20, 0}, 90, {{4, 0}, arc(4, 88), {4, 0}, arc(4, 88), {4.3, 0}})).empty());
  CHECK_THAT(said_of({{12, 0}, {12, 48}}), Contains("segment 1 has no river chit"));
  CHECK_THAT(objection_to(run, {{12, 0}, {12, 20}}), Contains("until it reaches a table edge"));
}

TEST_CASE("a river runs on through adjoining segments with chits, and uses them up") {
  const Battlefield field = laid_with({{2, {river_chit}}, {5, {river_chit}}});
  REQUIRE(field.all(&Feature::is_watercourse).size() == 1);
  CHECK(bounds(field.features.at(0).points).height() == 48);
  CHECK(field.discarded.empty());
}

TEST_CASE("two chits in a segment make an island, between channels of three quarters the width") {
  const int face = GENERATE(1, 3, 5);
  const int segment = GENERATE(1, 2);
  const Battlefield field = laid_with({{segment, {85, 89}}}, faces_for("river-width", {face}));
  const double width = (face + 1) / 2.0;
  CHECK(mapped(parts_of(field, 1), &Feature::width) == std::vector{0.75 * width, 0.75 * width, width});
  CHECK(field.all(Kind::island).at(0)->rolled + field.feature(1)->rolled == 85 + 89);
}

TEST_CASE("a stranded chit may be a tributary, a separate river, or removed") {
  const Encounter encounter = chaos_on("6x4ft");
  const auto stranded = [&](int face) {
    SetupRun run =
        asked_with({{4, {river_chit}}, {5, {river_chit}}}, "river-chit", faces_for("river-width", {face, 5, 3}));
    run = continued_until(encounter, answered(encounter, run, {.choice = "1"}), "lay-river");
    Points course = traced({0, 19}, 0, {{13, 0}, {7, -85}, {14.75, 0}});
    course.back().y = 0;
    run = answered(encounter, run, {.points = course});
    return continued_until(encounter, run, "stranded");
  };
  const auto after = [&](int face, const std::string& fate) {
    const SetupRun run = continued_until(encounter, answered(encounter, stranded(face), {.choice = fate}), "");
    CHECK(breaches_in(encounter, run).empty());
    return *run.field;
  };
  const auto second_river = [](const Battlefield& field) { return *field.all(&Feature::is_watercourse).at(1); };
  CHECK(choices_in(stranded(6)) == std::vector<std::string>{"tributary", "river", "remove"});
  // The 5 that follows would be as wide as the river, so it is rolled again.
  CHECK(second_river(after(6, "tributary")).width == 2);
  CHECK(second_river(after(3, "tributary")).width == 1);
  CHECK(second_river(after(1, "tributary")).width == 0.5);
  CHECK(second_river(after(1, "river")).width == 3);
  CHECK(after(6, "remove").discarded.at(0).rolled == river_chit);
}

TEST_CASE("a landlocked chit is stranded, unless rivers may cross segments without chits") {
  const Encounter encounter = chaos_on("6x6ft");
  const Battlefield field = laid_with({{5, {river_chit}}}, {}, encounter);
  CHECK(field.features.empty());
  CHECK(field.discarded.at(0).reason == "stranded in segment 5");

  const BattleRules house = battle_rules_with("chaos: {rivers: {cross_segments_without_chits: true}}");
  const Feature river = run_setup(encounter, house, bidding_for(encounter, {{5, {river_chit}}})).field->features.at(0);
  CHECK(river.shape().meets(Shape::outline(Box{{24, 24}, {48, 48}}.corners())));
}

TEST_CASE("a river pushes a hill aside by the least distance") {
  const Encounter encounter = chaos_on("2x2ft");
  Script script = bidding_for(encounter, {{1, {1, river_chit}}}, faces_for("river-width", {3}));
  script.people = {"colonial", "native"};
  SetupRun run = continued_until(encounter, run_setup(encounter, battle_rules(), script), "place-piece");
  const Points hill =
      moved(run.prompt->suggestion.points, Point{12, 14} - bounds(run.prompt->suggestion.points).centre());
  run = continued_until(encounter, answered(encounter, run, {.points = hill}), "lay-river");
  run = continued_until(encounter, answered(encounter, run, {.points = {{0, 12}, {24, 12}}}), "");
  const Box now = bounds(run.field->feature(1)->points);
  CHECK(now.low.y == Approx(13.2).margin(0.2));
  CHECK(now.centre().x == Approx(12).margin(1.5));
}

TEST_CASE("a river has one crossing, a ford on 1-3, and each player gets another on 4 or more") {
  const ChitsWanted across{{2, {river_chit}}, {5, {river_chit}}};
  for (int face = 1; face <= 6; ++face) {
    const Battlefield field = laid_with(across, faces_for("river-width", {4}) + faces_for("crossing", {face, 1}) +
                                                    faces_for("further-crossing", {face, 1}));
    const auto spans = field.all(&Feature::is_crossing);
    CHECK(spans.at(0)->kind == (face <= 3 ? Kind::ford : Kind::bridge));
    CHECK(spans.size() == (face <= 3 ? 1 : 2));
  }
  const auto lucky = faces_for("river-width", {4}) + faces_for("further-crossing", {6, 6});
  CHECK(laid_with(across, lucky).all(&Feature::is_crossing).size() == 3);
  CHECK(laid_with({{1, {river_chit}}}, lucky).all(&Feature::is_crossing).size() == 2);

  const SetupRun run = asked_with(across, "place-further-crossing", lucky);
  const double other_half = run.prompt->question.who == "colonial" ? 40 : 8;
  CHECK_THAT(objection_to(run, {nearest_station(run.field->feature(1)->points, {36, other_half}).at}),
             Contains("your own half"));
}

TEST_CASE("on a campaign map the river stays the map's, and a chit gives only a stream") {
  Encounter encounter = chaos_on("6x4ft");
  encounter.site =
      Site{.hills = Hills::low, .woods = Woods::light, .courses = {{.name = "Nile", .from = 270, .to = 90}}};
  const Battlefield field = laid_with({{2, {river_chit}}}, {}, encounter);
  CHECK(field.all(Kind::river).at(0)->name == "Nile");
  CHECK(field.all(Kind::stream).at(0)->is(Tag::branch));
}

TEST_CASE("the automatic player bids more in hilly, wooded country than in the open desert") {
  const auto pieces_in = [](const Site& site) {
    int pieces = 0;
    for (Seed seed = 1; seed <= 10; ++seed) {
      Encounter encounter = chaos_on("6x4ft", seed);
      encounter.site = site;
      pieces += count_of(answers_to(set_up(encounter).script, "terrain"));
    }
    return pieces;
  };
  CHECK(pieces_in({.hills = Hills::high, .woods = Woods::heavy}) >
        2 * pieces_in({Hills::flat, Woods::open, Ground::desert}));
}

TEST_CASE("with three hills, two woods and no river, a table asks for no more") {
  const Encounter encounter = with_scenery("{kind: hill, size: 14x7, count: 3}, {kind: wood, size: 5x4, count: 2}");
  const Battlefield field =
      laid_with({{1, {1, 50}}, {2, {1, 50}}, {3, {1, 50}}, {4, {1, river_chit, 30, 80}}}, {}, encounter);
  CHECK(field.features.size() == 5);
  for (const Feature* hill : field.all(Kind::hill)) CHECK(greatest_width(hill->points) == Approx(14).margin(0.5));
  CHECK(mapped(field.discarded, &Discard::reason) == std::vector<Phrase>(5, "not enough in your scenery"));
}

TEST_CASE("a farmyard is put together from the club's buildings and walls, and its river is its own width") {
  const Encounter encounter = with_scenery(
      "{kind: building, size: 3x2, count: 2}, {kind: wall, length: 4, count: 12}, {kind: river, length: 6ft, width: "
      "2.5}, "
      "{kind: bridge, size: 4x2}");
  const Battlefield field = laid_with({{1, {78}}, {6, {river_chit}}}, faces_for("crossing", {1}), encounter);
  REQUIRE(field.all(Kind::building).size() == 2);
  CHECK(area(field.all(Kind::building).front()->points) == Approx(6).margin(0.1));
  CHECK(field.all(Kind::wall).at(0)->stock == 2);
  CHECK(field.all(Kind::river).at(0)->width == 2.5);
  CHECK(mapped(field.all(&Feature::is_crossing), &Feature::kind) == std::vector{Kind::bridge});
  CHECK(field.all([](const Feature& each) { return each.is(Tag::improvise); }).empty());
}

TEST_CASE("a piece with no room is discarded, with its roll") {
  const Battlefield field = laid_with({{1, {3, 4}}}, {}, with_scenery("{kind: hill, size: 21x20, count: 2}"));
  CHECK(field.features.size() == 1);
  CHECK(field.discarded.at(0).reason == "no room in segment 1");
  CHECK(field.discarded.at(0).rolled + field.features.at(0).rolled == 7);
}

TEST_CASE("the checker notices a spoilt Realm of Chaos table") {
  const Encounter encounter = chaos_on("6x4ft");
  const SetupRun sound = run_setup(encounter, battle_rules(), bidding_for(encounter, {{1, {1}}, {6, {river_chit}}}));
  const auto after = [&](const std::function<void(Battlefield&)>& spoil) {
    Battlefield field = *sound.field;
    spoil(field);
    return joined(breaches_in(encounter, {std::make_shared<const Battlefield>(field), sound.script}), "; ");
  };
  CHECK_THAT(after([](Battlefield& field) { field.feature(1)->points = rectangle({12, 36}, 7, 6, 0); }),
             Contains("not what a roll of 1 gives"));
  CHECK_THAT(after([](Battlefield& field) { field.feature(1)->points = rectangle({23, 36}, 6, 6, 0); }),
             Contains("spills out"));
  CHECK_THAT(after([](Battlefield& field) { field.feature(2)->points = {{60, 0}, {60, 12}, {72, 12}}; }),
             Contains("curves too tightly"));
  CHECK_THAT(after([](Battlefield& field) { field.feature(2)->points = {{60, 0}, {60, 48}}; }),
             Contains("leaves the segments"));
  CHECK_THAT(after([](Battlefield& field) { std::erase_if(field.features, std::mem_fn(&Feature::is_crossing)); }),
             Contains("has 0 crossings"));
  CHECK_THAT(after([](Battlefield& field) {
               field.features.erase(field.features.begin());
               field.discarded.push_back({.rolled = 1, .outline = rectangle({}, 6, 6, 0), .zone = 1});
             }),
             Contains("had a place"));
}

}  // namespace vedette::test
