// Nothing that a user has is destroyed, and what a command says is true.
#include <catch2/catch.hpp>

#include "base/text/decode.hpp"
#include "saves/backups.hpp"
#include "saves/campaign_file.hpp"
#include "tests/ui/cli/process.hpp"

namespace vedette::test::outputs {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

std::vector<Backup> backups_that_are(BackupKind kind, const Shell& shell) {
  return filtered(backups_of(shell.folder() / "c.vedette"), [&](const Backup& each) { return each.kind == kind; });
}

}  // namespace

TEST_CASE("no output takes the place of a campaign, whatever that is called") {
  const Shell shell;
  shell.march_to_contact();
  shell.done("battle setup c.vedette 1 --auto");
  shell.write("m.csv", "Region,Neighbours\nA,B\nB,A\n");
  const std::string campaign = shell.read("c.vedette");
  const std::vector<std::pair<std::string, std::string>> writers{{"generate --regions 20", "a.yaml"},
                                                                 {"import map m.csv", "a.yaml"},
                                                                 {"export c.vedette", "a.yaml"},
                                                                 {"export c.vedette", "a.csv"},
                                                                 {"record c.vedette", "a.csv"},
                                                                 {"map c.vedette", "a.png"},
                                                                 {"chart c.vedette", "a.svg"},
                                                                 {"chronicle c.vedette", "a.html"},
                                                                 {"gazette c.vedette", "a.md"},
                                                                 {"tour timeline c.vedette", "a.pdf"},
                                                                 {"battle show c.vedette 1", "a.pdf"},
                                                                 {"battle pack c.vedette 1", "a.pdf"},
                                                                 {"grid card", "a.pdf"},
                                                                 {"field --method glory", "a.pdf"},
                                                                 {"field --method glory --ppi 10", "a.png"},
                                                                 {"battle export c.vedette 1 --ppi 10", "a.dd2vtt"}};
  for (const auto& [command, name] : writers) {
    shell.write(name, campaign);
    CHECK_THAT(shell.refused(fmt::format("{} --out {}", command, name)), Contains(name + " is a campaign"));
    CHECK((shell.read(name) == campaign));
  }
  shell.write("clans-turn-2.pdf", campaign);
  CHECK_THAT(shell.refused("pack c.vedette --out ."), Contains("clans-turn-2.pdf is a campaign"));
  CHECK_FALSE(fs::exists(shell.folder() / "crown-turn-2.html"));
}

TEST_CASE("nor of a backup or a damaged campaign") {
  const Shell shell;
  shell.march_to_contact();
  shell.write("damaged.vedette", "spoilt");
  for (const std::string& name : {text_of(backups_of(shell.folder() / "c.vedette").at(0).path),
                                  std::string("c.vedette"), std::string("damaged.vedette")})
    CHECK_THAT(shell.refused(fmt::format("generate --regions 20 --out '{}'", name)), Contains("choose another name"));
  CHECK(shell.read("damaged.vedette") == "spoilt");
}

TEST_CASE("nor of a link to a campaign, or a device", "[posix]") {
  const Shell shell;
  shell.write("damaged.vedette", "spoilt");
  fs::create_symlink("damaged.vedette", shell.folder() / "link.yaml");
  fs::create_symlink("/dev/null", shell.folder() / "device.yaml");
  for (const char* name : {"link.yaml", "device.yaml"})
    CHECK_THAT(shell.refused(fmt::format("generate --regions 20 --out '{}'", name)), Contains("choose another name"));
  CHECK(shell.read("link.yaml") == "spoilt");
}

TEST_CASE("no output takes the place of what its command reads, but it may replace an earlier output") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.write("m.csv", "Region,Neighbours\nA,B\nB,A\n");
  shell.write("news.md", "The Times\n\n# All quiet\n");
  shell.write("rules.svg", "mwan: {diagonals_adjacent: true}");
  for (const char* command :
       {"import map m.csv --out ./m.csv", "gazette c.vedette --text news.md --out news.md",
        "field --method mwan --rules rules.svg --out rules.svg", "grid card --rules rules.svg --out rules.svg"})
    CHECK_THAT(shell.refused(command), Contains("one of the files that this command reads"));
  CHECK(shell.read("news.md") == "The Times\n\n# All quiet\n");
  shell.done("gazette c.vedette --out news.md");
  CHECK_THAT(shell.read("news.md"), Contains("1884"));
}

TEST_CASE("a one-off battle whose picture is refused is not saved") {
  const Shell shell;
  shell.refused(GENERATE("field --method glory --save a.pdf --out a.pdf",
                         "field --method glory --save a.pdf --out nowhere/b.pdf"));
  CHECK_FALSE(fs::exists(shell.folder() / "a.pdf"));
}

TEST_CASE("a backup that is made by hand is never thinned out") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("backup c.vedette");
  for (int turn = 0; turn < 9; ++turn) shell.done("turn c.vedette");
  CHECK(backups_that_are(BackupKind::by_hand, shell).size() == 1);
  CHECK(backups_that_are(BackupKind::automatic, shell).size() < 9);
  shell.done("restore c.vedette --backup 1");
  CHECK(shell.json("status c.vedette")["turn"] == 1);
}

