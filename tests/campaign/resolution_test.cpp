#include "campaign/rules/aftermath/resolution.hpp"

#include <catch2/catch.hpp>

#include "battle/scoring/tasks.hpp"
#include "campaign/play/authority.hpp"
#include "campaign/play/rehearsal.hpp"
#include "saves/library.hpp"
#include "tests/campaign/plain.hpp"
#include "tests/support/random_play.hpp"

namespace vedette::test {
namespace {

// On flat open ground, with no advantage but red's command.
Play bare_fight(int red, int green, const std::string& region = "b") {
  Play play(plain_with(foot("red", "a", region, red) + foot("green", region, "", green)));
  play.end_turn().set_up();
  for (const auto& [line, choice] : {std::pair{"command", "colonial"}, {"scouting", "neither side"}})
    play.submit(RuleLine{first_battle, line, choice});
  return play;
}

Play played_at_random(Seed seed, Seed commands_seed, int steps) {
  Play play(three_kingdoms, seed);
  Chance chance(commands_seed);
  Chance authors = chance.branch("authors");
  for (int step = 0; step < steps; ++step) {
    const Command command = random_command(play, chance);
    const Actor side = random_actor(play.world, authors);
    const bool is_his = obstacle_to_giving(play.world, side, command).empty();
    CAPTURE(seed, step, command.index(), side.side.text);
    if (!is_his) REQUIRE_FALSE(play.refusal_of(command, side).empty());
    try {
      play.submit(command, is_his ? side : Actor::umpire());
    } catch (const Refusal& refusal) {
      // Nothing but a waiting battle may hold a campaign up.
      const bool goes_on = std::holds_alternative<PlayTurn>(command) ||
                           (std::holds_alternative<EndTurn>(command) && !play.world.has_contact_waiting());
      CAPTURE(refusal.what());
      REQUIRE_FALSE(goes_on);
    }
    REQUIRE(flaw_in(play.world) == "");  // NOLINT(readability-container-size-empty): a failure shows the flaw
  }
  return play;
}

}  // namespace

TEST_CASE("under a figure cap the chances still rest on the whole armies") {
  Play play = attack_on_long_vale(1, "figure_cap: 10\n");
  CHECK(play.set_up().forces[glory::native].figures() == 10);
  const Odds odds = odds_of(play.world, first_battle);
  CHECK(odds.working[glory::colonial].starts_with("116 points"));
  CHECK(odds.working[glory::native].starts_with("120 points"));
}

TEST_CASE("the chances are as the cubes of the strengths") {
  const Odds even = odds_of(bare_fight(100, 105).world, first_battle);
  CHECK(even.strength[glory::colonial] == Approx(105));
  CHECK(even.working[glory::colonial] == "100 points, 5% more for command");
  CHECK(even.percent == PerSide<int>{50, 50});
  CHECK(odds_of(bare_fight(200, 105).world, first_battle).percent == PerSide<int>{89, 11});
  CHECK(odds_of(bare_fight(400, 105).world, first_battle).percent == PerSide<int>{98, 2});
  CHECK(odds_of(bare_fight(2000, 10, "c").world, first_battle).percent == PerSide<int>{100, 0});
}

TEST_CASE("the odds weigh a fort, the ground and leadership") {
  CHECK(odds_of(bare_fight(100, 100, "c").world, first_battle).strength[glory::native] == Approx(150));
  const Odds odds = odds_of(attack_on_long_vale().world, first_battle);
  CHECK_THAT(odds.working[glory::colonial], Catch::StartsWith("116 points, 5% more for leadership"));
  CHECK_THAT(odds.working[glory::native],
             Catch::StartsWith("120 points, 10% more for hills, 5% more for woods, 15% more for the river"));
}

TEST_CASE("the dice give the field as often as the odds say, and the loser the heavier losses") {
  World world = bare_fight(200, 105).world;
  int wins = 0;
  PerSide<int> lost_when_red_wins;
  for (Seed seed = 1; seed <= 500; ++seed) {
    world.open_battle(first_battle).encounter.seed = seed;
    const Change change = vedette::apply(world, Actor::umpire(), ResolveByDice{first_battle});
    REQUIRE(flaw_in(change.world).empty());
    const Result& result = *change.finished.at(0).result;
    if (result.holds_field != glory::colonial) continue;
    ++wins;
    lost_when_red_wins[glory::colonial] += result.losses_of("red-foot").total();
    lost_when_red_wins[glory::native] += result.losses_of("green-foot").total();
  }
  CHECK(wins == Approx(500 * 0.89).margin(21));
  CHECK(lost_when_red_wins[glory::native] > 2 * lost_when_red_wins[glory::colonial]);
}

TEST_CASE("by dice, a handful in a fort neither beats a host nor puts out more than its strength allows") {
  World world = bare_fight(2000, 5, "c").world;
  for (Seed seed = 1; seed <= 50; ++seed) {
    world.open_battle(first_battle).encounter.seed = seed;
    const Battle battle = vedette::apply(world, Actor::umpire(), ResolveByDice{first_battle}).finished.at(0);
    REQUIRE(battle.victor.text == "red");
    REQUIRE(battle.result->losses_of("red-foot").total() <= 6);  // 0.8 of 5 points, times 1.5 for the fort
  }
}

TEST_CASE("by dice, a garrison that loses its walls has lost 35% of its men, and is never the victor") {
  World world = bare_fight(300, 60, "c").world;
  int fallen = 0;
  for (Seed seed = 1; seed <= 60; ++seed) {
    world.open_battle(first_battle).encounter.seed = seed;
    const Change change = vedette::apply(world, Actor::umpire(), ResolveByDice{first_battle});
    if (change.world.state_of({"c"}).owner.text != "red") continue;
    ++fallen;
    REQUIRE(change.finished.at(0).victor.text == "red");
    REQUIRE(change.finished.at(0).result->losses_of("green-foot").total() >= 21);
  }
  CHECK(fallen > 30);
}

TEST_CASE("by dice, a beaten army of elements has lost more than the victor") {
  int battles = 0;
  play_out(load_theatre("fantasy", 4), 4, [&](const Change& turn) {
    for (const Battle& battle : filtered(turn.finished, [](const Battle& each) { return each.result.has_value(); })) {
      const BattleSide victor = battle.score->victor.value();
      const PerSide<Force>& forces = battle.field->forces;
      if (forces[victor].worth() < forces[opponent(victor)].worth() / 2 || forces[opponent(victor)].worth() < 12)
        continue;
      ++battles;
      CHECK(points_lost(forces[opponent(victor)], *battle.result) > points_lost(forces[victor], *battle.result));
    }
  });
  CHECK(battles > 10);
}

TEST_CASE("by dice a rearguard may do its task, and no side leaves before its limit") {
  World world = bare_fight(300, 105).world;
  REQUIRE(world.open_battle(first_battle).field->briefing.situation->id == "rearguard");
  int done = 0;
  for (Seed seed = 1; seed <= 300; ++seed) {
    world.open_battle(first_battle).encounter.seed = seed;
    const Battle battle = vedette::apply(world, Actor::umpire(), ResolveByDice{first_battle}).finished.at(0);
    done += battle.score->sides[glory::native].task_done ? 1 : 0;
    for (const BattleSide side : both_sides) REQUIRE_FALSE(battle.score->sides[side].left_early);
  }
  CHECK(done == Approx(300 * 0.2).margin(21));  // 105 times 1.9 against 315, cubed
}

TEST_CASE("resolving sets the battle up, and gives a result that the form could have given") {
  Play by_dice = attack_on_long_vale(GENERATE(1, 2, 3));
  Play by_form = by_dice;
  by_dice.submit(ResolveByDice{first_battle});
  CHECK(by_dice.entry_with("The dice decide") != nullptr);
  by_form.set_up();
  by_form.submit(RecordResult{first_battle, *by_dice.finished.at(0).result});
  CHECK(by_form.world == by_dice.world);
}

TEST_CASE("the same seed and commands give the same campaign, and another seed another") {
  const Play first = played_at_random(5, 1, 120);
  const Play again = played_at_random(5, 1, 120);
  REQUIRE_FALSE(first.finished.empty());
  CHECK(first.world == again.world);
  CHECK(first.journal == again.journal);
  CHECK(first.finished == again.finished);
  CHECK(first.journal != played_at_random(6, 1, 120).journal);
}

TEST_CASE("evenly matched automatic sides with no end date come to blows in the end") {
  Play play(two_valleys, GENERATE(1, 2, 3));
  for (int turn = 0; turn < 20; ++turn) play.submit(PlayTurn{});
  CHECK(play.world.contacts_made > 0);
}

TEST_CASE("whatever is played, the figures add up and no enemies share a field without a battle", "[random]") {
  std::size_t battles = 0;
  for (Seed seed = 1; seed <= static_cast<Seed>(seeds_to_try(6)); ++seed)
    battles += played_at_random(seed, seed, 200).finished.size();
  // This one brings a garrison back to a fort that the enemy has taken since.
  battles += played_at_random(52, 52, 200).finished.size();
  CHECK(battles >= 20);
}

}  // namespace vedette::test
