// Users' names, from the file that they came in to every file that goes out.
#include <catch2/catch.hpp>

#include "base/text/csv.hpp"
#include "tests/ui/cli/shell.hpp"

namespace vedette::test {

TEST_CASE("a unit that is imported in one encoding has its losses recorded in another") {
  const std::vector<std::pair<std::string, std::string>> forms{{"", "Légion étrangère"},
                                                               {"\uFEFF", "Légion étrangère"},
                                                               {"", "L\xE9gion \xE9trang\xE8re"},
                                                               {"", "Le\u0301gion e\u0301trange\u0300re"}};
  const std::size_t roster = GENERATE(0, 1, 2, 3);
  const auto& [mark, name] = forms[(roster + 1) % forms.size()];
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml --seed 5");
  shell.write("units.csv", forms[roster].first + "Unit,Figs\n" + forms[roster].second + ",20");
  for (const char* command : {"edit units c.vedette column units.csv", "order c.vedette column march vale",
                              "turn c.vedette", "battle setup c.vedette 1 --auto"})
    shell.done(command);
  shell.write("result.yaml", mark + "holds_field: crown\nlosses:\n  " + name + ": {killed: 7}\n  spears: 40");
  shell.done("battle result c.vedette 1 result.yaml");
  const auto unit = shell.json("status c.vedette")["armies"][0]["units"][2];
  CHECK(unit["name"] == "Légion étrangère");
  CHECK(unit["figures"] == 13);
}

TEST_CASE("a name that looks like markup or a formula is unchanged, and still text, in every export") {
  const std::string argylls = "Argyll & Sutherland <\"A\">";
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml --seed 5");
  shell.write("units.csv", "Unit;Figs\n" + argylls + ";20\n=1+1;10");
  for (const char* command :
       {"edit units c.vedette column units.csv", "export c.vedette --out out.yaml", "export c.vedette --out out.csv",
        "new again.vedette --theatre out.yaml", "pack c.vedette --side crown --out packs",
        "order c.vedette column march vale", "turn c.vedette", "battle setup c.vedette 1 --auto",
        "battle show c.vedette 1 --out sheet.svg", "battle pack c.vedette 1 --out pack.pdf"})
    shell.done(command);
  for (const std::string file : {"c", "again"}) {
    const auto units = shell.json("status " + file + ".vedette")["armies"][0]["units"];
    CHECK(units[2]["name"] == argylls);
    CHECK(units[3]["name"] == "=1+1");
  }
  const auto rows = read_csv(shell.read("out.csv"), "out.csv");
  CHECK(rows.at(3).cells.at(2) == argylls);
  CHECK(rows.at(4).cells.at(2) == "=1+1");
  CHECK(shell.read("out.csv").find(",=1+1") == std::string::npos);
  CHECK(shell.read("packs/crown-turn-1.html").find("Argyll &amp; Sutherland &lt;&quot;A&quot;&gt;") !=
        std::string::npos);
  for (const char* file : {"packs/crown-turn-1.html", "sheet.svg"})
    CHECK(shell.read(file).find("<\"A\">") == std::string::npos);
}

TEST_CASE("a name that two regions share picks neither, and each has an id that picks it") {
  const Shell shell;
  shell.write("m.csv", "Id,Name,Neighbours,Owner\n1,Punjab,3,Red\n2,Punjab,3,Red\n3,Sind,,Red\n");
  for (const char* command : {"import map m.csv --out t.yaml", "new c.vedette --theatre t.yaml",
                              "edit add c.vedette army Guard region=sind", "edit add c.vedette unit Guard"})
    shell.done(command);
  shell.write("reply.txt", "Side: Red\nGuard: march to Punjab");
  for (const char* command :
       {"order c.vedette Guard march Punjab", "order c.vedette Guard march PUNJAB", "orders c.vedette reply.txt",
        "edit set c.vedette region Punjab fort=true", "journal c.vedette --region Punjab"})
    CHECK_THAT(shell.refused(command), Catch::Contains("punjab or punjab-2"));
  for (const std::string id : {"punjab", "punjab-2"}) {
    const Outcome outcome = shell.run("order c.vedette Guard march " + id);
    CHECK(shell.json("status c.vedette")["armies"][0]["orders"]["route"][0] == id);
    CHECK(outcome.error.empty() == (id == "punjab-2"));
  }
  shell.write("two.yaml",
              "sides: [Red]\nregions: [Ash, Ash]\nborders: [[ash, ash-2]]\narmies: [{name: A, side: Red, region: Ash, "
              "units: [{figures: 9}]}]");
  CHECK_THAT(shell.refused("new d.vedette --theatre two.yaml"),
             Catch::Contains("two.yaml:4") && Catch::Contains("ash or ash-2"));
}

TEST_CASE("one thing's name is not taken for another's id") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("edit set c.vedette region sand name=Vale");
  CHECK_THAT(shell.refused("order c.vedette column march Vale"), Catch::Contains("sand or vale"));
}

TEST_CASE("every way in refuses the same bad names") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  std::vector<std::pair<std::string, std::string>> bad{{std::string(201, 'x'), "200 bytes"},
                                                       {"Red\x1B[31m", "control character"}};
  if (!on_windows) bad.emplace_back("Caf\xE9", "not UTF-8");
  for (const auto& [name, cause] : bad) {
    for (const char* command :
         {"split c.vedette column rifles=5 --name ", "side c.vedette crown --player ",
          "side c.vedette crown --alliance ", "edit set c.vedette army column name=",
          "edit set c.vedette army column commander=", "edit set c.vedette army column leaders=",
          "edit set c.vedette unit column rifles name=", "edit set c.vedette region port city=",
          "edit set c.vedette route 1 name=", "edit set c.vedette campaign name=", "edit add c.vedette side name=",
          "edit add c.vedette army name=", "field --method glory --name "})
      CHECK_THAT(shell.refused(fmt::format("{}'{}'", command, name)), Catch::Contains(cause));
  }
  const std::string name(201, 'x');
  shell.write("reply.txt", "Side: crown\nRiver Column: split off Scouts as " + name);
  shell.write("units.csv", "Unit,Figures\n" + name + ",10");
  shell.write("map.csv", "Region,X,Y,City\nA,0,0," + name + "\nB,40,0,");
  shell.write("t.yaml", "sides: [{name: Red, successors: [" + name + "]}]\nregions: [Ash]");
  for (const auto& [command, place] :
       std::map<std::string, std::string>{{"orders c.vedette reply.txt", "reply.txt:2"},
                                          {"edit units c.vedette column units.csv", "units.csv:2"},
                                          {"import map map.csv --out a.yaml", "map.csv:2"},
                                          {"new d.vedette --theatre t.yaml", "t.yaml:1"}})
    CHECK_THAT(shell.refused(command), Catch::Contains("200 bytes") && Catch::Contains(place));
}

TEST_CASE("the names and ids that are made from the longest name are themselves good") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  std::string name;
  while (name.size() < 200) name += "ж";
  shell.done("split c.vedette column rifles=20 --name " + name);
  shell.done("split c.vedette " + name + " rifles=5");
  shell.done("split c.vedette column rifles=5 --name 'Two\n  Lines'");
  shell.done("export c.vedette --out again.yaml");
  CHECK_THAT(shell.done("status c.vedette"), Catch::Contains("Two Lines"));
}

}  // namespace vedette::test
