// The commands of a campaign that runs on: orders, fog, deferred and amended battles, tours and records.
#include <catch2/catch.hpp>

#include "tests/ui/cli/shell.hpp"

namespace vedette::test {

using Catch::Contains;

TEST_CASE("a script splits an army, sends a part on patrol, and merges another") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("split c.vedette column scouts --name Vedettes");
  shell.done("split c.vedette column rifles=10");
  CHECK_THAT(shell.done("order c.vedette vedettes patrol head sand"),
             Contains("patrol Long Vale, Vale Head, the Sands and Port Amity"));
  CHECK_THAT(shell.done("order c.vedette column march Long Vale --via head"), Contains("march to Long Vale"));
  CHECK_THAT(shell.refused("order c.vedette host garrison"), Contains("it has no fort"));
  CHECK(shell.run("split c.vedette column rifles=some").status == 2);
  shell.done("merge c.vedette column 'River Column 2'");
  const auto armies = shell.json("status c.vedette")["armies"];
  CHECK(armies.size() == 3);
  CHECK(armies[0]["units"][0]["figures"] == 40);
  CHECK(armies[0]["orders"]["route"] == nlohmann::json::array({"vale", "head", "vale"}));
}

TEST_CASE("a side's status has only estimates of the enemy, until fog is switched off") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  const std::string known = shell.done("status c.vedette --as 'the crown' --json");
  CHECK_THAT(known, Contains("seen-1") && !Contains("host") && !Contains("spears"));
  CHECK(nlohmann::json::parse(known)["sides"][1]["figures"].is_null());
  shell.done("order c.vedette host fortify");
  CHECK(shell.done("status c.vedette --as crown --json") == known);
  CHECK_THAT(shell.done("journal c.vedette --as crown"), !Contains("fortify"));
  CHECK_THAT(shell.done("journal c.vedette --as clans"), Contains("fortify"));
  CHECK_THAT(shell.refused("status c.vedette --as nobody"), Contains("nobody"));
  shell.done("rules c.vedette --fog off");
  CHECK(shell.json("status c.vedette --as crown") == shell.json("status c.vedette"));
}

TEST_CASE("a deferred battle is played turns later, and its result is then amended") {
  const Shell shell;
  shell.march_to_contact();
  CHECK_THAT(shell.refused("turn c.vedette"), Contains("battle 1"));
  shell.done("battle defer c.vedette 1");
  shell.done("turn c.vedette");
  CHECK(shell.json("status c.vedette")["battles"][0]["state"] == "deferred");
  shell.write("first.yaml", "holds_field: crown\nlosses: {rifles: {killed: 3}, spears: 45}\n");
  shell.write("right.yaml", "holds_field: crown\nlosses: {rifles: {killed: 5}, spears: 45}\n");
  CHECK_THAT(shell.refused("battle amend c.vedette 1 right.yaml"), Contains("no result to amend"));
  shell.done("battle setup c.vedette 1 --auto");
  shell.done("battle result c.vedette 1 first.yaml");
  const auto before = shell.json("status c.vedette");
  shell.done("battle amend c.vedette 1 right.yaml");
  CHECK(shell.json("status c.vedette")["sides"][0]["figures"]["killed"] == 5);
  CHECK(shell.json("record c.vedette")[0]["attacker_lost"] == 5);
  shell.done("undo c.vedette");
  CHECK(shell.json("status c.vedette") == before);
}

TEST_CASE("play stops at the verdict, and each of its turns is a step to undo") {
  const Shell shell;
  shell.write("short.yaml", two_valleys + std::string("end: 1884-03-22\n"));
  shell.done("new c.vedette --theatre short.yaml --seed 3");
  CHECK_THAT(shell.done("play c.vedette --turns 50"), Contains("Verdict"));
  const auto status = shell.json("status c.vedette");
  CHECK(status["over"] == true);
  CHECK(status["turn"] == 4);
  shell.done("play c.vedette --turns 2");
  CHECK(shell.json("status c.vedette") == status);
  shell.done("play c.vedette --turns 2 --past-end");
  shell.done("undo c.vedette");
  CHECK(shell.json("status c.vedette")["turn"] == 5);
}

TEST_CASE("a tour is played out, reported on, drawn and followed by another") {
  const Shell shell;
  // Nobody attacks the fort, and there is trouble every month.
  const std::string theatre = two_valleys;
  shell.write("post.yaml", theatre.substr(0, theatre.find("  - id: host")) +
                               "turn_months: 1\nend: 1884-07-01\nrules: {tours: {activity: {incidents_a_month: 10, "
                               "most_in_a_month: 1}, fort: {attack_percent: 0, weak_percent: 0}}}\n");
  shell.done("new c.vedette --theatre post.yaml --seed 1");
  shell.done("tour post c.vedette column --months 4");
  CHECK(shell.json("status c.vedette")["tours"][0]["state"] == "serving");
  CHECK_THAT(shell.refused("tour next c.vedette"), Contains("runs until"));
  shell.done("play c.vedette --turns 60");
  const auto tour = shell.json("status c.vedette")["tours"][0];
  REQUIRE(tour["state"] == "completed");
  CHECK(tour["incidents"] == shell.json("record c.vedette").size());
  CHECK_THAT(shell.done("tour report c.vedette"), Contains("Grade"));
  const auto roster = shell.json("tour roster c.vedette --sort actions --reverse");
  CHECK(roster.front()["actions"] > roster.back()["actions"]);
  shell.done("tour next c.vedette");
  CHECK(shell.json("tour list c.vedette")[1]["posted"] == tour["end"]);
  for (const char* picture : {"tour report c.vedette 1", "tour timeline c.vedette", "chart c.vedette",
                              "map c.vedette --overlay stability", "map c.vedette --overlay supply"}) {
    shell.done(picture + std::string(" --out picture.pdf"));
    CHECK(shell.read("picture.pdf").starts_with("%PDF"));
  }
}

}  // namespace vedette::test
