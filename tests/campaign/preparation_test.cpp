#include "campaign/rules/contact/preparation.hpp"

#include <catch2/catch.hpp>

#include "battle/methods/mwan/state.hpp"
#include "campaign/knowledge/view.hpp"
#include "tests/support/play.hpp"
#include "ui/words/events.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

SetUp by_two_people() { return {.battle = first_battle, .people = std::set{glory::colonial, glory::native}}; }

Prompt question_in(const Play& play) {
  const auto open = open_question(play.battle(), play.world.rules);
  REQUIRE(open);
  // Without its checks, which refer to the table that `open` keeps alive.
  return {
      .question = open->prompt.question, .occurrence = open->prompt.occurrence, .suggestion = open->prompt.suggestion};
}

void take_suggestion(Play& play) { play.submit(GiveAnswer{first_battle, question_in(play).suggestion}); }

GiveAnswer typed_roll(std::vector<int> faces) {
  return {first_battle, {.source = Source::typed, .numbers = std::move(faces)}};
}

BriefingLine briefed(const Play& play, const std::string& key) {
  const BriefingLine* line = find_by(play.battle().field->briefing.lines, &BriefingLine::key, key);
  REQUIRE(line != nullptr);
  return *line;
}

std::vector<Answer> rolls_in(const Play& play) {
  return filtered(play.battle().script.answers, [](const Answer& answer) { return !answer.dice.empty(); });
}

int number_of_roll(const Play& play, const std::string& key) {
  const auto keys = mapped(rolls_in(play), [](const Answer& roll) { return roll.question.key; });
  return static_cast<int>(std::ranges::find(keys, key) - keys.begin()) + 1;
}

Play ready_at_long_vale() {
  Play play = attack_on_long_vale();
  play.set_up();
  return play;
}

}  // namespace

TEST_CASE("people who take every suggestion get the table that the automatic player lays") {
  Play play = attack_on_long_vale(1, GENERATE("method: mwan", "method: glory"));
  Play automatic = play;
  play.submit(by_two_people());
  CHECK(play.battle().state == BattleState::setting_up);
  CHECK_THAT(play.refusal_of(RecordResult{first_battle}), Contains("finish its set-up first"));
  while (play.battle().state == BattleState::setting_up) take_suggestion(play);
  CHECK(play.battle().field == automatic.set_up());
  CHECK_THAT(play.refusal_of(typed_roll({1})), Contains("not waiting for an answer"));
}

TEST_CASE("only the sides that are people are asked") {
  Play play = attack_on_long_vale();
  play.submit(SetUp{.battle = first_battle, .people = std::set{glory::native}});
  REQUIRE(play.battle().state == BattleState::setting_up);
  for (; play.battle().state == BattleState::setting_up; take_suggestion(play))
    CHECK(question_in(play).question.who == "native");
}

TEST_CASE("stepping back returns to the last question, and the table as it was") {
  Play play = attack_on_long_vale();
  CHECK_THAT(play.refusal_of(StepBack{first_battle}), Contains("has not been set up"));
  play.submit(by_two_people());
  CHECK_THAT(play.refusal_of(StepBack{first_battle}), Contains("no step to take back"));
  for (int step = 0; step < 8; ++step) {
    const World before = play.world;
    take_suggestion(play);
    CHECK(Play(play).submit(StepBack{first_battle}).world == before);
  }
}

TEST_CASE("finishing automatically keeps the answers given, and is one step to take back") {
  Play play = attack_on_long_vale();
  play.submit(by_two_people());
  take_suggestion(play);
  const Battle half_way = play.battle();
  play.submit(SetUp{.battle = first_battle, .finish = true});
  CHECK(play.battle().state == BattleState::ready);
  CHECK(std::ranges::mismatch(half_way.script.answers, play.battle().script.answers).in1 ==
        half_way.script.answers.end());
  CHECK(play.submit(StepBack{first_battle}).battle() == half_way);
}

