#include <catch2/catch.hpp>

#include "base/progress.hpp"
#include "tests/support/play.hpp"

namespace vedette::test {

// The time is in the benchmark crowded_table.
TEST_CASE("once a command's ground is full, MWAN does not search it again for each unit") {
  const auto places_tried = [](int units) {
    Play play(one_off("mwan"));
    for (const BattleSide role : both_sides) {
      auto& troops = play.world.battles.at(first_battle).encounter.forces[role].units = {};
      for (int unit = 0; unit < units; ++unit)
        troops.push_back({.id = fmt::format("{}-{}", word(role), unit), .name = "Foot", .figures = 20});
    }
    long checkpoints = 0;
    const Watcher watcher([&] { ++checkpoints; });
    CHECK(count_of(play.set_up().stands) > units / 2);
    return checkpoints;
  };
  CHECK(places_tried(1000) < 3 * places_tried(100));
}

}  // namespace vedette::test
