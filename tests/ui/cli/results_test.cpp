// Results on the command line, in a theatre that names no scoring.
#include <catch2/catch.hpp>

#include "tests/ui/cli/shell.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

// The column of 80 points attacks 80 of spears in a town.
void come_to_the_town(const Shell& shell, const std::string& more = {}) {
  shell.write("town.yaml", more + R"(name: Market Town
sides: [{id: crown, name: The Crown, role: colonial}, {id: clans, name: Hill Clans, role: native}]
regions:
  - {id: port, at: [33.0, 18.0], hills: flat, woods: open, home: crown}
  - {id: town, at: [33.2, 18.0], hills: flat, woods: open, home: clans, city: true}
  - {id: head, at: [33.5, 18.0], hills: flat, woods: open, home: clans}
borders: [[port, town], [town, head]]
armies:
  - {id: column, side: crown, region: port, commander: Major Hale, orders: {march: town},
     units: [{name: Rifles, figures: 40, points: 2}]}
  - {id: host, side: clans, region: town, units: [{name: Spears, figures: 80}]}
)");
  shell.done("new c.vedette --theatre town.yaml --seed 1");
  shell.done("turn c.vedette");
  shell.done("battle setup c.vedette 1 --auto");
}

}  // namespace

TEST_CASE("to take a town for 2 men against 26 is a victory, and the defenders are said to have left early") {
  const Shell shell;
  come_to_the_town(shell);
  shell.write("r.yaml", "holds_field: crown\nturns: 6\nlosses: {rifles: 2, spears: 26}\ncommanders: {Hale: unhurt}");
  // 26 less 4, with the town's houses up to 16, is between the 32 of a decisive victory and the 48 of a strategic one.
  CHECK_THAT(shell.done("battle result c.vedette 1 r.yaml"), Contains("Decisive victory for the Crown") &&
                                                                 Contains("The Hill Clans left the field before") &&
                                                                 !Contains("relieved") && !Contains("Is this right?"));
  const auto result = shell.json("battle show c.vedette 1")["result"];
  CHECK(result["victor"] == "crown");
  CHECK(result["turns"] == 6);
  CHECK(result["left_early"] == "clans");
  CHECK(result["mission_achieved"]["clans"] == false);
}

TEST_CASE("a contradiction is refused as a result or an amendment but kept as a tally, and an oddity is told") {
  const Shell shell;
  come_to_the_town(shell, GENERATE("", "scoring: printed\n"));
  shell.write("wrong.yaml", "holds_field: clans\nlosses: {spears: 80}");
  shell.write("odd.yaml", "holds_field: none\nlosses: {spears: 80}");
  CHECK_THAT(shell.done("battle tally c.vedette 1 wrong.yaml"), Contains("This cannot be so"));
  CHECK_THAT(shell.refused("battle result c.vedette 1 wrong.yaml"), Contains("Hill Clans cannot hold the field"));
  CHECK_THAT(shell.done("battle result c.vedette 1 odd.yaml"), Contains("only the Crown has anybody left"));
  CHECK_THAT(shell.refused("battle amend c.vedette 1 wrong.yaml"), Contains("Hill Clans cannot hold the field"));
}

}  // namespace vedette::test
