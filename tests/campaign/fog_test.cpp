#include <catch2/catch.hpp>

#include "campaign/opponent/planning.hpp"
#include "tests/campaign/plain.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {

namespace {

std::vector<ArmyView> enemies_known_to(const Play& play, const std::string& side) {
  return filtered(view_of(play.world, {side}).armies, [&](const Army& army) { return army.side.text != side; });
}

// Regions that are neither next to one of the side's armies or its allies', nor anybody's but the mover's.
std::vector<RegionId> out_of_sight(const World& world, const SideId& watcher, const SideId& mover) {
  std::set<RegionId> near;
  for (const auto& [id, army] : world.armies) {
    if (world.hostile(army.side, watcher)) continue;
    for (const RegionId& next : world.map->neighbours(army.region)) {
      near.insert(next);
      for (const RegionId& beyond : world.map->neighbours(next)) near.insert(beyond);
    }
  }
  const auto is_hidden = [&](const RegionId& id) {
    return !near.contains(id) && world.state_of(id).owner == mover && !world.has_enemy_of(mover, id);
  };
  return filtered(mapped(world.map->regions(), &Region::id), is_hidden);
}

}  // namespace

TEST_CASE("a side sees into the next region, as an estimate, and its scouts one farther") {
  Play play(plain_with(foot("red", "a") + foot("green", "b", "b", 200) + foot("green-2", "c")), GENERATE(1, 2, 3));
  const auto seen = enemies_known_to(play, "red");
  REQUIRE(seen.size() == 1);
  CHECK(seen[0].region.text == "b");
  CHECK(seen[0].figures() >= 150);
  CHECK(seen[0].figures() <= 250);
  CHECK(seen[0].id.text == "seen-1");
  CHECK(seen[0].commander.name == "Not known");
  CHECK(enemies_known_to(play.submit(order("red", OrderKind::scout)).end_turn(), "red").size() == 2);
}

TEST_CASE("an old sighting stays on the map with its date") {
  Play play(plain_with(foot("red", "a") + foot("green", "b")));
  const bool looks_again = GENERATE(true, false);
  end_turns(
      play.submit(march("green", "east")).submit(looks_again ? order("red", OrderKind::hold) : march("red", "west")),
      2);
  const ArmyView seen = enemies_known_to(play, "red").at(0);
  CHECK(seen.region.text == "b");
  CHECK(iso_date(seen.seen.value()) == "1884-03-01");
  CHECK_FALSE(seen.in_sight);
  CHECK(seen.moved_on == looks_again);
}

TEST_CASE("allies share what they see, and with no fog everybody sees all") {
  const std::string theatre = plain_with(foot("red", "west") + foot("blue", "north") + foot("green", "b"));
  Play play(theatre);
  CHECK(enemies_known_to(play, "red").empty());
  play.submit(ChangeSide{.side = {"red"}, .alliance = "League"})
      .submit(ChangeSide{.side = {"blue"}, .alliance = "League"});
  CHECK(enemies_known_to(play, "red").size() == 2);
  CHECK(enemies_known_to(Play(theatre + "fog: false\n"), "red").at(1).id.text == "green");
}

TEST_CASE("a side is told who takes a region, but not which army, nor the enemy's orders or stability") {
  Play play(plain_with(foot("red", "west") + foot("green", "east")));
  play.submit(march("green", "north")).end_turn();
  const View view = view_of(play.world, {"red"});
  CHECK(mapped(view.told(play.journal), event_text) ==
        std::vector<std::string>{"B is taken by Green.", "North is taken from Blue by Green."});
  CHECK(view.state_of({"north"}).owner.text == "green");
  CHECK_FALSE(view.stability_of(view.state_of({"north"})));
  CHECK(view.side({"green"})->ledger == Ledger{});
}

TEST_CASE("moving an army that a side cannot see changes nothing in its view or in its automatic orders") {
  Play play(load_theatre(GENERATE("sudan", "zululand", "fantasy"), 3));
  int moves = 0;
  for (int turn = 0; turn < 4; ++turn, play.submit(PlayTurn{})) {
    for (const Side& watcher : play.world.sides) {
      // A command that has every side look about it again.
      const auto look = [&](const World& world) {
        return view_of(vedette::apply(world, Actor::umpire(), ChangeSwitches{}).world, watcher.id);
      };
      const View before = look(play.world);
      const auto orders = plan_turn(before);
      for (const auto& [id, army] : play.world.armies) {
        const auto hidden = out_of_sight(play.world, watcher.id, army.side);
        if (!play.world.hostile(army.side, watcher.id) || !has(hidden, army.region) || hidden.size() < 2) continue;
        World moved = play.world;
        moved.army(id).region = hidden.front() == army.region ? hidden.back() : hidden.front();
        moved.army(id).orders = {};
        CAPTURE(watcher.id.text, id.text, turn);
        REQUIRE((look(moved) == before));
        REQUIRE((plan_turn(look(moved)) == orders));
        ++moves;
      }
    }
  }
  CHECK(moves > 0);
}

TEST_CASE("a whole turn in which a hidden army marches at home looks the same to its enemy as one in which it stays") {
  const Play start(with_change(plain_with(foot("red", "west") + foot("green", "east")), "role: colonial",
                               "role: colonial, automatic: true") +
                   "turn_days: 2\n");
  Play stays = Play(start).end_turn();
  Play goes = Play(start).submit(march("green", "c")).end_turn();
  REQUIRE(goes.place_of("green") == "c");
  const View view = view_of(stays.world, {"red"});
  CHECK((view == view_of(goes.world, {"red"})));
  CHECK((view.told(stays.journal) == view.told(goes.journal)));
}

}  // namespace vedette::test
