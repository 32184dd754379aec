// The commands that look back.
#include <catch2/catch.hpp>

#include "base/text/csv.hpp"
#include "base/text/decode.hpp"
#include "tests/ui/cli/shell.hpp"

namespace vedette::test {

using Catch::Contains;

TEST_CASE("a script looks back at a battle, branches from before it, and then goes back") {
  const Shell shell;
  shell.march_to_contact();
  shell.done("battle resolve c.vedette 1");
  CHECK_THAT(shell.done("journal c.vedette --region vale --kind result --find dice"), Contains("d100"));
  CHECK_THAT(shell.refused("journal c.vedette --kind seige"), Contains("siege"));
  CHECK_THAT(shell.refused("journal c.vedette --as clans --army column"), Contains("no army"));

  const std::string bytes = shell.read("c.vedette");
  CHECK_THAT(shell.done("back c.vedette --turn 1"), Contains("Result at Long Vale") && Contains("--yes"));
  shell.done("branch c.vedette --turn 1 --out b.vedette");
  shell.done("map c.vedette --turn 1 --as crown --out then.svg");
  shell.done("map b.vedette --as crown --out branch.svg");
  CHECK(shell.read("then.svg") == shell.read("branch.svg"));
  CHECK_THAT(shell.refused("branch c.vedette --turn 1 --out b.vedette"), Contains("never overwritten"));
  CHECK_THAT(shell.refused("map c.vedette --turn 3 --out then.svg"), Contains("no turn 3"));
  CHECK(shell.read("c.vedette") == bytes);

  shell.done("back c.vedette --turn 1 --yes");
  CHECK(shell.json("status c.vedette") == shell.json("status b.vedette"));
  const auto log = shell.json("dice c.vedette --battle 1");
  CHECK(log.front()["state"] == "Undone");
  CHECK(log.back()["kind"] == "Undo");
}

TEST_CASE("the dice log has a fight on a board, and the rolls that a single battle was saved with") {
  const Shell shell;
  shell.done("field --method mwan --roll weather=4 --save one.vedette");
  const auto saved = shell.json("dice one.vedette");
  const auto weather = std::ranges::find_if(saved, [](const auto& line) { return line["what"] == "Weather"; });
  REQUIRE(weather != saved.end());
  CHECK((*weather)["faces"] == "4");
  CHECK((*weather)["state"] == "Stands");

  shell.march_to_contact();
  shell.done("battle setup c.vedette 1 --auto --method fantasygrid");
  const std::string enemy = shell.json("grid show c.vedette 1")["units"].back()["id"].dump();
  shell.done("grid move c.vedette 1 1 A1");
  shell.done("grid move c.vedette 1 " + enemy + " A1");
  shell.done("grid fight c.vedette 1 1 " + enemy);
  CHECK_THAT(shell.json("dice c.vedette").back()["result"].get<std::string>(), Contains("rolls"));
}

TEST_CASE("users' names stay text in the chronicle and in the record's spreadsheet") {
  const Shell shell;
  shell.march_to_contact();
  shell.done("battle resolve c.vedette 1");
  shell.done("edit set c.vedette side crown 'name==1+1'");
  shell.done("edit set c.vedette region vale 'name=Argyll & Sutherland <\"A\">'");
  shell.done("record c.vedette --out r.csv");
  const auto rows = read_csv(shell.read("r.csv"), "r.csv");
  REQUIRE(rows.size() == 2);
  CHECK(rows[1].cells[1] == shell.json("record c.vedette")[0]["date"].get<std::string>());
  CHECK(rows[1].cells[2] == "Argyll & Sutherland <\"A\">");
  CHECK_THAT(shell.read("r.csv"), Contains("'=1+1"));
  shell.done("chronicle c.vedette --out c.html");
  CHECK_THAT(shell.read("c.html"), Contains("Battle 1: Argyll &amp; Sutherland &lt;") && !Contains("<\"A\">"));
  CHECK_THAT(shell.refused("chronicle c.vedette --out c.vedette"), Contains(".html or .pdf"));
  CHECK_THAT(shell.refused("record c.vedette --out c.vedette"), Contains(".csv"));
}

TEST_CASE("the chronicle has an opening and a closing map, and others only when something has moved") {
  const Shell shell;
  const bool marches = GENERATE(false, true);
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("edit remove c.vedette army host");
  if (marches) shell.done("order c.vedette column march vale");
  for (int turn = 0; turn < 4; ++turn) shell.done("turn c.vedette");
  shell.done("chronicle c.vedette --out c.html");
  const auto is_a_map = [](const std::string& tag) { return tag.starts_with("figcaption>Turn "); };
  CHECK(std::ranges::count_if(split(shell.read("c.html"), "<"), is_a_map) == (marches ? 3 : 2));
}

TEST_CASE("a side's chronicle does not change with what the enemy does in secret") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml --seed 1");
  shell.done("branch c.vedette --turn 1 --out d.vedette");
  shell.done("order d.vedette host march sand");
  shell.done("order d.vedette host hold");
  shell.done("edit set d.vedette army host 'commander=The Pretender'");
  for (const std::string name : {"c", "d"}) {
    shell.done(fmt::format("turn {}.vedette", name));
    shell.done(fmt::format("chronicle {0}.vedette --as crown --paper letter --out {0}.pdf", name));
    shell.done(fmt::format("chronicle {0}.vedette --out {0}.html", name));
  }
  CHECK((shell.read("c.pdf") == shell.read("d.pdf")));
  CHECK((shell.read("c.html") != shell.read("d.html")));
}

TEST_CASE("the journal's JSON gives each event with the ids that it is about, and no more than its reader knows") {
  const Shell shell;
  shell.march_to_contact();
  const auto order = shell.json("journal c.vedette --kind order").at(0);
  CHECK(order["turn"] == 1);
  CHECK(order["date"] == "1884-03-01");
  CHECK(order["kind"] == "order");
  CHECK_THAT(order["text"], Catch::StartsWith("The River Column is ordered to march to Long Vale"));
  CHECK(order["side"] == "crown");
  CHECK(order["army"] == "column");
  CHECK(order["region"] == "port");
  CHECK(order["regions"] == nlohmann::json{"vale", "port"});
  CHECK(shell.json("journal c.vedette --kind contact").at(0)["battle"] == 1);
  CHECK(shell.json("journal c.vedette --kind order --as clans") == nlohmann::json::array());
}

}  // namespace vedette::test
