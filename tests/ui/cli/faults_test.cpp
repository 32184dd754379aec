// The real program, killed, short of disk, locked out and raced. VEDETTE_SEEDS sets how many kills.
#include <catch2/catch.hpp>

#include "base/text/decode.hpp"
#include "saves/backups.hpp"
#include "saves/campaign_file.hpp"
#include "saves/verify.hpp"
#include "tests/ui/cli/process.hpp"

namespace vedette::test::faults {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

Outcome run_in(const Shell& shell, const std::string& command, Hardship hardship = {}) {
  return Process(shell.folder(), split(command, " "), hardship).wait();
}

// All that a command can change.
struct State {
  World world;
  std::optional<std::string> undo;
  std::optional<std::string> redo;
  std::string theatre;
  bool operator==(const State&) const = default;
};

State state_in(const Shell& shell) {
  CampaignFile file(shell.folder() / "c.vedette");
  return {file.world(), file.next_undo(), file.next_redo(), shell.read("out.yaml")};
}

std::string any_command(const Shell& shell, const State& now, Chance& chance) {
  if (now.undo && chance.happens(0.2)) return "undo c.vedette";
  if (now.redo && chance.happens(0.5)) return "redo c.vedette";
  if (chance.happens(0.08)) {
    shell.write("map.csv", fmt::format("Name,X,Y\nA,0,0\nB,40,0\nC,0,{}", chance.whole(30, 90)));
    return "import map map.csv --out out.yaml";
  }
  for (const auto& [id, battle] : now.world.battles) {
    if (battle.state != BattleState::ready) return fmt::format("battle setup c.vedette {} --auto", number(id));
    shell.write("result.yaml", "holds_field: " + battle.defender.text);
    return fmt::format("battle result c.vedette {} result.yaml", number(id));
  }
  if (chance.happens(0.12) && !now.world.armies.empty())
    return "edit units c.vedette " + now.world.armies.begin()->first.text + " units.csv";
  return chance.happens(0.5) ? "turn c.vedette" : "play c.vedette --turns 1 --past-end";
}

void start_in(const Shell& shell, Seed seed) {
  fs::remove(shell.folder() / "c.vedette");
  shell.done(fmt::format("new c.vedette --theatre sudan --seed {}", seed));
  shell.write("out.yaml", "an earlier file");
  shell.write("units.csv", "Unit,Figures\nDraft,10");
}

}  // namespace

TEST_CASE("killed at any moment, a command leaves the campaign as it was or as it would have been", "[kills]") {
  const Shell shell;
  const Shell twin;
  Chance chance(1);
  int kills = 0;
  int in_mid_write = 0;
  for (int step = 0; kills < seeds_to_try(12); ++step) {
    if (step % 60 == 0) start_in(shell, static_cast<Seed>(step));
    const State before = state_in(shell);
    const std::string command = any_command(shell, before, chance);
    CAPTURE(step, command);
    for (const auto& entry : fs::directory_iterator(shell.folder())) {
      if (entry.is_regular_file()) twin.write(text_of(entry.path().filename()), read_file(entry));
    }
    const auto start = std::chrono::steady_clock::now();
    const Outcome undisturbed = run_in(twin, command);
    INFO(undisturbed.error);
    REQUIRE(undisturbed.status == 0);
    REQUIRE((undisturbed.error.empty() || undisturbed.error.starts_with("The turns that could have been redone")));
    const auto whole = std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
    const State after = state_in(twin);

    // Most of the first half goes in starting up.
    const std::chrono::microseconds moment(
        static_cast<std::int64_t>(static_cast<double>(whole.count()) * chance.between(0.25, 1)));
    kills += run_in(shell, command, {.killed_after = moment}).status == -1 ? 1 : 0;
    in_mid_write += fs::exists(shell.folder() / "c.vedette-journal") ? 1 : 0;
    const State found = state_in(shell);
    REQUIRE((found == before || found == after));
    REQUIRE_NOTHROW(verify_campaign(shell.folder() / "c.vedette", Depth::present));
    if (const auto backups = backups_of(shell.folder() / "c.vedette"); !backups.empty())
      REQUIRE_NOTHROW(verify_campaign(backups.front().path, Depth::present));
    if (found != after) REQUIRE(run_in(shell, command).status == 0);
  }
  WARN(kills << " kills, " << in_mid_write << " of them in the middle of a transaction");
  CHECK_THAT(shell.done("verify c.vedette"), Contains("is sound"));
}

