// Rehearsals, and orders that join one army to another, on the command line.
#include <catch2/catch.hpp>

#include "tests/ui/cli/shell.hpp"

namespace vedette::test {

using Catch::Contains;

TEST_CASE("rehearse gives the fields of its contract, and the same seed gives the same runs") {
  const Shell shell;
  const auto runs = shell.json("rehearse frontier --runs 3 --seed 5");
  CHECK(runs["runs"] == 3);
  CHECK(runs["wins"]["british"].get<int>() + runs["wins"]["marwezai"].get<int>() + runs["drawn"].get<int>() == 3);
  int battles = 0;
  for (const auto& count : runs["situations"]) battles += count.get<int>();
  CHECK(battles > 0);
  CHECK(runs["battles"] == battles);
  CHECK(runs["unvisited"].is_array());
  CHECK(shell.json("rehearse frontier --runs 3 --seed 5") == runs);
  CHECK_THAT(shell.done("rehearse frontier --runs 1"), Contains("Who wins") && Contains("Regions that nobody visits"));
}

TEST_CASE("a campaign can be rehearsed and is left alone, and a bad rehearsal is refused with the reason") {
  const Shell shell;
  shell.done("new c.vedette --theatre frontier --seed 1");
  const auto before = shell.json("status c.vedette");
  CHECK(shell.json("rehearse c.vedette --runs 2")["runs"] == 2);
  CHECK(shell.json("status c.vedette") == before);
  CHECK_THAT(shell.refused("rehearse c.vedette --runs 0"), Contains("from 1 to 10000 runs"));
  CHECK_THAT(shell.refused("rehearse sudn"), Contains("sudan"));
}

TEST_CASE("an army is ordered to support another, to lie in ambush, or to arrive with another") {
  const Shell shell;
  shell.done("new c.vedette --theatre zululand --seed 1");
  CHECK_THAT(shell.done("order c.vedette undi support 'Great Army'"), Contains("to support the Great Army"));
  CHECK_THAT(shell.done("order c.vedette qulusi ambush zungwini"), Contains("ambush") && Contains("Zungwini"));
  CHECK_THAT(shell.done("order c.vedette undi march isandlwana --with great-army"),
             Contains("together with the Great Army"));
  CHECK_THAT(shell.refused("order c.vedette undi support centre-column"),
             Contains("is no army in the field of the Zulu Kingdom"));
  CHECK_THAT(shell.refused("order c.vedette undi support undi"), Contains("itself"));
}

}  // namespace vedette::test
