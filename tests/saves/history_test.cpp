// Replaying, going back, branching and the dice log.
#include <catch2/catch.hpp>

#include "campaign/authoring/editing/edits.hpp"
#include "tests/saves/saved.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

std::vector<DiceLine> logged(CampaignFile& file, const std::string& what) {
  return filtered(file.dice_log(), [&](const DiceLine& line) {
    return (line.what.empty() ? in_words(line.event) : line.what).starts_with(what);
  });
}

}  // namespace

TEST_CASE("a replay shows each turn as each viewer saw it, in any order, and writes nothing") {
  const Saved saved(load_theatre("sudan", 1));
  CampaignFile file = saved.open();
  const Actor viewer{GENERATE(SideId{}, SideId{"mahdists"})};
  std::vector<View> seen{file.view({}, viewer)};
  for (int turn = 1; turn <= 5; ++turn) {
    file.submit(PlayTurn{});
    seen.push_back(file.view({}, viewer));
  }
  file.undo();
  const std::string bytes = saved.bytes();
  Replay replay = file.replay();
  for (const int turn : {5, 1, 3, 2, 5, 4}) CHECK((replay.view_at(turn, viewer) == seen[turn - 1]));
  CHECK_THROWS_WITH(replay.view_at(6, viewer), Contains("has reached turn 5"));
  CHECK_THROWS_WITH(replay.view_at(0, viewer), Contains("no turn 0"));

  std::vector<Event> news;
  for (int turn = 1; turn <= 5; ++turn)
    std::ranges::copy(replay.news(seen[turn - 1], turn - 1), std::back_inserter(news));
  CHECK((news == file.journal(file.view({}, viewer), 100'000)));
  CHECK(saved.bytes() == bytes);
}

TEST_CASE("a replay shows the map as it was before an edit") {
  const Saved saved;
  CampaignFile file = saved.open();
  file.submit(EndTurn{});
  file.submit(EditTheatre{std::make_shared<Edit>(SetProperties{{{Subject::region, "sand"}}, {{"name", "The Dunes"}}})});
  Replay replay = file.replay();
  CHECK(replay.view_at(1, {}).name_of({"sand"}) == "The Sands");
  CHECK(replay.view_at(2, {}).name_of({"sand"}) == "The Dunes");
}

TEST_CASE("an advance over several turns is one step, and yet each of its turns can be gone back to") {
  const Saved saved;
  CampaignFile file = saved.open();
  Play by_turns(file.world());
  const World end = vedette::apply(file.world(), Actor::umpire(), EndTurn{true}).world;
  REQUIRE(end.turn > 5);
  file.submit(EndTurn{true});
  CHECK(file.world() == end);
  const std::string title = fmt::format("End turns 1 to {}", end.turn - 1);
  CHECK(file.undo() == title);
  CHECK(file.world() == by_turns.world);
  CHECK(file.redo() == title);
  CHECK(file.world() == end);

  CHECK(file.replay().view_at(3, {}).date == end.settings.date_of(3));
  CHECK(file.taken_back_to(3).steps.front() == std::pair{3, std::string("End turn 3")});
  file.go_back_to(3);
  CHECK(saved.open().world() == by_turns.end_turn().end_turn().world);
  CHECK(file.next_undo() == "End turn 2");
  CHECK(file.redo() == "End turn 3");
  CHECK(file.world().turn == 4);
  while (file.next_redo()) file.redo();
  CHECK(file.world() == end);
}

TEST_CASE("going back takes back what it lists, all or nothing, and can be redone") {
  const Saved saved;
  CampaignFile file = saved.open();
  file.submit(march("column", "vale"));
  const World ordered = file.world();
  file.submit(EndTurn{});
  file.submit(ResolveByDice{first_battle});
  const World fought = file.world();
  const TakenBack taken = file.taken_back_to(1);
  CHECK(taken.steps == decltype(taken.steps){{1, "End turn 1"}, {2, "Result at Long Vale"}});
  CHECK(taken.battles.size() == 1);
  CHECK_THROWS_WITH(file.go_back_to(2), Contains("nothing to take back"));
  CHECK_THROWS_WITH(file.go_back_to(3), Contains("no turn 3"));

  SECTION("as it is") {
    file.go_back_to(1);
    CHECK(saved.open().world() == ordered);
    file.redo();
    file.redo();
    CHECK(file.world() == fought);
  }
  SECTION("when the earlier step cannot be undone") {
    saved.edit("UPDATE journal SET facts = '[]' WHERE kind = 'contact'");
    CHECK_THROWS_WITH(file.go_back_to(1), Contains("cannot undo \"End turn 1\""));
    CHECK(saved.open().world() == fought);
    CHECK_FALSE(file.next_redo());
  }
}

TEST_CASE("a branch is a campaign of its own, and never overwrites") {
  const Saved saved;
  CampaignFile file = saved.open();
  file.submit(EndTurn{});
  const World second = file.world();
  file.submit(EndTurn{});
  const std::string bytes = saved.bytes();
  CHECK_THROWS_WITH(file.branch(4, saved.folder / "b.vedette"), Contains("no turn 4"));
  CHECK_THROWS_WITH(file.branch(2, saved.path), Contains("never overwritten"));
  CHECK(saved.files() == 1);
  file.branch(2, saved.folder / "b.vedette");
  CampaignFile branch(saved.folder / "b.vedette");
  CHECK(branch.world() == second);
  CHECK_FALSE(branch.next_redo());
  CHECK(branch.undo() == "End turn 1");
  CHECK(saved.bytes() == bytes);
}

TEST_CASE("the dice log keeps a roll that is replaced or undone, and says which") {
  using enum DiceState;
  const Saved saved;
  CampaignFile file = saved.open();
  march_on_long_vale(file);
  const auto states = [&] { return mapped(logged(file, "Weather"), [](const DiceLine& line) { return *line.state; }); };
  file.submit(SetUp{.battle = first_battle, .given = {{"weather", {4}}}, .finish = true});
  CHECK(logged(file, "Weather").at(0).faces == "4");
  CHECK(logged(file, "Weather").at(0).source == Source::typed);
  CHECK(count_of(file.dice_log()) == saved.ask("SELECT count(*) FROM rolls WHERE dice <> ''"));

  file.submit(RerollLine{first_battle, "weather"});
  CHECK(states() == std::vector{replaced, stands});
  CHECK(logged(file, "Umpire, in battle 1").at(0).kind == DiceKind::ruling);
  file.undo();
  CHECK(states() == std::vector{stands, undone});
  CHECK(file.dice_log(first_battle).back().kind == DiceKind::undo);

  // This drops the step that could have been redone.
  file.submit(ResolveByDice{first_battle});
  CHECK(states() == std::vector{stands, undone});
  CHECK(file.dice_log().back().dice == "d100");
  CHECK(file.dice_log().back().battle == 1);
  file.go_back_to(1);
  CHECK(states() == std::vector{undone, undone});
  CHECK(file.dice_log(BattleId{2}).empty());
}

}  // namespace vedette::test
