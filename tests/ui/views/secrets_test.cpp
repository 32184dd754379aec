#include "campaign/knowledge/secrets.hpp"

#include <catch2/catch.hpp>

#include "campaign/rules/contact/preparation.hpp"
#include "tests/support/play.hpp"
#include "ui/papers/battle_sheet.hpp"
#include "ui/reports/json.hpp"

namespace vedette::test {
namespace {

std::string all_shown_to(Viewer viewer, const Battle& battle) {
  const Battle seen = table_as_seen_by(battle, viewer);
  const auto [beside, below] = sheet_reports(seen, rules()->battle);
  return plain_text({}, beside + below) + battlefield_json(seen, *seen.field);
}

}  // namespace

TEST_CASE("how a side divides its commands changes nothing that the enemy is shown") {
  Play play(one_off("mwan", 4));
  play.submit(SetUp{.battle = first_battle, .people = {{glory::colonial, glory::native}}});
  Prompt prompt;
  while ((prompt = open_question(play.battle(), rules()).value().prompt).question.key != "commands")
    play.submit(GiveAnswer{first_battle, prompt.suggestion});
  Play other = play;
  Answer swapped = prompt.suggestion;
  std::ranges::rotate(swapped.numbers, swapped.numbers.begin() + 1);
  play.submit(GiveAnswer{first_battle, prompt.suggestion});
  other.submit(GiveAnswer{first_battle, swapped});

  const BattleSide side = parse_word<BattleSide>(prompt.question.who, "side");
  for (const Viewer viewer : {viewer_for(opponent(side)), Viewer::players})
    CHECK(all_shown_to(viewer, play.battle()) == all_shown_to(viewer, other.battle()));
  for (const Viewer viewer : {viewer_for(side), Viewer::umpire})
    CHECK(all_shown_to(viewer, play.battle()) != all_shown_to(viewer, other.battle()));
}

TEST_CASE("a flanking attack is shown only to its own side and the umpire, until it marches on") {
  std::optional<Play> play;
  for (Seed seed = 1; seed < 200 && !(play && mwan::state_of(*play->battle().field).flank_march); ++seed) {
    play.emplace(one_off("mwan", seed)).set_up();
    play->submit(RuleLine{first_battle, "surprise", "native"});
  }
  REQUIRE(mwan::state_of(*play->battle().field).flank_march);
  for (const char* sign : {"flank_attack", "flank-delay", "marching round the flank"}) {
    for (const Viewer viewer : {Viewer::colonial, Viewer::players})
      CHECK_THAT(all_shown_to(viewer, play->battle()), !Catch::Contains(sign));
    for (const Viewer viewer : {Viewer::native, Viewer::umpire})
      CHECK_THAT(all_shown_to(viewer, play->battle()), Catch::Contains(sign));
  }
  const auto has_come = [](const mwan::ArrivalNews& news) { return news.flanking && news.entered; };
  while (std::ranges::none_of(mwan::state_of(*play->battle().field).arrivals, has_come)) {
    CHECK_THAT(all_shown_to(Viewer::colonial, play->battle()), !Catch::Contains("the flanking attack"));
    play->submit(NextGameTurn{first_battle, true});
  }
  CHECK_THAT(all_shown_to(Viewer::colonial, play->battle()), Catch::Contains("the flanking attack"));
}

}  // namespace vedette::test
