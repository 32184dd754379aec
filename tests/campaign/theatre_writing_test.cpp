#include <catch2/catch.hpp>

#include "campaign/authoring/theatre/writing.hpp"
#include "campaign/model/commands.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test {
namespace {

World read_back(const World& world) { return world_from(theatre_text(world, shipped_rules()), world.settings.seed); }

}  // namespace

TEST_CASE("each shipped theatre is written to read back the same") {
  for (const TheatreCard& card : shipped_theatres()) {
    INFO(card.id);
    const World world = load_theatre(card.id, 7);
    const World again = read_back(world);
    CHECK(again.map->survey() == world.map->survey());
    CHECK(again.settings == world.settings);
    CHECK(again.armies == world.armies);
    CHECK(again.sides == world.sides);
    CHECK(again == world);
  }
}

TEST_CASE("house rules, scenery and awkward names are written to read back the same") {
  World world = world_from(std::string(two_valleys) + R"(
rules: {campaign: {token_force_under: 3}, mwan: {zone_limit: 3}}
scenery: {name: "Bob's: #1", pieces: [{kind: hill, size: 7x5}]}
winter: []
table: 180x120cm
)");
  for (const char* name : {R"(Argyll & Sutherland <"A">)", "=1+1", "null", "~", "- what?", "a: b, [c] #d", "Légion"}) {
    world.armies.begin()->second.units.front().name = world.sides.front().name = world.settings.background = name;
    INFO(name);
    CHECK(read_back(world) == world);
  }
}

TEST_CASE("a campaign under way is written as a theatre that starts today") {
  for (const TheatreCard& card : shipped_theatres()) {
    World world = load_theatre(card.id, 3);
    for (int turn = 0; turn < 8; ++turn) {
      INFO(card.id << ", turn " << world.turn);
      world = vedette::apply(world, Actor::umpire(), PlayTurn{}).world;
      if (turn % 4 != 3) continue;
      const World again = read_back(world);
      CHECK(again.date() == world.date());
      CHECK(mapped(again.regions, &RegionState::owner) == mapped(world.regions, &RegionState::owner));
      for (const auto& [id, army] : again.armies)
        CHECK(army.figures() == world.army(id).figures() + world.army(id).wounded());
    }
  }
}

}  // namespace vedette::test
