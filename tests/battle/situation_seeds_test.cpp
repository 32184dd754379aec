// Every situation under every method, anywhere on a map, judged by the checker. VEDETTE_SEEDS sets how many of each.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "tests/battle/checker/checker.hpp"
#include "tests/battle/encounters.hpp"
#include "tests/support/fixtures.hpp"

namespace vedette::test {
TEST_CASE("every situation has its objective, starting places and arrivals, within reach, under every method",
          "[seeds]") {
  const std::string method = GENERATE(from_range(mapped(methods(), &Method::id)));
  for (int seed = 1; seed <= seeds_to_try(48); ++seed) {
    const Encounter encounter = some_battle_of(twelve_situations.at(seed % twelve_situations.size()), method, seed);
    INFO(method << ", seed " << seed << ", " << encounter.rulings.at("situation") << ", " << encounter.table.text());
    SetupRun run;
    CHECK_NOTHROW(run = set_up(encounter));
    if (!run.field) continue;
    const auto breaches =
        method == "fantasygrid" ? breaches_of_the_situation(encounter, run) : breaches_in(encounter, run);
    CHECK_THAT(joined(breaches, "; "), Catch::Equals(""));
    // What the automatic player did must pass as a person's answers too.
    Script script = run.script;
    script.people = {"colonial", "native"};
    CHECK(*run_setup(encounter, battle_rules(), script).field == *run.field);
  }
}

}  // namespace vedette::test
