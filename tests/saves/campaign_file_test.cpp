#include <catch2/catch.hpp>

#include "tests/saves/saved.hpp"

namespace vedette::test {

using Catch::Contains;

TEST_CASE("a new campaign opens as the world that it was made from, and is one file") {
  const World world = GENERATE(load_theatre("sudan", 1), world_from(two_valleys, ~Seed{0}),
                               world_from("regions: [Été, 東京, \"O'Brien's; DROP\"]"), one_off("glory"));
  const Saved saved(world);
  CHECK(saved.open().world() == world);
  CHECK(saved.files() == 1);
  CHECK_FALSE(saved.open().next_undo());
}

TEST_CASE("a campaign keeps its own house rules, and gains the keys that its copy lacks") {
  const Saved saved(world_from(two_valleys + std::string("rules: {campaign: {token_force_under: 9}}")));
  CHECK(saved.open().world().campaign_rules().token_force_under == 9);
  saved.edit("UPDATE rules SET yaml = 'campaign: {token_force_under: 7}'");
  const CampaignRules reopened = saved.open().world().campaign_rules();
  CHECK(reopened.token_force_under == 7);
  CHECK(reopened.stability_when_taken == 3);
}

TEST_CASE("a battle is fought, found again after reopening, and undone to the start") {
  const bool sudan = GENERATE(false, true);
  const bool by_dice = GENERATE(false, true);
  const World start = sudan ? load_theatre("sudan", 1) : world_from(two_valleys);
  const Saved saved(start);
  if (!sudan) saved.open().submit(march("column", "vale"));
  saved.open().submit(EndTurn{});
  saved.open().submit(SetUp{.battle = first_battle, .finish = true});
  const Battle ready = saved.open().battle(first_battle);
  REQUIRE(ready.state == BattleState::ready);
  saved.open().submit(by_dice ? Command(ResolveByDice{first_battle})
                              : RecordResult{first_battle, {.holds_field = glory::colonial}});

  CampaignFile file = saved.open();
  const World end = file.world();
  const Battle done = file.battle(first_battle);
  CHECK(done.state == BattleState::done);
  CHECK(done.field == ready.field);
  CHECK(file.view().battles.front() == static_cast<const BattleSummary&>(done));
  CHECK(file.undo() == (sudan ? "Result at Abu Klea" : "Result at Long Vale"));
  CHECK(file.battle(first_battle) == ready);
  while (file.next_undo()) file.undo();
  CHECK(file.world() == start);
  CHECK_THROWS_WITH(file.battle(first_battle), Contains("no battle 1"));
  while (file.next_redo()) file.redo();
  CHECK(file.world() == end);
  CHECK(file.battle(first_battle) == done);
}

TEST_CASE("undo cannot fish for better dice") {
  const Saved saved;
  CampaignFile file = saved.open();
  march_on_long_vale(file);
  file.submit(ResolveByDice{first_battle});
  const Battle first_try = file.battle(first_battle);
  while (file.next_undo()) file.undo();
  file.submit(Order{{"host"}});
  march_on_long_vale(file);
  file.submit(ResolveByDice{first_battle});
  CHECK(file.battle(first_battle) == first_try);
}

TEST_CASE("a new command drops what could have been redone, but the audit trail keeps it") {
  const Saved saved;
  CampaignFile file = saved.open();
  CHECK_THROWS_WITH(file.undo(), "there is nothing to undo");
  file.submit(EndTurn{});
  file.undo();
  CHECK(file.next_redo() == "End turn 1");
  file.submit(march("column", "vale"));
  CHECK_THROWS_WITH(file.redo(), "there is nothing to redo");
  CHECK(saved.ask<std::string>("SELECT group_concat(action || ' ' || title, '; ') FROM audit") ==
        "do End turn 1; undo End turn 1; do River Column: march to Long Vale");
}

TEST_CASE("joined commands are undone as one, and leave no step if they cancel out") {
  const Saved saved;
  CampaignFile file = saved.open();
  march_on_long_vale(file);
  const World contact = file.world();
  file.submit(SetUp{.battle = first_battle, .people = std::set{glory::colonial}});
  file.submit(SetUp{.battle = first_battle, .finish = true}, Step::joined);
  const World ready = file.world();
  CHECK(file.undo() == "Set up battle 1 at Long Vale");
  CHECK(file.world() == contact);
  file.redo();
  CHECK(file.world() == ready);

  file.submit(KeepTally{first_battle, {.patrol_completed = true}});
  file.submit(KeepTally{first_battle, {}}, Step::joined);
  CHECK(file.next_undo() == "Set up battle 1 at Long Vale");
}

TEST_CASE("the journal gives its latest entries, oldest first") {
  const Saved saved;
  CampaignFile file = saved.open();
  march_on_long_vale(file);
  CHECK(mapped(file.journal(file.view(), 9), &Event::kind) ==
        std::vector{EventKind::campaign, EventKind::order, EventKind::march, EventKind::contact, EventKind::sighting});
  CHECK(mapped(file.journal(file.view(), 2), &Event::kind) == std::vector{EventKind::contact, EventKind::sighting});
  // The clans are not told of the column's orders or its march.
  CHECK(mapped(file.journal(file.view({}, {"clans"}), 3), &Event::kind) ==
        std::vector{EventKind::campaign, EventKind::contact, EventKind::sighting});
}

TEST_CASE("a view can leave out the battles of long ago") {
  const Saved saved;
  CampaignFile file = saved.open();
  march_on_long_vale(file);
  file.submit(ResolveByDice{first_battle});
  file.submit(EndTurn{});
  file.submit(EndTurn{});
  CHECK(file.view(2).battles.size() == 1);
  CHECK(file.view(1).battles.empty());
}

TEST_CASE("a refused command changes neither the file nor the world") {
  const Saved saved;
  CampaignFile file = saved.open();
  march_on_long_vale(file);
  file.submit(SetUp{.battle = first_battle, .finish = true});
  const World world = file.world();
  const std::string bytes = saved.bytes();
  CHECK_THROWS_WITH(file.submit(RecordResult{first_battle, {.losses = {{"rifles", {.killed = 41}}}}}),
                    Contains("only 40"));
  CHECK_THROWS_WITH(file.submit(EndTurn{}), Contains("battle 1"));
  CHECK(file.world() == world);
  CHECK((saved.bytes() == bytes));
}

TEST_CASE("a write that fails half way changes neither the file nor the world") {
  const Saved saved;
  saved.edit("CREATE TRIGGER fail BEFORE INSERT ON journal BEGIN SELECT RAISE(FAIL, 'no ink'); END");
  CampaignFile file = saved.open();
  const World world = file.world();
  CHECK_THROWS_WITH(file.submit(march("column", "vale")), Contains("club.vedette") && Contains("no ink"));
  CHECK(file.world() == world);
  CHECK(saved.open().world() == world);
  CHECK_FALSE(file.next_undo());
}

TEST_CASE("a copy is a whole campaign, undo and all, and never overwrites") {
  const Saved saved;
  CampaignFile file = saved.open();
  march_on_long_vale(file);
  file.save_copy(saved.folder / "copy.vedette");
  CampaignFile copy(saved.folder / "copy.vedette");
  CHECK(copy.world() == file.world());
  CHECK(copy.undo() == "End turn 1");
  CHECK_THROWS_WITH(file.save_copy(copy.path()), Contains("already exists"));
}

TEST_CASE("the campaign is in strict tables with primary keys, which anyone can query") {
  const Saved saved;
  CampaignFile file = saved.open();
  march_on_long_vale(file);
  file.submit(ResolveByDice{first_battle});
  CHECK(saved
            .ask<std::string>("SELECT group_concat(name) FROM pragma_table_list AS t WHERE name NOT LIKE 'sqlite%' "
                              "AND NOT (strict AND EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE pk))")
            .empty());
  CHECK(saved.ask("SELECT count(*) FROM pragma_foreign_key_check") == 0);
  CHECK(saved.ask("SELECT count(*) FROM borders WHERE 'vale' IN (a, b)") == 3);
  CHECK(saved.ask<std::string>("SELECT dice FROM rolls WHERE battle = 1 AND key = 'weather'") == "d10");
}

}  // namespace vedette::test
