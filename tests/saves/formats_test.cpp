// Each file of saves/formats was saved by the release that brought its format in, and is never made again.
#include <catch2/catch.hpp>

#include "saves/verify.hpp"
#include "tests/saves/saved.hpp"

namespace vedette::test {
namespace {

std::vector<Path> old_campaigns() {
  std::vector<Path> found;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(path_from(VEDETTE_SOURCE_FOLDER) / "saves" / "formats")) {
    if (entry.path().extension() == ".vedette") found.push_back(entry.path());
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace

TEST_CASE("a campaign of a released format opens whole, undoes to its first step, redoes and plays on") {
  const Path old = GENERATE(from_range(old_campaigns()));
  INFO(text_of(old.filename()));
  const Saved saved;
  write_file(saved.path, read_file(old));
  const int steps = saved.ask("SELECT count(*) FROM undo_steps WHERE NOT undone AND NOT carries_on");
  CampaignFile file = saved.open();
  const World opened = file.world();
  const auto journal = file.journal(file.view(), 100'000);

  for (int step = 0; step < steps; ++step) {
    REQUIRE(flaw_in(file.world()).empty());
    file.undo();
  }
  CHECK_FALSE(file.next_undo());
  CHECK(file.world().turn == 1);
  // A story may open with the campaign.
  const auto is_of_play = [](const Event& entry) { return entry.kind != EventKind::story; };
  CHECK(std::ranges::count_if(file.journal(file.view(), 100'000), is_of_play) == 1);
  for (int step = 0; step < steps; ++step) file.redo();
  CHECK((file.world() == opened));
  CHECK((file.journal(file.view(), 100'000) == journal));

  for (const auto& [id, battle] : opened.battles) {
    if (battle.state != BattleState::setting_up) continue;
    file.submit(SetUp{.battle = id, .finish = true});
    CHECK(file.world().battles.at(id).field->features.size() >= battle.field->features.size());
  }
  while (!file.world().battles.empty()) file.submit(ResolveByDice{file.world().battles.begin()->first});
  const int turns = opened.settings.one_off || opened.sides.size() < 2 ? 0 : 2;
  for (int turn = 0; turn < turns; ++turn) file.submit(PlayTurn{});
  CHECK(flaw_in(file.world()).empty());
  CHECK(verify_campaign(saved.path, Depth::history).turn == opened.turn + turns);
}

TEST_CASE("a campaign of format 1 has no story until its umpire switches it on") {
  const std::string name = GENERATE("zululand", "frontier", "fantasy");
  const Saved saved;
  write_file(saved.path, read_file(path_from(VEDETTE_SOURCE_FOLDER) / "saves" / "formats" / "1" / (name + ".vedette")));
  CampaignFile file = saved.open();
  REQUIRE(file.world().settings.story.empty());
  while (!file.world().battles.empty()) file.submit(ResolveByDice{file.world().battles.begin()->first});
  const auto entries_of_the_story = [&] {
    return std::ranges::count(file.journal(file.view(), 100'000), EventKind::story, &Event::kind);
  };
  file.submit(PlayTurn{});
  CHECK(file.world().saga == Saga{});
  CHECK(entries_of_the_story() == 0);

  ChangeSwitches all_on;
  for (const std::string& part : all_words<StoryPart>()) all_on.story[*find_word<StoryPart>(part)] = true;
  file.submit(all_on);
  // By then a season has brought its income, if nothing else has happened.
  const Date season_on = months_after(file.world().date(), 4);
  while (entries_of_the_story() == 0 && file.world().date() < season_on) file.submit(PlayTurn{});
  CHECK(entries_of_the_story() > 0);
  CHECK(flaw_in(file.world()).empty());
  CHECK((saved.open().world() == file.world()));
}

}  // namespace vedette::test
