#include <catch2/catch.hpp>

#include "saves/library.hpp"
#include "saves/tables/tables.hpp"
#include "saves/verify.hpp"
#include "tests/saves/saved.hpp"

namespace vedette::test {
namespace {

const std::string backup_name = "club.vedette.format-1.bak";

struct OldSaved : Saved {
  explicit OldSaved(const std::string& name = "set-up-glory") {
    write_file(path, read_file(path_from(VEDETTE_SOURCE_FOLDER) / "saves" / "formats" / "1" / (name + ".vedette")));
  }
};

int steps_to_undo(CampaignFile&& file) {
  int steps = 0;
  for (; file.next_undo(); ++steps) file.undo();
  return steps;
}

}  // namespace

TEST_CASE("a file of this format is opened without a backup or a write") {
  const Saved saved;
  const std::string bytes = saved.bytes();
  CHECK(saved.open().view().turn == 1);
  CHECK(saved.ask("PRAGMA user_version") == file_format);
  CHECK(saved.files() == 1);
  CHECK((saved.bytes() == bytes));
}

TEST_CASE("an older file is backed up, and keeps its steps and its logs") {
  const OldSaved saved;
  const std::string logs =
      "SELECT (SELECT count(*) FROM audit) || ' ' || (SELECT count(*) FROM dice_log) || ' ' || "
      "group_concat(id || title) || (SELECT seq FROM sqlite_sequence) FROM undo_steps";
  const auto before = saved.ask<std::string>(logs);
  saved.open();
  CHECK(saved.ask("PRAGMA user_version") == file_format);
  CHECK(saved.ask<std::string>(logs) == before);
  CHECK(saved.ask("SELECT count(*) FROM pragma_foreign_key_check") == 0);
  Database backup(saved.folder / backup_name);
  CHECK(backup.one<int>("PRAGMA user_version") == 1);
  CHECK(backup.one<std::string>(logs) == before);
}

TEST_CASE("a migration never overwrites an earlier backup") {
  const OldSaved saved;
  write_file(saved.folder / backup_name, "earlier");
  saved.open();
  CHECK(read_file(saved.folder / backup_name) == "earlier");
  CHECK(saved.files() == 3);
}

TEST_CASE("an older file that is damaged is refused, and left as it was") {
  const OldSaved saved;
  saved.edit(GENERATE("DROP TABLE men", "UPDATE sides SET transport = '{'", "DELETE FROM campaign",
                      "UPDATE units SET type = 'tank'"));
  const std::string bytes = saved.bytes();
  CHECK_THROWS_WITH(saved.open(), Catch::Contains("club.vedette is damaged"));
  CHECK((saved.bytes() == bytes));
  CHECK(saved.files() == 1);
}

TEST_CASE("a row that was changed by hand is kept, with the steps that could still be undone") {
  const OldSaved whole("sudan");
  const OldSaved saved("sudan");
  saved.edit("UPDATE journal SET text = 'By hand.' WHERE id = (SELECT max(id) FROM journal WHERE turn = 8)");
  const int steps = steps_to_undo(saved.open());
  CHECK(steps > 0);
  CHECK(steps < steps_to_undo(whole.open()));
  CHECK(saved.ask("SELECT count(*) FROM journal WHERE facts LIKE '%By hand.%'") == 1);
}

TEST_CASE("the quick battle that format 1's window remembered keeps its leaders") {
  const auto text = OldSaved().ask<std::string>("SELECT json FROM battle_parts WHERE part = 'encounter'");
  const Encounter encounter = read_encounter(text);
  CHECK(encounter.forces.first.leaders() ==
        nlohmann::json::parse(text)["forces"]["colonial"]["leaders"].get<std::vector<std::string>>());
  CHECK((read_encounter(encounter_text(encounter)) == encounter));
}

TEST_CASE("an amendment of format 1's battle finds its units, and brings back an army that it destroyed") {
  const OldSaved saved("slip");
  CampaignFile file = saved.open();
  const auto battle = std::make_shared<const Battle>(file.battle(first_battle));
  const std::string meant = "{holds_field: clans, losses: {rifles: {killed: 4}, spears: {killed: 1}}}";
  file.submit(AmendResult{battle, read_result(Yaml::parse(meant, "result.yaml"), *battle->field)});
  CHECK(file.world().army({"column"}).figures() == 36);
  CHECK(file.world().army({"reserve"}).figures() == 30);
  CHECK(file.world().side({"crown"}).ledger == Ledger{.start = 70, .killed = 4});
  CHECK(file.world().side({"clans"}).ledger.killed == 1);
  CHECK(flaw_in(file.world()).empty());
}

TEST_CASE("a newer file is left untouched, even by a program that already had it open") {
  const Saved saved;
  CampaignFile window = saved.open();
  saved.edit(fmt::format("PRAGMA user_version = {}", file_format + 1));
  const std::string bytes = saved.bytes();
  const auto says_so = Catch::Contains("club.vedette was saved by a newer Vedette");
  CHECK_THROWS_WITH(saved.open(), says_so);
  CHECK_THROWS_WITH(window.submit(EndTurn{}), says_so);
  CHECK((saved.bytes() == bytes));
  CHECK(saved.files() == 1);
}

}  // namespace vedette::test
