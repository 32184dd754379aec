// Whole games against the app, of every situation, method and habit. VEDETTE_SEEDS sets how many.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "battle/ground/starting_places.hpp"
#include "battle/scoring/checks.hpp"
#include "battle/solo/mustering.hpp"
#include "tests/battle/solo_games.hpp"
#include "tests/support/fixtures.hpp"
#include "ui/words/events.hpp"

namespace vedette::test::solo_seeds {
namespace {

// One in five is a battle with no map.
SoloGame some_game(int seed) {
  constexpr std::array ways{"mwan", "glory", "chaos", "glory", "hott", "mwan", "glory"};
  Chance chance = Chance(seed).branch("solo game");
  const std::string method = ways.at(seed % ways.size());
  Encounter encounter = seed % 5 == 0
                            ? any_one_off(method, seed)
                            : some_battle_of(twelve_situations.at(seed % twelve_situations.size()), method, seed);
  if (method == "hott" && !encounter.site) encounter.table = usual_table(encounter, battle_rules());
  if (encounter.site && method != "hott") encounter.scoring = Scoring::scaled;
  encounter.solo.habit = chance.one_of(mapped(battle_rules().solo->habits, &solo::Habit::id));
  return {encounter, static_cast<BattleSide>(chance.whole(0, 1))};
}

void check_the_deal(const SoloGame& game) {
  const auto start = game.field().marked(Mark::Style::deployment, game.state().side);
  const auto walls = game.field().marked(Mark::Style::garrison, game.state().side);
  for (const solo::Group& group : game.state().groups) {
    if (group.is_on_table() && !start.empty()) CHECK((is_within(start, group.at) || is_within(walls, group.at)));
  }
}

void check_the_end(SoloGame& game) {
  const Battlefield& field = game.field();
  const solo::State& state = game.state();
  const Battle seen = game.seen();
  for (const Troops& unit : field.forces[state.side].units) {
    const auto is_in_it = [&](const solo::Group& group) { return has(group.units, unit.id); };
    const auto arrival = solo::arrival_of(field, state.side, unit);
    CAPTURE(unit.id);
    CHECK(std::ranges::count_if(seen.field->solo->groups, is_in_it) ==
          (arrival && arrival->turn <= state.turn ? 1 : 0));
  }
  CHECK_FALSE(seen.field->solo->plan.told.empty());
  CHECK_THAT(joined(objections_to(field, game.battle().game.so_far(), battle_rules()).contradictions, "; "),
             Catch::Equals(""));
}

}  // namespace

TEST_CASE(
    "every instruction names something on its table and can be carried out, every game ends, and every unit appears "
    "once",
    "[seeds]") {
  const int seeds = seeds_to_try(70);
  std::set<std::string> plans;
  std::set<std::string> incidents;
  std::set<solo::Verb> verbs;
  for (int seed = 1; seed <= seeds; ++seed) {
    SoloGame game = some_game(seed);
    const auto& situation = game.field().briefing.situation;
    INFO("seed " << seed << ", " << game.field().method << ", " << (situation ? situation->id : "no map") << ", "
                 << game.state().habit << ", " << game.state().plan.id);
    check_the_deal(game);
    Chance chance = Chance(seed).branch("reports");
    const bool moves_markers = chance.happens(0.5);
    const int length = game_length(game.field()).value_or(15);
    for (int turn = 0; turn <= length && !game.state().is_over; ++turn) {
      const Battle before = game.battle();
      if (game.next_turn().state().is_over) break;
      CHECK_THAT(joined(faults_in_the_instructions(before, game.battle()), "; "), Catch::Equals(""));
      for (const solo::Instruction& order : game.state().instructions) verbs.insert(order.verb);
      game.report_by_script(chance, moves_markers);
    }
    REQUIRE(game.state().is_over);
    check_the_end(game);
    plans.insert(game.state().plan.id);
    for (const solo::Incident& incident : game.state().incidents) incidents.insert(incident.event);
  }
  if (seeds < 1000) return;
  for (const solo::PlanRule& plan : battle_rules().solo->plans) CHECK(plans.contains(plan.id));
  for (const std::string& verb : all_words<solo::Verb>()) {
    CAPTURE(verb);
    CHECK((verbs.contains(*find_word<solo::Verb>(verb)) ||
           has(std::array{"meet", "counter", "evade", "on-the-board"}, verb)));
  }
  for (const EventList::Entry& entry : rules()->decks->of(StoryPart::table).entries()) {
    CAPTURE(entry.event.id);
    CHECK((incidents.contains(entry.event.id) || entry.roles.contains(CastRole::tour)));
  }
}

TEST_CASE("the table is told an incident's rules, and the journal only what happened") {
  std::string at_the_table;
  std::string in_the_journal;
  for (int seed = 1; seed <= 12; ++seed) {
    SoloGame game = some_game(seed);
    Chance chance = Chance(seed).branch("reports");
    for (int turn = 0; turn < 8 && !game.next_turn().state().is_over; ++turn) game.report_by_script(chance, true);
    for (const solo::Incident& incident : game.state().incidents) at_the_table += incident.text + "\n";
    for (const Event& event : game.journal) {
      if (event.kind == EventKind::story) in_the_journal += event_text(event) + "\n";
    }
  }
  CHECK_THAT(at_the_table, Catch::Contains("this turn") && !Catch::Contains("["));
  CHECK_FALSE(in_the_journal.empty());
  for (const char* rule : {"this turn", "This turn", "reroll", "test of nerve", "blind", "group", "["})
    CHECK_THAT(in_the_journal, !Catch::Contains(rule));
}

}  // namespace vedette::test::solo_seeds