TEST_CASE("a step that drops more than a turn of redo keeps a copy first, and says where") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  for (int turn = 0; turn < 4; ++turn) shell.done("turn c.vedette");
  shell.done("undo c.vedette");
  CHECK(shell.run("order c.vedette column fortify").error.empty());

  shell.done("back c.vedette --turn 2 --yes");
  shell.refused("order c.vedette column besiege vale");
  shell.done("rules c.vedette --fog on");
  CHECK(backups_that_are(BackupKind::with_redo, shell).empty());

  shell.write("reply.txt", "Side: crown\nRiver Column: scout");
  const Outcome told =
      shell.run(GENERATE("order c.vedette column scout", "orders c.vedette reply.txt", "turn c.vedette --until-event"));
  const Backup copy = backups_that_are(BackupKind::with_redo, shell).at(0);
  CHECK_THAT(told.error, Contains(text_of(copy.path.filename())));
  for (int turn = 0; turn < 8; ++turn) shell.done("turn c.vedette");
  shell.done(fmt::format("restore c.vedette --backup {}", copy.number));
  for (int step = 0; step < 3; ++step) shell.done("redo c.vedette");
  const auto status = shell.json("status c.vedette");
  CHECK((status["turn"] == 4 && status["armies"][0]["orders"]["kind"] == "fortify"));
}

TEST_CASE("if that copy cannot be made, the step is refused") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  for (const char* command : {"turn c.vedette", "turn c.vedette", "back c.vedette --turn 1 --yes"}) shell.done(command);
  fs::remove_all(shell.folder() / "c.vedette.backups");
  shell.write("c.vedette.backups", "in the way");
  CHECK_THAT(shell.refused("order c.vedette column scout"), Contains("no copy of them could be kept"));
}

TEST_CASE("a branch does not inherit the backups of a campaign that had its name") {
  const Shell shell;
  shell.march_to_contact();
  fs::rename(shell.folder() / "c.vedette", shell.folder() / "d.vedette");
  shell.done("branch d.vedette --turn 1 --out c.vedette");
  CHECK(backups_of(shell.folder() / "c.vedette").empty());
}

TEST_CASE("verify says nothing good of a damaged file") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.write("c.vedette", shell.read("c.vedette").substr(0, 20'000));
  const Outcome outcome = shell.run("verify c.vedette");
  CHECK((outcome.status == 1 && outcome.out.empty()));
}

TEST_CASE("play that runs out of disk says how far it has got", "[posix]") {
  const Shell shell;
  shell.done("new c.vedette --theatre sudan --seed 1");
  const Hardship nearly_full{.largest_file = fs::file_size(shell.folder() / "c.vedette") + 280'000};
  const Outcome outcome = Process(shell.folder(), split("play c.vedette --turns 40", " "), nearly_full).wait();
  const int turn = shell.json("status c.vedette")["turn"];
  REQUIRE((outcome.status == 1 && turn > 1));
  CHECK_THAT(outcome.error,
             Contains("is full") && Contains(fmt::format("is at turn {}", turn)) && !Contains("nothing was changed"));
}

TEST_CASE("a copy that runs out of disk does not call the campaign damaged", "[posix]") {
  const Shell shell;
  shell.done("new c.vedette --theatre sudan --seed 1");
  shell.done("turn c.vedette");
  const Outcome outcome =
      Process(shell.folder(), split("branch c.vedette --turn 1 --out b.vedette", " "), {.largest_file = 100'000})
          .wait();
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.error, Contains("b.vedette is full") && !Contains("damaged"));
}

TEST_CASE("packs that run out of disk say which were written", "[posix]") {
  const Shell shell;
  shell.done("new c.vedette --theatre zululand --seed 1");
  shell.done("pack c.vedette --side british --out whole");
  const auto page = fs::file_size(shell.folder() / "whole/british-turn-1.html");
  REQUIRE(page < fs::file_size(shell.folder() / "whole/british-turn-1.pdf"));
  const Outcome outcome =
      Process(shell.folder(), split("pack c.vedette --side british --out part", " "), {.largest_file = page}).wait();
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.error, Contains("after writing part/british-turn-1.html"));
}

TEST_CASE("a report that cannot be written is not called done", "[posix]") {
  const Shell shell;
  shell.done("new c.vedette --theatre sudan --seed 1");
  CHECK(Process(shell.folder(), split("status c.vedette --json", " "), {.largest_file = 500}).wait().status == 1);
}

TEST_CASE("a campaign of format 1 that is read-only can still be read and copied, and is left as it is") {
  const Shell shell;
  fs::copy_file(path_from(VEDETTE_SOURCE_FOLDER) / "saves/formats/1/gazette.vedette", shell.folder() / "c.vedette");
  const std::string bytes = shell.read("c.vedette");
  const ScratchFolder elsewhere;
  const Path locked = GENERATE(true, false) && !on_windows ? shell.folder() : shell.folder() / "c.vedette";
  fs::permissions(locked, fs::perms::owner_read | fs::perms::owner_exec);
  const Outcome status = Process(shell.folder(), {"status", "c.vedette"}).wait();
  const Outcome order = Process(shell.folder(), {"rules", "c.vedette", "--fog", "off"}).wait();
  const Outcome branch =
      Process(shell.folder(), {"branch", "c.vedette", "--turn", "2", "--out", text_of(elsewhere / "b.vedette")}).wait();
  fs::permissions(locked, fs::perms::owner_all);
  CHECK_THAT(status.out, Contains("Turn 6"));
  CHECK_THAT(order.error, Contains("read-only"));
  CHECK(branch.status == 0);
  CHECK((shell.read("c.vedette") == bytes));
}

}  // namespace vedette::test::outputs
