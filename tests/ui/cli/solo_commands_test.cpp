// A game against the app, from the command line. Each command opens the file afresh.
#include <catch2/catch.hpp>

#include "tests/ui/cli/shell.hpp"

namespace vedette::test::solo_commands {

using Catch::Contains;

TEST_CASE("an automatic side is played on the table: blinds, spotting, instructions, undo and the result") {
  const Shell shell;
  shell.march_to_contact();
  shell.done("side c.vedette clans --automatic");
  CHECK_THAT(shell.done("battle setup c.vedette 1 --auto --method glory"),
             Contains("The enemy's blinds") && !Contains("Spears"));
  CHECK_THAT(shell.done("battle show c.vedette 1"), !Contains("Spears"));
  CHECK_THAT(shell.done("battle show c.vedette 1 --as umpire"), Contains("Under the blinds") && Contains("Spears"));

  const auto first = shell.json("battle turn c.vedette 1 --auto");
  const auto blinds = first["game"]["blinds"];
  REQUIRE(blinds.size() == first["game"]["instructions"].size());
  CHECK(first["game"]["instructions"][0]["group"] == 1);
  CHECK_THAT(first["game"]["instructions"][0]["text"].get<std::string>(), Catch::StartsWith("1 "));
  CHECK(blinds[0]["at"].size() == 2);
  CHECK_FALSE(first["game"].contains("plan"));
  shell.done("undo c.vedette");
  CHECK(shell.json("battle turn c.vedette 1 --auto") == first);

  CHECK_THAT(shell.refused("battle spot c.vedette 1 40"), Contains("there is no blind 40"));
  CHECK_THAT(shell.refused("battle spot c.vedette 1 three"), Contains("by its number"));
  for (const auto& blind : blinds) {
    if (!blind.contains("units")) shell.done(fmt::format("battle spot c.vedette 1 {}", blind["number"].get<int>()));
  }
  const auto spotted = shell.json("battle show c.vedette 1 --as crown")["game"]["blinds"];
  const auto spears =
      std::ranges::find_if(spotted, [](const auto& blind) { return blind.at("units") == nlohmann::json{"spears"}; });
  REQUIRE(spears != spotted.end());
  const std::string mark = fmt::format("battle mark c.vedette 1 {} ", (*spears)["number"].get<int>());
  CHECK_THAT(shell.refused(mark + "lost=2 lost=900"), Contains("cannot lose 900"));
  CHECK_THAT(shell.refused(mark + "tickled"), Contains("charged") && Contains("tickled"));
  CHECK_THAT(shell.refused("battle mark c.vedette 1 rifles at=90,10"), Contains("off the table"));
  shell.done(mark + "lost=3");
  shell.done("battle mark c.vedette 1 A at=30,10 lost=1");
  CHECK(shell.json("battle turn c.vedette 1 --auto")["game"]["markers"].dump().find("[30,10]") != std::string::npos);

  shell.done("battle card c.vedette 1 --out card.pdf");
  CHECK(shell.read("card.pdf").starts_with("%PDF"));
  CHECK_THAT(shell.done("battle end c.vedette 1"), Contains("The enemy's plan"));
  CHECK_THAT(shell.done("battle result c.vedette 1"), Contains("Spears 3 of") && Contains("Rifles 1 of"));
  CHECK_THAT(shell.done("battle report c.vedette 1 --draft"), Contains("This was the plan of the Hill Clans"));
}

TEST_CASE("a quick battle and a tour's incident are played against the app, to their end") {
  const Shell shell;
  shell.done("field --method mwan --seed 2 --solo colonial --save q.vedette");
  CHECK_THAT(shell.done("battle solo q.vedette 1 --move 15cm"), Contains("Regulars in line"));
  shell.done("new t.vedette --theatre frontier --seed 1 --alone british");
  for (int turn = 0; turn < 8 && shell.run("battle setup t.vedette 1 --auto").status != 0; ++turn)
    shell.done("turn t.vedette");
  for (const char* file : {"q.vedette", "t.vedette"}) {
    CAPTURE(file);
    int turns = 0;
    while (shell.json(fmt::format("battle turn {} 1 --auto", file))["game"]["over"] == false) REQUIRE(++turns <= 15);
    CHECK(shell.json(fmt::format("battle turn {} 1 --auto", file))["game"]["turn"] == turns);
    CHECK_THAT(shell.done(fmt::format("battle result {} 1", file)), Contains("How it went"));
  }
}

}  // namespace vedette::test::solo_commands
