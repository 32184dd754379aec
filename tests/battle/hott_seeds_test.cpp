// Whole HOTT set-ups over many seeds, judged by the checker and against the exact odds. VEDETTE_SEEDS sets how many.
#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "tests/battle/checker/checker.hpp"
#include "tests/battle/hott_games.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test {
namespace {

SetupRun sound_hott(const Encounter& encounter, const BattleRules& rules = battle_rules()) {
  INFO("seed " << encounter.seed << ", " << encounter.table.text());
  SetupRun run = set_up(encounter, {}, rules);
  CHECK_THAT(joined(breaches_in(encounter, run), "; "), Catch::Equals(""));
  // Whatever the automatic player did must also pass as a person's answer.
  Script script = run.script;
  script.people = {"colonial", "native"};
  CHECK(*run_setup(encounter, rules, script).field == *run.field);
  return run;
}

// Within five standard deviations.
void check_share(const std::string& what, int seen, int runs, double odds) {
  INFO(what << ": " << seen << " of " << runs);
  CHECK(std::abs((static_cast<double>(seen) / runs) - odds) <= 5 * std::sqrt(odds * (1 - odds) / runs));
}

// Any list, order and size that the prompt accepts, and any piece dragged to some other place that it accepts.
Answer wayward(const Prompt& prompt, Chance& whim) {
  if (const auto* choice = std::get_if<Choice>(&prompt.wants)) return {.choice = whim.one_of(choice->options).id};
  const auto* sharing = std::get_if<Sharing>(&prompt.wants);
  const auto* placement = std::get_if<Placement>(&prompt.wants);
  for (int tries = 0; tries < 12 && prompt.question.key != "elements"; ++tries) {
    Answer answer;
    if (sharing != nullptr && prompt.question.key == "pieces") {
      answer.numbers.resize(sharing->items.size());
      for (std::size_t i = 1; i < sharing->groups.size(); ++i)
        ++answer.numbers[whim.whole(0, count_of(sharing->items) - 1)];
    } else if (sharing != nullptr) {
      answer.numbers =
          mapped(sharing->items, [&](const auto&) { return whim.whole(0, count_of(sharing->groups) - 1); });
    } else if (placement != nullptr) {
      const Points& points = prompt.suggestion.points;
      const Point pull = whim.within({{-4, -4}, {4, 4}});
      const double share = whim.fraction();
      const Points dragged = placement->form == Placement::Form::line
                                 ? bent(points, share * line_length(points), pull, 10)
                                 : moved(turned(points, centre_of(points), share * pi), pull);
      answer.points = rounded(placement->snap ? placement->snap(dragged) : dragged);
    }
    if (!prompt.fault_in(answer)) return answer;
  }
  return prompt.suggestion;
}

}  // namespace

TEST_CASE("HOTT tables of 24 AP and 48 AP are legal, and their dice fall at the exact odds", "[seeds][hott]") {
  const std::string ap = GENERATE("24", "48");
  const int runs = seeds_to_try(200);
  std::map<std::string, int> seen;
  for (int seed = 1; seed <= runs; ++seed) {
    const SetupRun run = sound_hott(hott_game(seed, {{"ap", ap}}));
    const Battlefield& field = *run.field;
    for (const Answer& answer : run.script.answers) ++seen[answer.question.key];
    for (const Answer& roll : answers_to(run.script, "quarter")) ++seen[roll.result];
    for (const Feature& piece : field.features) ++seen[fmt::format("in {}", piece.zone)];
    for (const Discard& piece : field.discarded) ++seen[fmt::format("in {}", piece.zone)];
    seen["discarded"] += count_of(field.discarded);
    const int turns = static_cast<int>(field.edge_of(field.attacker)) + 4 -
                      static_cast<int>(parse_word<Edge>(answers_to(run.script, "preferred-edge").at(0).choice, "edge"));
    ++seen[fmt::format("edge {}", turns % 4)];
    ++seen[word(field.edge_of(field.attacker))];
  }
  CAPTURE(ap, seen["quarter"], seen["discarded"]);
  for (const char* result :
       {"quarter 1", "quarter 2", "quarter 3", "quarter 4", "the defender chooses", "the attacker chooses"})
    check_share(result, seen[result], seen["quarter"], 1.0 / 6);
  for (const char* quarter : {"in 1", "in 2", "in 3", "in 4"})
    check_share(quarter, seen[quarter], seen["quarter"], 1.0 / 4);
  check_share("the preferred edge", seen["edge 0"], runs, 1.0 / 2);
  if (ap == "24") {
    for (const char* other : {"edge 1", "edge 2", "edge 3"}) check_share(other, seen[other], runs, 1.0 / 6);
  } else {
    for (const char* edge : {"bottom", "top"}) check_share(edge, seen[edge], runs, 1.0 / 2);
  }
}

TEST_CASE("against a hostile attacker the defender gets the quarter that he wants one time in three") {
  int wanted = 0;
  for (int face = 1; face <= 6; ++face) {
    const Encounter game = hott_game();
    SetupRun run = with_list(game, {{"wood", face, 300, 300}, {"wood", 1, 300, 300}});
    if (run.prompt->question.key.ends_with("-quarter"))
      run = answered(game, run, {.choice = run.prompt->question.who == "native" ? "2" : "4"});
    wanted += objection_to(run, suggested_at(run, {18, 18})).empty() ? 1 : 0;
  }
  CHECK(wanted == 2);
}

