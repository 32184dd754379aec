#include "saves/backups.hpp"

#include <catch2/catch.hpp>

#include "base/progress.hpp"
#include "saves/verify.hpp"
#include "tests/saves/saved.hpp"

namespace vedette::test::backups {

using Catch::Contains;
namespace fs = std::filesystem;

TEST_CASE("a backup is due after the first change, each turn, and every 25 steps") {
  const Saved saved;
  CHECK_FALSE(backup_is_due(saved.path, 1, 0));
  CHECK(backup_is_due(saved.path, 1, 1));
  saved.open().submit(march("column", "vale"));
  const Backup first = make_backup(saved.path);
  CHECK(std::tuple(first.number, first.turn, first.revision) == std::tuple(1, 1, 1));
  CHECK_FALSE(backup_is_due(saved.path, 1, 25));
  CHECK(backup_is_due(saved.path, 1, 26));
  CHECK(backup_is_due(saved.path, 2, 2));
  fs::last_write_time(first.path, first.made - std::chrono::minutes(11));
  CHECK(backup_is_due(saved.path, 1, 2));
  CHECK_FALSE(backup_is_due(saved.path, 1, 1));
}

TEST_CASE("the last six backups are kept, and the last of each earlier day") {
  const Saved saved;
  for (const int days_ago : {9, 9, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0}) {
    const Backup backup = make_backup(saved.path);
    fs::last_write_time(backup.path, backup.made - std::chrono::days(days_ago));
  }
  CHECK(mapped(backups_of(saved.path), &Backup::number) == std::vector{12, 11, 10, 9, 8, 7, 5, 2});
}

TEST_CASE("a campaign that has gone bad is never backed up over the good copies") {
  const Saved saved;
  make_backup(saved.path);
  saved.edit("UPDATE army_units SET figures = 39 WHERE id = 'rifles'");
  CHECK_THROWS_WITH(verify_campaign(saved.path, Depth::present),
                    Contains("the Crown has had 52 figures, but 51 are accounted for"));
  CHECK_THROWS_WITH(make_backup(saved.path), Contains("did not pass its check"));
  CHECK(backups_of(saved.path).size() == 1);
}

TEST_CASE(
    "verifying finds a broken reference, a spoilt old battle and a step that cannot be undone, and writes nothing") {
  const Saved saved;
  CampaignFile file(saved.path);
  march_on_long_vale(file);
  file.submit(ResolveByDice{first_battle});
  CHECK(verify_campaign(saved.path, Depth::history).steps == 3);
  const std::string damage =
      GENERATE("UPDATE standings SET side = 'nobody' WHERE side = 'crown'", "UPDATE battle_parts SET json = '{'",
               "UPDATE journal SET facts = '[]' WHERE id > 1");
  saved.edit(damage);
  const std::string bytes = read_file(saved.path);
  CHECK_THROWS_WITH(verify_campaign(saved.path, Depth::history), Contains("is damaged"));
  CHECK((read_file(saved.path) == bytes));
}

TEST_CASE("a program that has the file open follows a restore", "[posix]") {
  const Saved saved;
  CampaignFile window(saved.path);
  const World start = window.world();
  const Backup backup = make_backup(saved.path);
  window.submit(EndTurn{});
  CHECK(CampaignFile(restore_backup(saved.path, backup).value()).world().turn == 2);
  CHECK(window.refresh());
  CHECK(window.world() == start);
  window.submit(march("column", "vale"));
  CHECK(saved.open().world() == window.world());
}

TEST_CASE("a file that is moved while open refuses changes, and can still be copied", "[posix]") {
  const Saved saved;
  CampaignFile window(saved.path);
  window.submit(EndTurn{});
  const Path elsewhere = saved.path.parent_path() / "elsewhere.vedette";
  fs::rename(saved.path, elsewhere);
  CHECK_THROWS_WITH(window.submit(EndTurn{}), Contains("has been moved or deleted"));
  window.save_copy(saved.path.parent_path() / "copy.vedette");
  CHECK(CampaignFile(saved.path.parent_path() / "copy.vedette").world() == window.world());
  CHECK(CampaignFile(elsewhere).world() == window.world());
}

TEST_CASE("a new campaign does not inherit the backups of one that had its name") {
  const Saved saved;
  const Backup old = make_backup(saved.path);
  fs::remove(saved.path);
  CampaignFile::create(saved.path, world_from(two_valleys, 2));
  CHECK(backups_of(saved.path).empty());
  CHECK(fs::exists(path_from(text_of(old.path.parent_path()) + "-earlier-1") / old.path.filename()));
}

TEST_CASE("work that is called off at any checkpoint leaves the campaign as it was") {
  const Saved saved;
  CampaignFile file(saved.path);
  const World before = file.world();
  int cancelled = 0;
  for (bool done = false; !done;) {
    int left = cancelled * 3;
    try {
      const Watcher watcher([&] {
        if (left-- == 0) throw Cancelled{};
      });
      file.submit(PlayTurn{});
      done = true;
    } catch (const Cancelled&) {
      ++cancelled;
      REQUIRE(file.world() == before);
      REQUIRE(saved.open().world() == before);
    }
  }
  CHECK(cancelled > 3);
  CHECK(saved.open().world().turn == 2);
}

}  // namespace vedette::test::backups
