// Reads what the shipped theatres print, for words that no person would write.
#include <fmt/ranges.h>

#include <catch2/catch.hpp>
#include <set>

#include "base/text/pattern.hpp"
#include "tests/ui/cli/shell.hpp"

namespace vedette::test {
namespace {

std::string all_that_is_told(const Shell& shell, const std::string& reader) {
  std::string told;
  for (const char* command : {"status", "standings", "record", "careers", "affairs", "gazette"})
    told += shell.done(fmt::format("{} c.vedette", command));
  told += shell.done("journal c.vedette --last 100000") + shell.done("status c.vedette --as " + reader) +
          shell.done("journal c.vedette --last 100000 --as " + reader);
  for (const auto& battle : shell.json("record c.vedette"))
    told += shell.done(fmt::format("battle show c.vedette {}", battle["battle"].dump()));
  return told;
}

}  // namespace

TEST_CASE("a theatre's story has no bare name of a side in a sentence, and no decimal") {
  const auto [theatre, reader, sides] = GENERATE(table<std::string, std::string, std::string>(
      {{"sudan", "british", "Anglo-Egyptians|Mahdists"},
       {"zululand", "british", "British|Zulu Kingdom"},
       {"frontier", "british", "Frontier Force|Marwezai"},
       {"fantasy", "caldrey", "Jarls of Skarrow|Kingdom of Caldrey|Satraps of Ozhkar|The Briar Court|The Wild"}}));
  const Shell shell;
  shell.done(fmt::format("new c.vedette --theatre {} --seed 3", theatre));
  shell.done("play c.vedette --turns 5");
  const std::string told = all_that_is_told(shell, reader);
  const auto found = [&](const std::string& expression) {
    std::set<std::string> matches;
    for (const auto& match : Pattern(expression).find_all(told)) matches.insert(match.front());
    return fmt::format("{}", fmt::join(matches, "\n"));
  };
  REQUIRE_FALSE(found("[Tt]he (" + sides + ")").empty());
  // A name is in a sentence if a small word comes before it or after it. Labels and lines of scores have none, or a
  // number after the name; "Declined by" is a cell of the record.
  CHECK_THAT(found("\\b(?!the )[a-z]+(?<!Declined by) (" + sides + ")\\b(?! \\d)"), Catch::Equals(""));
  CHECK_THAT(found("(?<![Tt]he )(?!The )(" + sides + ") [a-z]+"), Catch::Equals(""));
  CHECK_THAT(found(".{0,30}\\d\\.\\d.{0,10}"), Catch::Equals(""));
  CHECK_THAT(found("\\{[a-z]+\\}"), Catch::Equals(""));
  CHECK_THAT(found("loses \\d+ (killed|wounded|missing)"), Catch::Equals(""));
  CHECK_THAT(found("(?m)(^ *|[a-z](?<!inst|ult)\\. )the (" + sides + ")"), Catch::Equals(""));
}

TEST_CASE("armies of elements are sighted as elements, and allies tell of each once") {
  const Shell shell;
  shell.done("new c.vedette --theatre fantasy --seed 3");
  shell.done("play c.vedette --turns 2");
  const std::string status = shell.done("status c.vedette --as caldrey");
  CHECK_FALSE(Pattern("About \\d+ elements").find(status).empty());
  CHECK(Pattern("About \\d+ figures").find(status).empty());

  // Caldrey and the Briar Court are allies.
  const std::string journal = shell.done("journal c.vedette --as caldrey --kind sighting");
  std::map<std::string, std::set<std::string>> tellers;
  for (const auto& seen : Pattern(R"((At [^,]+), about .* of (the .*) seen by ([^.]+)\.(.*))").find_all(journal))
    tellers[seen[1] + seen[2] + seen[4]].insert(seen[3]);
  REQUIRE_FALSE(tellers.empty());
  for (const auto& [sighting, by] : tellers) {
    INFO(sighting);
    CHECK(by.size() == 1);
  }
}

}  // namespace vedette::test
