// Half-finished set-ups of the first release, whose methods have been revised since.
#include <catch2/catch.hpp>

#include "campaign/rules/contact/preparation.hpp"
#include "tests/saves/saved.hpp"

namespace vedette::test {
namespace {

struct HalfSetUp : Saved {
  explicit HalfSetUp(const std::string& method) {
    const Path old = path_from(VEDETTE_SOURCE_FOLDER) / "saves" / "formats" / "1" / ("set-up-" + method + ".vedette");
    write_file(path, read_file(old));
    open();
  }

  BattleId id() const { return BattleId{ask("SELECT id FROM battles WHERE state = 'setting-up'")}; }
};

// Going on gives them their local names.
std::vector<Feature> pieces_of(const Battle& battle) {
  auto pieces = filtered(battle.field->features, [](const Feature& each) { return each.parent == 0; });
  for (Feature& each : pieces) each.like = each.local = "";
  return pieces;
}

}  // namespace

TEST_CASE("a half-finished set-up of format 1 goes on from its table, and keeps all that was on it") {
  const std::string method = GENERATE("mwan", "glory", "hott", "chaos", "fantasygrid");
  CAPTURE(method);
  const HalfSetUp saved(method);
  const BattleId id = saved.id();
  const Battle before = saved.open().battle(id);

  // The file is opened afresh for each answer, so the kept table is read back each time.
  for (int asked = 0; asked < 3; ++asked) {
    CampaignFile file = saved.open();
    const auto open = open_question(file.battle(id), file.world().rules).value();
    file.submit(GiveAnswer{id, open.prompt.suggestion});
    CHECK(saved.open().world() == file.world());
  }
  saved.open().submit(SetUp{.battle = id, .finish = true});

  const Battle after = saved.open().battle(id);
  CHECK(after.kept_table == before.field);
  CHECK(after.state == BattleState::ready);
  CHECK_FALSE(after.field->briefing.situation);
  // MWAN's actions may still move or remove an ordinary piece.
  for (const Feature& piece : pieces_of(before)) {
    if (piece.is_piece() && (method != "mwan" || piece.is(Tag::major))) CHECK(has(pieces_of(after), piece));
  }
  REQUIRE(after.script.answers.size() > before.script.answers.size());
  for (std::size_t i = 0; i < before.script.answers.size(); ++i) {
    CHECK(after.script.answers[i].question == before.script.answers[i].question);
    CHECK(after.script.answers[i].numbers == before.script.answers[i].numbers);
    CHECK(after.script.answers[i].points == before.script.answers[i].points);
  }
}

TEST_CASE("what a kept table rests on cannot be changed, but the set-up can be started afresh") {
  const HalfSetUp saved("mwan");
  const BattleId id = saved.id();
  CampaignFile file = saved.open();
  const Command command =
      GENERATE_COPY(as<Command>{}, StepBack{id}, RerollLine{id, "weather"}, RuleLine{id, "Mission: Mahdists", "harass"},
                    RetypeRoll{id, 1, {3}}, SetUp{.battle = id, .given = {{"weather", {3}}}});
  const World before = file.world();
  CHECK_THROWS_WITH(file.submit(command), Catch::Contains("begun under other rules"));
  CHECK(file.world() == before);
  // Nothing on the table rests on the weather.
  file.submit(RuleLine{id, "weather", "rain"});
  CHECK(file.battle(id).field->briefing.weather == Weather::rain);
  file.submit(SetUp{.battle = id, .method = "glory", .finish = true});
  CHECK_FALSE(file.battle(id).kept_table);
  CHECK(file.battle(id).field->method == "glory");
  CHECK(file.battle(id).field->briefing.situation);
}

}  // namespace vedette::test