TEST_CASE("HOTT tables are legal on any board, in either scale and under either house rule", "[seeds][hott]") {
  constexpr std::array boards{"2x2ft", "3x3ft", "600x600mm", "30x24in", "2x3ft", "54x36in", "6x4ft"};
  const BattleRules sized_late = battle_rules_with("hott: {list_fixed_first: false}");
  for (int seed = 1; seed <= seeds_to_try(56); ++seed) {
    Encounter game = hott_game(seed, {{"figures", seed % 2 == 0 ? "15mm" : "25mm"}});
    game.table = parse_table_size(boards.at(seed % boards.size()));
    sound_hott(game, seed % 4 < 2 ? battle_rules() : sized_late);
  }
}

TEST_CASE("HOTT tables are legal and playable on a map, or with objectives", "[seeds][hott]") {
  // A lone ferry at the very edge, three times; a river's way past a house at a junction; a crowded landmark; and a
  // river that could only start in another.
  std::set<int> seeds{2043, 6417, 8150, 9568, 2438, 8196};
  for (int seed = 1; seed <= seeds_to_try(60); ++seed) seeds.insert(seed);
  for (const int seed : seeds) {
    Encounter game = seed % 4 == 0 ? any_one_off("hott", seed) : anywhere_on_a_map("hott", seed);
    agree_option(game, "ap", seed % 3 == 0 ? "48" : "24");
    game.table = usual_table(game, battle_rules());
    sound_hott(game);
  }
}

TEST_CASE("HOTT tables keep to a club's scenery", "[seeds][hott]") {
  const Scenery club{.pieces = {{.kind = Kind::hill, .length = 7, .breadth = 4, .count = 2},
                                {.kind = Kind::wood, .length = 9, .breadth = 6},
                                {.kind = Kind::rough, .length = 5, .breadth = 3, .count = 2},
                                {.kind = Kind::building, .length = 1.5, .breadth = 1, .count = 4},
                                {.kind = Kind::fort, .length = 4, .breadth = 3},
                                {.kind = Kind::river, .length = 6, .breadth = 1.5, .count = 4},
                                {.kind = Kind::road, .length = 30, .breadth = 1}}};
  for (int seed = 1; seed <= seeds_to_try(40); ++seed) {
    Encounter game = hott_game(seed, {{"ap", seed % 2 == 0 ? "24" : "48"}});
    game.scenery = club;
    sound_hott(game);
  }
}

TEST_CASE("people who choose, size and place at whim still get a legal HOTT table", "[seeds][hott]") {
  for (int seed = 1; seed <= seeds_to_try(30); ++seed) {
    CAPTURE(seed);
    const Encounter game = hott_game(seed, {{"ap", seed % 3 == 0 ? "48" : "24"}});
    Chance whim(seed);
    SetupRun run = run_setup(game, battle_rules(), {.people = {"colonial", "native"}, .real_dice = true});
    while (run.prompt) run = answered(game, run, wayward(*run.prompt, whim));
    CHECK_THAT(joined(breaches_in(game, run), "; "), Catch::Equals(""));
  }
}

TEST_CASE("the checker notices a spoilt HOTT table") {
  using Catch::Contains;
  const Encounter game = hott_game();
  const SetupRun listed = with_list(game, {{"river", 1, 100}, {"wood", 3, 400, 300}, {"steep-hill", 4, 400, 300}});
  const SetupRun sound =
      run_setup(game, battle_rules(), answered(game, listed, {.points = {{0, 17}, {24, 17}}}).script, true);
  REQUIRE(breaches_in(game, sound).empty());
  const auto after = [&](const std::function<void(Battlefield&)>& spoil) {
    Battlefield field = *sound.field;
    spoil(field);
    return joined(breaches_in(game, {std::make_shared<const Battlefield>(field), sound.script}), "; ");
  };
  const auto move = [](Feature& piece, Point to) { piece.points = moved(piece.points, to - piece.centre()); };
  const auto give_up = [](Battlefield& field, int id) {
    const Feature piece = *field.feature(id);
    field.discarded.push_back(
        {piece.kind, "no room", 0, moved(piece.points, piece.centre() * -1), piece.zone, id - 1, piece.tags});
    std::erase(field.features, piece);
  };
  CHECK_THAT(after([&](Battlefield& field) { move(*field.feature(3), {6, 17}); }),
             Contains("outside its quarter") && Contains("runs through steep hill 3"));
  CHECK_THAT(after([&](Battlefield& field) { move(*field.feature(2), {21.5, 6}); }),
             Contains("base width of the edge"));
  CHECK_THAT(after([](Battlefield& field) { field.feature(1)->points = {{0, 21}, {24, 21}}; }),
             Contains("within 400p"));
  CHECK_THAT(after([](Battlefield& field) { field.feature(3)->tags = {Tag::gentle}; }),
             Contains("only 1 of bad going"));
  CHECK_THAT(after([&](Battlefield& field) { move(*field.feature(4), {12, 12}); }),
             Contains("not on the defender's edge"));
  CHECK_THAT(after([&](Battlefield& field) { give_up(field, 3); }), Contains("hill is discarded, but had a place"));
  CHECK_THAT(after([&](Battlefield& field) { give_up(field, 1); }), Contains("river is discarded, but had a place"));
  CHECK_THAT(
      after([](Battlefield& field) { field.discarded.push_back({.kind = Kind::waterway, .zone = 2, .after = 1}); }),
      Contains("waterway is discarded, but had a place"));
}

}  // namespace vedette::test