TEST_CASE("a migration that is killed at any moment leaves the old file whole, or the new one", "[kills]") {
  const std::string old =
      read_file(path_from(VEDETTE_SOURCE_FOLDER) / "saves" / "formats" / "1" / "set-up-glory.vedette");
  const Shell twin;
  twin.write("c.vedette", old);
  const auto start = std::chrono::steady_clock::now();
  const std::string status = twin.done("status c.vedette --json");
  const auto whole = std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
  Chance chance(1);
  for (int kills = 0; kills < seeds_to_try(12);) {
    const Shell shell;
    shell.write("c.vedette", old);
    const std::chrono::microseconds moment(
        static_cast<std::int64_t>(static_cast<double>(whole.count()) * chance.between(0.3, 1)));
    kills += run_in(shell, "status c.vedette", {.killed_after = moment}).status == -1 ? 1 : 0;
    // This rolls back whatever was half written, and migrates nothing. The header has the format at byte 63.
    REQUIRE_NOTHROW(verify_campaign(shell.folder() / "c.vedette", Depth::present));
    const std::string found = shell.read("c.vedette");
    REQUIRE((found == old || found.at(63) == 2));
    REQUIRE(shell.done("status c.vedette --json") == status);
  }
}

TEST_CASE("on a full disk a command is refused, and whatever it was writing stays whole", "[posix]") {
  const Shell shell;
  start_in(shell, 1);
  const State before = state_in(shell);
  const std::size_t size = fs::file_size(shell.folder() / "c.vedette");
  const std::size_t room = GENERATE_COPY(as<std::size_t>{}, 2000, 30'000, size);
  const Outcome turn = run_in(shell, "play c.vedette --turns 1", {.largest_file = room});
  CHECK(turn.status == 1);
  CHECK_THAT(turn.error, Contains("the disk that holds c.vedette is full"));
  CHECK(run_in(shell, "export c.vedette --out out.yaml", {.largest_file = 2000}).status == 1);
  CHECK(run_in(shell, "new other.vedette --theatre sudan", {.largest_file = 30'000}).status == 1);
  CHECK((state_in(shell) == before));
  CHECK_FALSE(fs::exists(shell.folder() / "other.vedette"));
}

TEST_CASE("a campaign whose file or folder is read-only can be read, and says why it cannot be changed") {
  const Shell shell;
  start_in(shell, 1);
  const State before = state_in(shell);
  const Path locked = GENERATE(true, false) && !on_windows ? shell.folder() : shell.folder() / "c.vedette";
  fs::permissions(locked, fs::perms::owner_read | fs::perms::owner_exec);
  const Outcome turn = run_in(shell, "turn c.vedette");
  const Outcome status = run_in(shell, "status c.vedette");
  fs::permissions(locked, fs::perms::owner_all);
  CHECK(status.status == 0);
  CHECK(turn.status == 1);
  CHECK_THAT(turn.error, Contains("read-only"));
  CHECK((state_in(shell) == before));
}

TEST_CASE("programs that write at once each have their turn") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  std::vector<std::unique_ptr<Process>> writers(6);
  for (auto& writer : writers) writer = std::make_unique<Process>(shell.folder(), split("turn c.vedette", " "));
  for (const auto& writer : writers) CHECK(writer->wait().error.empty());
  CHECK(shell.json("status c.vedette")["turn"] == 7);
  CHECK_THAT(shell.done("verify c.vedette"), Contains("is sound"));
}

TEST_CASE("a file is backed up after its first change, even if that is to a battle or its board") {
  const Shell shell;
  shell.done("field --method fantasygrid --seed 1 --save c.vedette");
  shell.done("grid show c.vedette 1");
  CHECK(backups_of(shell.folder() / "c.vedette").empty());
  shell.done(GENERATE("battle resolve c.vedette 1", "grid lose c.vedette 1 1"));
  CHECK(backups_of(shell.folder() / "c.vedette").size() == 1);
}

TEST_CASE("a damaged file is named and left alone, its last good backup is offered, and restoring keeps it") {
  const Shell shell;
  shell.done("new c.vedette --theatre valleys.yaml");
  shell.done("turn c.vedette");
  const std::string second_turn = shell.done("status c.vedette --json");
  shell.done("turn c.vedette");
  const std::string spoilt = shell.read("c.vedette").substr(0, 9000);
  shell.write("c.vedette", spoilt);
  write_file(backups_of(shell.folder() / "c.vedette").front().path, spoilt);
  for (const char* command : {"verify c.vedette", "status c.vedette"})
    CHECK_THAT(shell.refused(command), Contains("c.vedette is damaged") && Contains("backup 1, of turn 2"));
  CHECK_THAT(shell.refused("restore c.vedette --backup 2"), Contains("is damaged"));
  shell.done("restore c.vedette");
  CHECK(shell.done("status c.vedette --json") == second_turn);
  CHECK((shell.read("c.vedette.backups/replaced 1.vedette") == spoilt));
}

}  // namespace vedette::test::faults