TEST_CASE("real dice are asked for, and a face that the die lacks is refused") {
  Play play(one_off("mwan"));
  play.submit(SetUp{.battle = first_battle, .real_dice = true});
  REQUIRE(question_in(play).question.key == "general-terrain");
  CHECK_THAT(play.refusal_of(typed_roll({7, 1})), Contains("no face 7"));
  CHECK_THAT(play.refusal_of(typed_roll({3})), Contains("needs 2 faces"));
  play.submit(typed_roll({3, 4}));
  CHECK(play.battle().field->briefing.terrain == rules()->battle.briefing.chart.at(7));
  CHECK(briefed(play, "terrain").source.thrown == Throw{"2d6", {3, 4}, Source::typed});
}

TEST_CASE("an answer meant for a question that has been answered is refused") {
  Play play = attack_on_long_vale();
  const Prompt first = question_in(play.submit(by_two_people()));
  GiveAnswer answer{first_battle, first.suggestion};
  answer.answer.question = first.question;
  answer.answer.occurrence = first.occurrence;
  CHECK_THAT(play.submit(answer).refusal_of(answer), Contains("answered meanwhile"));
}

TEST_CASE("the umpire outranks the map and the dice, on the record, until he unlocks the line") {
  Play play = ready_at_long_vale();
  const BriefingLine rolled = briefed(play, "weather");
  play.submit(RuleLine{first_battle, "Weather", "SNOW"}).submit(RuleLine{first_battle, "terrain", "high-heavy"});
  CHECK(play.battle().field->briefing.weather == Weather::snow);
  CHECK(play.battle().field->briefing.terrain == GeneralTerrain{Hills::high, Woods::heavy});
  CHECK(briefed(play, "weather").source.basis == Basis::umpire);
  CHECK(play.entry_with("choose \"Weather\" as Snow") != nullptr);
  CHECK_THAT(play.refusal_of(RerollLine{first_battle, "weather"}), Contains("cannot be rolled again"));
  CHECK(briefed(play.submit(RuleLine{first_battle, "weather"}), "weather") == rolled);
}

TEST_CASE("choosing what a line already says locks it") {
  Play play = ready_at_long_vale();
  const auto features = play.battle().field->features;
  play.submit(RuleLine{first_battle, "weather", briefed(play, "weather").choice});
  CHECK(play.entry_with("lock \"Weather\"") != nullptr);
  CHECK(play.battle().field->features == features);
}

TEST_CASE("a reroll is a fresh roll of that line alone, on the record") {
  Play play = ready_at_long_vale();
  const BriefingLine geography = briefed(play, "geography");
  std::set<std::vector<int>> sources;
  for (int again = 0; again < 6; ++again)
    sources.insert(briefed(play.submit(RerollLine{first_battle, "weather"}), "weather").source.thrown.faces);
  CHECK(sources.size() > 1);
  CHECK(briefed(play, "weather").source.thrown.by == Source::umpire);
  CHECK(briefed(play, "geography") == geography);
  CHECK(play.entry_with("roll \"Weather\" again") != nullptr);
}

TEST_CASE("a ruling that makes no sense is refused with the cause") {
  const Play play = ready_at_long_vale();
  CHECK_THAT(play.refusal_of(RuleLine{first_battle, "wether", "rain"}), Contains("did you mean \"weather\""));
  CHECK_THAT(play.refusal_of(RuleLine{first_battle, "weather", "fog"}), Contains("\"fog\""));
  CHECK_THAT(play.refusal_of(RuleLine{first_battle, "weather"}), Contains("not locked"));
  CHECK_THAT(play.refusal_of(RerollLine{first_battle, "terrain"}), Contains("comes from the map"));
  CHECK_THAT(play.refusal_of(RetypeRoll{first_battle, 999, {1}}), Contains("no roll 999"));
  CHECK_THAT(play.refusal_of(RetypeRoll{first_battle, 1, {11}}), Contains("no face 11"));
  CHECK_THAT(play.refusal_of(SetUp{.battle = first_battle, .method = "mawn"}), Contains("did you mean \"mwan\""));
  CHECK_THAT(play.refusal_of(SetUp{.battle = first_battle, .given = {{"wether", {1}}}}), Contains("no roll called"));
}

