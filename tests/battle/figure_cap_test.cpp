#include <catch2/catch.hpp>

#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

// At a fort that the colonials hold, with units of a point a figure.
Encounter capped_at(int cap, const std::string& method, const PerSide<std::vector<int>>& units) {
  Encounter encounter = plain_encounter(method);
  encounter.figure_cap = cap;
  encounter.attacker = glory::native;
  encounter.site = Site{.hills = Hills::flat, .woods = Woods::open, .fort = true, .owner = glory::colonial};
  for (const BattleSide role : both_sides) {
    std::vector<Troops>& troops = encounter.forces[role].units;
    troops.clear();
    for (const int figures : units[role])
      troops.push_back({.id = fmt::format("{}-{}", word(role), troops.size()), .name = "Foot", .figures = figures});
  }
  return encounter;
}

std::vector<int> figures_of(const SetupRun& run, BattleSide role) {
  return mapped(run.field->forces[role].units, &Troops::figures);
}

const BriefingLine* scale_line(const SetupRun& run) { return run.field->briefing.line(Topic::scale); }

}  // namespace

TEST_CASE("when one force is over the cap both are scaled down alike, and the briefing says by how much") {
  const SetupRun run = set_up(capped_at(50, GENERATE("mwan", "glory", "chaos"), {{40, 8}, {120, 80}}));
  CHECK(figures_of(run, glory::colonial) == std::vector{10, 2});
  CHECK(figures_of(run, glory::native) == std::vector{30, 20});
  CHECK(run.field->forces[glory::colonial].units[1].per_element == 4);
  REQUIRE(scale_line(run) != nullptr);
  CHECK(scale_line(run)->numbers == std::vector<double>{4, 12, 48, 50, 200});
}

TEST_CASE("forces that are within the cap are left alone") {
  const Encounter encounter = capped_at(GENERATE(0, 200), "glory", {{40, 8}, {120, 80}});
  const SetupRun run = set_up(encounter);
  CHECK(run.field->forces == encounter.forces);
  CHECK(scale_line(run) == nullptr);
}

TEST_CASE("a small unit keeps one figure, at the expense of a large one and not of the cap") {
  const SetupRun run = set_up(capped_at(10, "glory", {{3}, {996, 2, 2}}));
  CHECK(figures_of(run, glory::native) == std::vector{8, 1, 1});
  CHECK(figures_of(run, glory::colonial) == std::vector{1});
  CHECK(mapped(run.field->forces[glory::native].units, &Troops::per_element) == std::vector{124.5, 2.0, 2.0});
}

TEST_CASE("a force with more units than the cap fields one figure of each") {
  const SetupRun run = set_up(capped_at(10, "glory", {{30}, std::vector(12, 5)}));
  CHECK(figures_of(run, glory::native) == std::vector(12, 1));
  CHECK(scale_line(run)->source.basis == Basis::cap_exceeded);
}

TEST_CASE("the odds and the missions come from the whole armies, however the cap rounds them") {
  const SetupRun run = set_up(capped_at(45, "glory", {{100}, {200}}));
  CHECK(figures_of(run, glory::colonial) == std::vector{23});
  CHECK(run.field->briefing.ratio == Ratio{1, 2});
  CHECK((*run.field->briefing.missions)[glory::native] == Mission::ravage);
}

TEST_CASE("armies of elements are not capped") {
  const std::string method = GENERATE("hott", "fantasygrid");
  const SetupRun run = set_up(capped_at(10, method, {{40, 8}, {120, 80}}));
  CHECK(run.field->forces == set_up(capped_at(0, method, {{40, 8}, {120, 80}})).field->forces);
  CHECK(scale_line(run) == nullptr);
}

}  // namespace vedette::test
