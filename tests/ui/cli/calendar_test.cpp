// A date is never changed in silence.
#include <catch2/catch.hpp>

#include "tests/ui/cli/shell.hpp"

namespace vedette::test {

TEST_CASE("changing the length of a turn leaves the past as it was") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  const auto date_after = [&](const std::string& command) {
    shell.done(command);
    return shell.json("status c.vedette")["date"].get<std::string>();
  };
  shell.done("turn c.vedette");
  shell.done("turn c.vedette");
  const std::string gazette = shell.done("gazette c.vedette --turn 2");
  CHECK(date_after("edit set c.vedette campaign turn_days=16") == "1884-03-15");
  CHECK(date_after("turn c.vedette") == "1884-03-31");
  CHECK(date_after("edit set c.vedette campaign turn_days=3") == "1884-03-31");
  CHECK(date_after("edit set c.vedette campaign turn_months=1") == "1884-03-31");
  CHECK(date_after("turn c.vedette") == "1884-04-30");
  CHECK(date_after("edit set c.vedette campaign turn_months=1") == "1884-04-30");
  CHECK(date_after("turn c.vedette") == "1884-05-31");
  CHECK(shell.done("gazette c.vedette --turn 2") == gazette);
  CHECK_THAT(shell.done("gazette c.vedette --turn 4"), Catch::Contains("31 March 1884"));
  shell.done("chronicle c.vedette --out story.html");
  CHECK_THAT(shell.read("story.html"), Catch::Contains("from 1 March 1884 to 31 May 1884"));
  shell.done("back c.vedette --turn 2 --yes");
  CHECK(date_after("turn c.vedette") == "1884-03-15");
}

TEST_CASE("a turn that would pass the end of the calendar is refused, and the campaign stays sound") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("edit set c.vedette campaign start=9999-12-24");
  shell.done("turn c.vedette");
  for (const char* command : {"turn c.vedette", "play c.vedette --turns 1"})
    CHECK_THAT(shell.refused(command), Catch::Contains("31 December 9999"));
  shell.done("verify c.vedette");
}

TEST_CASE("the editor refuses a date that it would have to change") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  CHECK_THAT(shell.refused("edit set c.vedette campaign start=-0216-08-02"), Catch::Contains("no years BC"));
  CHECK_THAT(shell.refused("edit set c.vedette army host arrives=1874-03-01"), Catch::Contains("before today"));
}

}  // namespace vedette::test
