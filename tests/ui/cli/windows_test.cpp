// What only Windows does: locks on open files, and names that cannot be had.
#ifdef _WIN32

#include <windows.h>

#include <catch2/catch.hpp>
#include <thread>

#include "base/text/decode.hpp"
#include "saves/campaign_file.hpp"
#include "tests/ui/cli/process.hpp"

namespace vedette::test::windows {
namespace {

using Catch::Contains;
using Hold = std::unique_ptr<void, decltype(&CloseHandle)>;

// As another program would have it: to read, and letting others do what `sharing` allows.
Hold hold(const Path& path, DWORD sharing = FILE_SHARE_READ) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, sharing, nullptr, OPEN_ALWAYS, 0, nullptr);
  REQUIRE(file != INVALID_HANDLE_VALUE);
  return {file, CloseHandle};
}

Outcome run_with_a_brief_hold(const Shell& shell, const std::string& file, const std::string& command) {
  Hold held = hold(shell.folder() / file, 0);
  Process process(shell.folder(), split(command, " "));
  std::this_thread::sleep_for(std::chrono::seconds(1));
  held.reset();
  return process.wait();
}

auto files_in(const Path& folder) { return std::distance(std::filesystem::directory_iterator(folder), {}); }

}  // namespace

TEST_CASE("a PDF that is open in a viewer stays whole, and the message says what to do") {
  const Shell shell;
  shell.write("a.pdf", "an earlier one");
  const Hold viewer = hold(shell.folder() / "a.pdf", GENERATE(FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE));
  CHECK_THAT(shell.refused("grid card --out a.pdf"), Contains("a.pdf") && Contains("close it there"));
  CHECK(shell.read("a.pdf") == "an earlier one");
  CHECK(files_in(shell.folder()) == 2);
}

TEST_CASE("a lock that is soon gone is waited for") {
  const Shell shell;
  CHECK(run_with_a_brief_hold(shell, "valleys.yaml", "new c.vedette --theatre valleys.yaml").error.empty());
  CHECK(run_with_a_brief_hold(shell, "c.vedette", "turn c.vedette").error.empty());
  CHECK(run_with_a_brief_hold(shell, "a.yaml", "export c.vedette --out a.yaml").error.empty());
  CHECK_THAT(shell.read("a.yaml"), Contains("Long Vale"));
  CHECK(run_with_a_brief_hold(shell, "c.vedette", "restore c.vedette").error.empty());
  CHECK(shell.json("status c.vedette")["turn"] == 2);
}

TEST_CASE("a campaign that a sync program is reading can be read, and changed once that has let go") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  Hold sync = hold(shell.folder() / "c.vedette");
  CHECK_THAT(shell.refused("turn c.vedette"), Contains("c.vedette is in use by another program"));
  CampaignFile window(shell.folder() / "c.vedette");
  CHECK_THROWS_WITH(window.submit(EndTurn{}), Contains("in use by another program"));
  sync.reset();
  window.submit(EndTurn{});
  CHECK(shell.json("status c.vedette")["turn"] == 2);
}

TEST_CASE("a campaign that is locked outright is not called damaged") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  const Hold other = hold(shell.folder() / "c.vedette", 0);
  for (const std::string command : {"status", "verify", "backup"})
    CHECK_THAT(shell.run(command + " c.vedette").error, Contains("in use by another program"));
}

TEST_CASE("a step whose journal another program holds is refused, and not half done") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  Hold sync = hold(shell.folder() / "c.vedette-journal", FILE_SHARE_READ | FILE_SHARE_WRITE);
  CHECK_THAT(shell.run("turn c.vedette").error, Contains("in use by another program"));
  sync.reset();
  CHECK(shell.json("status c.vedette")["turn"] == 1);
  CHECK_THAT(shell.done("verify c.vedette"), Contains("is sound"));
}

TEST_CASE("a campaign that is open elsewhere is not restored, and keeps its journal") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("turn c.vedette");
  const CampaignFile window(shell.folder() / "c.vedette");
  shell.write("c.vedette-journal", "");
  const auto backups = files_in(shell.folder() / "c.vedette.backups");
  CHECK_THAT(shell.refused("restore c.vedette"), Contains("close it there"));
  CHECK(std::filesystem::exists(shell.folder() / "c.vedette-journal"));
  CHECK(files_in(shell.folder() / "c.vedette.backups") == backups);
}

TEST_CASE("play goes on while an old backup cannot be thinned out") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("turn c.vedette");
  const Path first = backups_of(shell.folder() / "c.vedette").at(0).path;
  Hold sync = hold(first);
  for (int turn = 0; turn < 7; ++turn) CHECK(shell.run("turn c.vedette").error.empty());
  sync.reset();
  shell.done("turn c.vedette");
  CHECK_FALSE(std::filesystem::exists(first));
}

TEST_CASE("a name that Windows cannot have is refused with the reason") {
  const Shell shell;
  CHECK_THAT(shell.refused("grid card --out 'turn 3: Tamai?.pdf'"), Contains("cannot have any of"));
  CHECK_THAT(shell.refused("new con.vedette --theatre valleys.yaml"), Contains("for a device"));
  CHECK(files_in(shell.folder()) == 1);
}

TEST_CASE("a path on a server stays on the server") {
  CHECK(text_of(in_full(path_from(R"(\\club\games\c.vedette)"))) == R"(\\club\games\c.vedette)");
}

}  // namespace vedette::test::windows

#endif