TEST_CASE("a roll can be given beforehand or retyped afterwards, and the others stay as they were") {
  const int face = GENERATE(0, 9);
  Play play = ready_at_long_vale();
  const BriefingLine command = briefed(play, "command");
  SECTION("retyped") { play.submit(RetypeRoll{first_battle, number_of_roll(play, "weather"), {face}}); }
  SECTION("given") { play.submit(SetUp{.battle = first_battle, .given = {{"weather", {face}}}}); }
  CHECK(briefed(play, "weather").source.thrown == Throw{"d10", {face}, Source::typed});
  CHECK(briefed(play, "command") == command);
  CHECK(play.battle().state == BattleState::ready);
}

TEST_CASE("another method or table starts the set-up afresh") {
  Play play = ready_at_long_vale();
  const SetUp small{.battle = first_battle, .method = "glory", .table = TableSize{48, 48}};
  play.submit(small);
  CHECK(play.battle().field->table.width == 48);
  CHECK(play.battle().field == attack_on_long_vale().submit(small).battle().field);
}

TEST_CASE("the game counts its turns, keeps a tally and settles disputes, and its table is then fixed") {
  CHECK_THAT(attack_on_long_vale().refusal_of(NextGameTurn{first_battle}), Contains("not set up yet"));
  Play play = ready_at_long_vale();
  const Result tally{.losses = {{"spears", {.killed = 4}}}};
  play.submit(NextGameTurn{first_battle}).submit(KeepTally{first_battle, tally}).submit(NextGameTurn{first_battle});
  play.submit(SettleDispute{first_battle});
  CHECK(play.battle().game.turn == 2);
  CHECK(play.battle().game.tally == tally);
  CHECK(play.army("host").figures() == 120);
  const bool first_player = play.battle().game.disputes.at(0) <= 3;
  CHECK(play.entry_with(first_player ? "dispute for the Crown" : "dispute for the Hill Clans") != nullptr);
  CHECK_THAT(play.refusal_of(KeepTally{first_battle, {.losses = {{"spears", {.killed = 121}}}}}), Contains("only 120"));
  CHECK_THAT(play.refusal_of(RerollLine{first_battle, "weather"}), Contains("the game has started"));
}

TEST_CASE("reinforcements are rolled for from the game's second turn, which cannot end with a roll still open") {
  Play play = attack_on_long_vale();
  play.submit(SetUp{.battle = first_battle, .people = std::set{glory::colonial}});
  while (question_in(play).question.key != "scouts") take_suggestion(play);
  play.submit(GiveAnswer{first_battle, {.source = Source::player, .numbers = {1}}});
  play.submit(SetUp{.battle = first_battle, .real_dice = true, .finish = true});
  play.submit(NextGameTurn{first_battle, true}).submit(NextGameTurn{first_battle});
  CHECK_THAT(play.refusal_of(NextGameTurn{first_battle}), Contains("still has a question open"));
  while (question_in(play).question.key != "arrival-0") take_suggestion(play);
  play.submit(typed_roll({6}));
  CHECK_THAT(mwan::state_of(*play.battle().field).arrivals.back().text.text(),
             Contains("the scouts: rolled 6") && Contains("not yet"));
}

TEST_CASE("a one-off battle is set up, played and scored, and has no campaign") {
  Play play(one_off(GENERATE("mwan", "glory")));
  CHECK(view_of(play.world).waiting().size() == 1);
  CHECK_THAT(play.refusal_of(EndTurn{}), Contains("single battle"));
  SECTION("on the table") {
    play.fight_for_no_ground("{holds_field: native, losses: {field-gun: 4, rifles: 14}}");
    CHECK(in_words(play.finished.at(0).ending) == "Tactical victory for the Native side");
  }
  SECTION("by dice") { CHECK(play.submit(ResolveByDice{first_battle}).finished.at(0).result->holds_field); }
  CHECK(play.world.battles.empty());
  CHECK(play.finished.at(0).aftermath.empty());
}

TEST_CASE("a tally may not name a man who is not in the battle") {
  Play play = attack_on_long_vale();
  play.submit(SetUp{.battle = first_battle, .finish = true});
  CHECK_THAT(play.refusal_of(KeepTally{first_battle, {.named = {{"Albert Finch", Fate::wounded}}}}),
             Contains("Albert Finch"));
}

}  // namespace vedette::test
