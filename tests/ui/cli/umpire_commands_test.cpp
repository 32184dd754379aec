#include <catch2/catch.hpp>

#include "tests/support/pictures.hpp"
#include "tests/ui/cli/shell.hpp"

namespace vedette::test::umpire_commands {

using Catch::Contains;

struct AtATable : Shell {
  AtATable() {
    march_to_contact();
    done("battle setup c.vedette 1 --auto");
  }
};

TEST_CASE("a script edits a table, each edit is one undo step, and a bad one changes nothing") {
  const AtATable shell;
  const auto before = shell.json("battle show c.vedette 1");
  shell.done("battle edit c.vedette 1 add objective 30,20 name=Well size=3 points=15");
  shell.done("battle edit c.vedette 1 move Well 40,22");
  shell.done("battle edit c.vedette 1 set Well name=Spring");
  CHECK_THAT(shell.done("battle edit c.vedette 1"), Contains("Spring") && Contains("40.0,22.0"));
  CHECK_THAT(shell.refused("battle edit c.vedette 1 move Spring 80,22"), Contains("off the table"));
  shell.done("battle edit c.vedette 1 remove Spring");
  for (int step = 0; step < 4; ++step) shell.done("undo c.vedette");
  CHECK(shell.json("battle show c.vedette 1") == before);
}

TEST_CASE("a result is previewed and declared in one line") {
  const AtATable shell;
  CHECK_THAT(shell.refused("battle declare c.vedette 1 zulus"), Contains("zulus") && Contains("Hill Clans"));
  const std::string line = "battle declare c.vedette 1 clans --level decisive crown=25% clans=10";
  CHECK_THAT(shell.done(line + " --preview"), Contains("[retreat.column]") && Contains("Nothing is recorded"));
  CHECK_THAT(shell.done(line + " --change retreat.column=sand"),
             Contains("Decisive victory for the Hill Clans") && Contains("loses 13 figures") && Contains("the Sands"));
}

TEST_CASE("a declaration amends a battle that is over") {
  const AtATable shell;
  shell.done("battle declare c.vedette 1 clans crown=5 clans=5");
  shell.done("battle declare c.vedette 1 crown crown=2 clans=30");
  CHECK(shell.json("battle show c.vedette 1")["result"]["victor"] == "crown");
}

TEST_CASE("secret notes reach their own side's pack, and no other") {
  const AtATable shell;
  shell.done("battle write c.vedette 1 'title=The Last Well' 'notes.crown=The guide lies.'");
  for (const std::string side : {"crown", "clans"}) {
    shell.done(fmt::format("pack c.vedette --side {0} --out {0}", side));
    std::string page;
    for (const auto& entry : std::filesystem::directory_iterator(shell.folder() / side))
      page += entry.path().extension() == ".html" ? read_file(entry.path()) : "";
    CHECK(page.find("The Last Well") != std::string::npos);
    CHECK((page.find("The guide lies.") != std::string::npos) == (side == "crown"));
  }
}

TEST_CASE("profiles come from a spreadsheet, and are in the status and in an exported theatre") {
  const AtATable shell;
  shell.write("p.csv", "Unit;Quality;Weapon\nrifles;Veteran;Martini-Henry\nGuards;Elite;\n");
  CHECK_THAT(shell.done("profiles c.vedette --from p.csv"), Contains("Guards"));
  const auto status = shell.json("status c.vedette");
  CHECK(status["armies"][0]["units"][0]["profile"] ==
        nlohmann::json{{"Quality", "Veteran"}, {"Weapon", "Martini-Henry"}});
  shell.done("battle call-off c.vedette 1");
  shell.done("collection c.vedette crown infantry=40/10");
  shell.done("export c.vedette --out again.yaml");
  shell.done("new d.vedette --theatre again.yaml");
  CHECK(shell.json("profiles d.vedette") == shell.json("profiles c.vedette"));
  CHECK(shell.json("collection d.vedette crown") == shell.json("collection c.vedette crown"));
}

TEST_CASE("a club's own wording of the weather replaces GLORY's") {
  const AtATable shell;
  shell.done("house-rules c.vedette --set 'glory.weather.rain.wording=Muskets misfire on a 1.'");
  shell.done("battle choose c.vedette 1 weather rain");
  CHECK_THAT(shell.done("battle show c.vedette 1"), Contains("Muskets misfire on a 1.") && !Contains("150 yards"));
}

TEST_CASE("the umpire's text stays text in every export, and a file that is no picture is refused") {
  const AtATable shell;
  const std::string text = "<script>x</script> & {0} %s";
  shell.write("a.jpg", phone_jpeg(40, 30, 0xc02020));
  shell.write("b.jpg", "not a picture");
  shell.done(fmt::format("battle edit c.vedette 1 add note 30,20 'name={}'", text));
  shell.done(fmt::format("battle write c.vedette 1 'title={0}' 'story={0}' 'mission.crown={0}' 'special={0}'", text));
  shell.done(fmt::format("profiles c.vedette column rifles '{0}={0}'", text));
  shell.done(fmt::format("battle report c.vedette 1 --text '{0}' --photo a.jpg --caption '{0}'", text));
  CHECK_THAT(shell.refused("battle report c.vedette 1 --text Lost --photo b.jpg"), Contains("b.jpg"));
  shell.done("battle declare c.vedette 1 crown crown=2 clans=20");
  for (const char* command : {"chronicle c.vedette --out", "gazette c.vedette --out"}) {
    shell.done(std::string(command) + " out.html");
    CHECK_THAT(shell.read("out.html"), Contains("&lt;script&gt;x&lt;/script&gt; &amp; {0} %s") &&
                                           !Contains("<script>x") && Contains("data:image/jpeg"));
    shell.done(std::string(command) + " out.pdf");
  }
}

}  // namespace vedette::test::umpire_commands
