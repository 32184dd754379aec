#include <catch2/catch.hpp>

#include "tests/saves/saved.hpp"

namespace vedette::test {

using Catch::Contains;

TEST_CASE("what is not a campaign is refused by name, and left as it is") {
  const Saved saved;
  std::string cause = "is not a Vedette campaign";
  SECTION("a theatre file") { write_file(saved.path, two_valleys); }
  SECTION("another program's database") { saved.edit("PRAGMA application_id = 7"); }
  SECTION("an empty file") {
    write_file(saved.path, "");
    cause = "is empty";
  }
  SECTION("half a campaign") {
    write_file(saved.path, saved.bytes().substr(0, saved.bytes().size() / 2));
    cause = "is damaged";
  }
  const std::string bytes = saved.bytes();
  CHECK_THROWS_WITH(saved.open(), Contains("club.vedette " + cause));
  CHECK((saved.bytes() == bytes));
  CHECK(saved.files() == 1);
}

TEST_CASE("opening a missing file does not make one") {
  const ScratchFolder folder;
  CHECK_THROWS_WITH(CampaignFile(folder / "lost.vedette"), Contains("no campaign file") && Contains("lost.vedette"));
  CHECK_THROWS_WITH(CampaignFile(folder.path()), Contains("is a folder"));
  CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a new campaign never overwrites a file, and needs a folder that is there") {
  const Saved saved;
  const std::string bytes = saved.bytes();
  const World other = world_from("regions: [Alone]");
  CHECK_THROWS_WITH(CampaignFile::create(saved.path, other), Contains("club.vedette already exists"));
  CHECK_THROWS_WITH(CampaignFile::create(saved.folder / "nowhere/new.vedette", other), Contains("no folder"));
  CHECK((saved.bytes() == bytes));
  CHECK(saved.files() == 1);
}

TEST_CASE("a campaign spoilt by hand is refused on opening, with what is wrong") {
  const auto [sql, cause] = GENERATE(table<std::string, std::string>({
      {"DROP TABLE borders", "no such table: borders"},
      {"DELETE FROM campaign", "campaign table is empty"},
      {"UPDATE campaign SET start = 'soon'", "soon"},
      {"UPDATE campaign SET seed = 'lucky'", "seed \"lucky\""},
      {"UPDATE campaign SET winter = '{'", "cannot be read"},
      {"UPDATE rules SET yaml = 'campaign: {marsh: 1}'", "rules:1: marsh"},
      {"UPDATE regions SET hills = 'alps'", "\"alps\""},
      {"UPDATE region_states SET owner = 'pirates'", "no side \"pirates\""},
      {"UPDATE regions SET home = 'pirates'", "no side \"pirates\""},
      {"DELETE FROM region_shape WHERE region_id = 'vale'", "Long Vale has no shape"},
      {"UPDATE armies SET region = 'moon'", "no region \"moon\""},
      {"INSERT INTO army_orders_route VALUES ('host', 0, 'moon')", "no region \"moon\""},
      {"DELETE FROM army_units WHERE army_id = 'host'", "Host has no figures"},
      {"DELETE FROM army_units WHERE army_id = 'host'; DELETE FROM armies WHERE id = 'host'", "no army \"host\""},
      {"UPDATE army_units SET figures = 2 WHERE id = 'spears'", "Host is not as it was when battle 1 began"},
      {"UPDATE region_states SET stability = 11", "stability of 11"},
      {"UPDATE campaign SET turn_days = 0", "calendar"},
      {"UPDATE battles SET region = 'moon'", "no region \"moon\""},
      {"UPDATE battle_parts SET json = 'null' WHERE part = 'field'", "battle 1 has lost its table"},
      {"UPDATE features SET points = x''", "has no shape"},
  }));
  CAPTURE(sql);
  const Saved saved(attack_on_long_vale().submit(SetUp{.battle = first_battle, .finish = true}).world);
  saved.edit(sql);
  const std::string bytes = saved.bytes();
  CHECK_THROWS_WITH(saved.open(), Contains("club.vedette is damaged: ") && Contains(cause));
  CHECK((saved.bytes() == bytes));
}

TEST_CASE("a faulty theatre file is refused with its path and line") {
  const ScratchFolder folder;
  const std::string path = text_of(folder / "vallée.yaml");
  write_file(path_from(path), "regions:\r\n  - {name: Vale, hills: lwo}\r\n");
  CHECK_THROWS_WITH(load_theatre(path, 1), Catch::StartsWith(path + ":2: hills:") && Contains("did you mean \"low\""));
}

}  // namespace vedette::test
