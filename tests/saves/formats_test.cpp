// Each file of saves/formats was saved by the release that brought its format in, and is never made again.
#include <catch2/catch.hpp>

#include "campaign/rules/contact/preparation.hpp"
#include "saves/schema.hpp"
#include "saves/verify.hpp"
#include "tests/saves/saved.hpp"

namespace vedette::test {

TEST_CASE("a campaign of format 1 opens whole, undoes, redoes and plays on") {
  const ScratchFolder folder;
  const Path path = folder / "old.vedette";
  std::filesystem::copy_file(path_from(VEDETTE_SOURCE_FOLDER) / "saves" / "formats" / "1" / "tour.vedette", path);
  CHECK(verify_campaign(path, Depth::history).name == "Fort Maddern, 1895");

  CampaignFile file(path);
  const World opened = file.world();
  CHECK_FALSE(opened.tours.at(0).ended);
  CHECK(file.record(file.view()).size() >= 2);
  const Battle half_set_up = opened.battles.begin()->second;
  REQUIRE(half_set_up.state == BattleState::setting_up);
  CHECK(open_question(half_set_up, opened.rules));

  while (file.next_undo()) file.undo();
  CHECK(file.world().turn == 1);
  while (file.next_redo()) file.redo();
  CHECK(file.world() == opened);

  file.submit(SetUp{.battle = half_set_up.id, .finish = true});
  const auto& pieces = file.world().battles.at(half_set_up.id).field->features;
  CHECK(pieces.size() >= half_set_up.field->features.size());
  file.submit(ResolveByDice{half_set_up.id});
  for (int turn = 0; turn < 3; ++turn) file.submit(PlayTurn{});
  CHECK(flaw_in(file.world()).empty());
  CHECK(verify_campaign(path, Depth::history).turn == opened.turn + 3);
}

}  // namespace vedette::test
