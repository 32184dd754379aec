// The app on a FantasyGrid board.
#include <catch2/catch.hpp>

#include "battle/methods/fantasygrid/app_turn.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "battle/methods/fantasygrid/fight.hpp"
#include "battle/scoring/score.hpp"
#include "tests/battle/solo_games.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test::board_app {
namespace {

using namespace fantasygrid;

const fantasygrid::Rules& grid_rules() { return *battle_rules().fantasygrid; }

Encounter board_game(Seed seed) {
  Encounter encounter{.method = "fantasygrid", .seed = seed, .forces = usual_forces("fantasygrid")};
  encounter.table = usual_table(encounter, battle_rules());
  return encounter;
}

bool has_an_army_broken(const SoloGame& game) {
  const auto sides = score_battle(game.field(), game.tally(), battle_rules()).sides;
  return !sides.first.broken.empty() || !sides.second.broken.empty();
}

// Each unit goes to any area in its reach, and makes any attack that is open to it there.
void play_at_random(SoloGame& game, Chance& chance) {
  for (const int id : mapped(board_of(game.field())->counters, &Counter::id)) {
    const Counter unit = counter_numbered(*board_of(game.field()), id);
    if (unit.lost || unit.side != game.state().player() || has_an_army_broken(game)) continue;
    const int area = chance.one_of(areas_in_reach(game.field(), grid_rules(), unit));
    const auto fights = fights_open_to(game.field(), grid_rules(), unit, area);
    if (area != unit.area) game.submit(PlayOnBoard{first_battle, Move{id, area}});
    if (!fights.empty()) game.submit(PlayOnBoard{first_battle, chance.one_of(fights)});
  }
}

// The first counter of each side stands in the open, and is of this element.
Prospect prospect_between(Element striker, Element struck, Tactic tactic) {
  Battlefield field = *set_up(board_game(1)).field;
  Board& board = *board_of(field);
  std::ranges::fill(board.terrain, Terrain::open);
  const auto make = [&](BattleSide side, Element element) {
    Counter& counter = *find_by(board.counters, &Counter::side, side);
    Troops& troops = *find_by(field.forces[side].units, &Troops::id, counter.unit);
    troops.element = element;
    troops.points = battle_rules().elements.sorts.at(element).cost;
    counter.area = 0;
    return counter.id;
  };
  const int attacker = make(BattleSide::first, striker);
  return prospect_of(field, grid_rules(), {attacker, make(BattleSide::second, struck), tactic});
}

}  // namespace

TEST_CASE("each AP of cost is one on the die, up to three, and a horde cannot shoot a god") {
  const auto needs = [](const Blow& blow) { return face_needed(blow, grid_rules()); };
  const Prospect battle = prospect_between(Element::horde, Element::god, Tactic::battle);
  CHECK(needs(battle.attack) == 8);
  CHECK(needs(*battle.reply) == 2);
  CHECK(needs(prospect_between(Element::horde, Element::god, Tactic::shooting).attack) > 8);
  CHECK(needs(prospect_between(Element::aerial_hero, Element::horde, Tactic::battle).attack) == 2);
  CHECK(needs(prospect_between(Element::spear, Element::horde, Tactic::battle).attack) == 4);
  CHECK(needs(prospect_between(Element::spear, Element::blade, Tactic::battle).attack) == 5);
  CHECK(needs(prospect_between(Element::shooter, Element::blade, Tactic::shooting).attack) == 5);
  CHECK(needs(prospect_between(Element::spear, Element::blade, Tactic::shooting).attack) == 7);
}

TEST_CASE("the app comes for a player who never moves") {
  for (Seed seed = 1; seed <= 10; ++seed) {
    CAPTURE(seed);
    SoloGame game(board_game(seed), BattleSide::second);
    while (!game.next_turn().state().is_over) REQUIRE(game.battle().game.turn <= 30);
    CHECK(has_an_army_broken(game));
  }
}

TEST_CASE("the app keeps to its moves and ranges, and beats random legal play 90 times in 100", "[seeds]") {
  const int games = std::max(100, seeds_to_try(100));
  int wins = 0;
  for (int seed = 1; seed <= games; ++seed) {
    CAPTURE(seed);
    SoloGame game(board_game(seed), static_cast<BattleSide>(seed % 2));
    Chance chance = Chance(seed).branch("random play");
    for (Board before = *board_of(game.field()); !game.next_turn().state().is_over; before = *board_of(game.field())) {
      REQUIRE(game.battle().game.turn <= 30);
      const Board& now = *board_of(game.field());
      for (const Counter& unit : before.counters) {
        const Counter& after = counter_numbered(now, unit.id);
        if (unit.side != game.state().side) continue;
        CHECK(steps_between(now, unit.area, after.area) <= grid_rules().moves.at(unit.arm));
        CHECK(after.fights <= unit.fights + 1);
      }
      play_at_random(game, chance);
    }
    wins += score_battle(game.field(), game.tally(), battle_rules()).victor == game.state().side ? 1 : 0;
  }
  CAPTURE(wins, games);
  CHECK(100 * wins >= 90 * games);
}

}  // namespace vedette::test::board_app
