#include <catch2/catch.hpp>

#include "saves/backups.hpp"
#include "tests/support/play.hpp"
#include "tests/ui/desktop/user.hpp"
#include "ui/desktop/backups_dialog.hpp"

namespace vedette::test {

TEST_CASE("the window outlives a file that is moved, follows another writer, and restores a damaged file") {
  namespace fs = std::filesystem;
  User player;
  const auto is_told = [&](const std::string& words) {
    player.wait_until(words, [&] { return player.reads("notice").find(words) != std::string::npos; });
  };
  player.desk().start(Theatre(world_from(two_valleys + std::string("fog: false\n"))));
  const Path path = player.desk().seat().path();
  if (!on_windows) {
    const Path elsewhere = path.parent_path() / "elsewhere.vedette";
    fs::rename(path, elsewhere);
    player.click("end-turn");
    is_told("has been moved or deleted");
    fs::rename(elsewhere, path);
  }

  CampaignFile(path).submit(EndTurn{});
  is_told("Another program has changed");
  player.wait_until("a backup", [&] { return !backups_of(path).empty(); });
  const World second_turn = CampaignFile(path).world();
  CHECK(second_turn.turn == 2);

  player.click("back");
  player.wait_until("the start screen", [&] { return !player.desk().is_open(); });
  write_file(path, "Dear Ann, here is the campaign.");
  player.click("recent-1");
  is_told("is not a Vedette campaign");
  player.click("accept");
  is_told("Restored backup 1");
  CHECK((player.file().world() == second_turn));
}

TEST_CASE("a backup that cannot be restored leaves the campaign open") {
  User player;
  player.desk().start(Theatre(world_from(two_valleys + std::string("fog: false\n"))));
  const Path path = player.desk().seat().path();
  make_backup(path, BackupKind::by_hand);
  desktop::open_backups_dialog(&player.window(), player.desk(), path);
  player.wait_to_read("dialog-note", "last good one");
  for (const Backup& backup : backups_of(path)) write_file(backup.path, "Dear Ann, here is the campaign.");
  player.click("accept");
  player.wait_to_read("dialog-note", "campaign");
  CHECK(player.desk().is_open());
  player.click("cancel");
}

TEST_CASE("the window says where it has kept the turns that a new step drops") {
  User player;
  player.desk().start(Theatre(world_from(two_valleys + std::string("fog: false\n"))));
  for (int turn = 0; turn < 3; ++turn) player.desk().submit(EndTurn{});
  player.desk().go_back_to(1);
  player.click("end-turn");
  player.wait_until("the notice",
                    [&] { return player.reads("notice").find("could have been redone") != std::string::npos; });
  CHECK(has(mapped(backups_of(player.desk().seat().path()), &Backup::kind), BackupKind::with_redo));
}

}  // namespace vedette::test
