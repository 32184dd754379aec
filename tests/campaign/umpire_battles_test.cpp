// Staging battles, bringing armies on, declaring results and overruling what follows.
#include <catch2/catch.hpp>

#include "battle/scoring/short_form.hpp"
#include "campaign/knowledge/secrets.hpp"
#include "campaign/umpire/battle_edits.hpp"
#include "tests/support/play.hpp"
#include "tests/support/random_play.hpp"

namespace vedette::test::umpire_battles {

using Catch::Contains;

Play staged() { return Play(three_kingdoms).submit(StageBattle{{"ford"}, {{{"guard"}}}, {{{"band"}}}}); }

TEST_CASE("a battle is staged between parts of armies, and calling it off puts everybody back") {
  Play play(three_kingdoms);
  const auto before = play.world.armies;
  play.submit(StageBattle{{"ford"}, {{{"guard"}, {{"horse", 8}}}}, {{{"band"}}}});
  CHECK(play.battle().encounter.forces[glory::colonial].figures() == 8);
  CHECK(play.place_of("band") == "ford");
  CHECK(play.place_of("guard") == "keep");
  CHECK(play.army("guard").figures() == 64);
  play.submit(CallOff{first_battle});
  CHECK(play.world.battles.empty());
  REQUIRE(play.world.armies.size() == before.size());
  for (const auto& [id, army] : before) {
    CHECK(play.world.army(id).region == army.region);
    CHECK(play.world.army(id).figures() == army.figures());
  }
  CHECK(flaw_in(play.world).empty());
}

TEST_CASE("after a skirmish the parts rejoin their armies, and no second battle follows") {
  const auto after = [](BattleSide victor, std::map<std::string, std::string> rulings) {
    Play play(three_kingdoms);
    play.submit(StageBattle{{"heath"}, {{{"guard"}, {{"horse", 8}}}}, {{{"band"}, {{"foot", 10}}}}});
    return play.submit(RecordResult{first_battle,
                                    {.holds_field = victor,
                                     .declared = Declaration{victor},
                                     .losses_in_all = {1, 2},
                                     .consequences = std::move(rulings)}});
  };
  const BattleSide victor = GENERATE(glory::colonial, glory::native);
  const Play play = after(victor, {});
  CHECK(play.world.battles.empty());
  CHECK(play.world.armies.size() == 5);
  CHECK(play.place_of("band") == "heath");
  CHECK(play.place_of("guard") == "keep");
  CHECK(flaw_in(play.world).empty());
  CHECK(after(victor, {{"retreat", "ford"}}).world.armies.size() == 6);
}

TEST_CASE("a staged battle has the situation that the umpire names, and he can say that a leader fell") {
  Play play(two_valleys);
  play.submit(StageBattle{{"vale"}, {{{"column"}}}, {{{"host"}}}, "camp"});
  CHECK(play.set_up().briefing.situation->id == "camp");
  play.fight("victor: crown\nconsequences: {fate.Hale: killed}");
  CHECK(play.army("column").commander.name != "Major Hale");
}

TEST_CASE("a contact that is called off costs nothing, and does not come straight back") {
  Play play = attack_on_long_vale();
  play.submit(CallOff{first_battle});
  CHECK(play.world.battles.empty());
  CHECK(play.army("column").figures() == 52);
  CHECK(play.place_of("column") == "port");
  CHECK(play.end_turn().world.battles.empty());
}

TEST_CASE("a side cannot be staged against itself, nor an army that is in a battle") {
  CHECK_FALSE(Play(three_kingdoms).refusal_of(StageBattle{{"ford"}, {{{"guard"}}}, {{{"picket"}}}}).empty());
  CHECK_THAT(staged().refusal_of(StageBattle{{"fen"}, {{{"picket"}}}, {{{"band"}}}}), Contains("already in battle 1"));
}

TEST_CASE("an army is brought on when and where the umpire says, unknown to the enemy, and can be taken away") {
  Play play = staged();
  if (GENERATE(true, false)) play.set_up();
  play.submit(as_command(first_battle, {BringOn{{{"horde"}}, {{"turn", "4"}, {"edge", "left"}}}}));
  const Contingent late = play.set_up().forces[glory::native].contingents.at(1);
  CHECK(late.arrives == 4);
  CHECK(late.entry.value().x == 0);
  CHECK(as_seen_by(play.world, play.battle(), Viewer::colonial, {"red"})
            .field->forces[glory::native]
            .contingents.size() == 1);
  play.submit(as_command(first_battle, {TakeAway{{"horde"}}}));
  CHECK(play.place_of("horde") == "grove");
  CHECK(play.battle().field->forces[glory::native].figures() == 40);
  CHECK_THAT(play.refusal_of(as_command(first_battle, {TakeAway{{"band"}}})), Contains("call the battle off"));
}

TEST_CASE("a task to last so many turns follows the game's length") {
  Situation situation{.turns = 10};
  for (const auto& [length, lasts, wanted] : {std::tuple{12, 10, 12}, {5, 7, 4}, {1, 3, 1}, {0, 7, 7}}) {
    situation.run_for(length);
    CHECK(situation.turn_to_last({.lasts = lasts}) == wanted);
  }
  Play play = staged();
  play.submit(as_command(first_battle, {WriteScenario{{{"turns", "20"}}}}));
  CHECK(play.set_up().briefing.situation->turns == 20);
}

TEST_CASE("a side's secret notes are seen by it alone") {
  Play play = staged();
  play.submit(as_command(first_battle, {WriteScenario{{{"notes.green", "The ford is staked."}}}}));
  if (GENERATE(true, false)) play.set_up();
  const auto notes = [&](Viewer viewer, const char* side) {
    return as_seen_by(play.world, play.battle(), viewer, {side}).encounter.notes[glory::native];
  };
  CHECK(notes(Viewer::native, "green") == "The ford is staked.");
  CHECK(notes(Viewer::colonial, "red").empty());
  CHECK(notes(Viewer::players, "").empty());
}

TEST_CASE("the declared victor wins whatever the points say") {
  Play play = attack_on_long_vale();
  play.fight("victor: clans\nlevel: decisive\nholds_field: clans\nlosses: {spears: 60}");
  const Score& score = play.finished.at(0).score.value();
  CHECK(score.victor == glory::native);
  CHECK(score.victory == Level::decisive);
  CHECK(play.place_of("column") == "port");
  CHECK_THROWS_WITH(attack_on_long_vale().read("victor: zulus"), Contains("zulus"));
  CHECK_FALSE(attack_on_long_vale().fight("victor: none\nlosses: {spears: 60}").finished.at(0).score->victor);
}

TEST_CASE("a side's losses are one number or a share, and the dice divide exactly that many") {
  Play play = attack_on_long_vale();
  const Force crown = play.set_up().forces[glory::colonial];
  for (const auto& [text, count] :
       {std::pair{"12", 12}, {"25%", 13}, {"1/2", 26}, {"half", 26}, {"all", 52}, {"none", 0}})
    CHECK(parse_losses_in_all(crown, {}, text) == count);
  CHECK_THAT(play.refusal_of(RecordResult{first_battle, {.losses_in_all = {53, 0}}}), Contains("52"));
  for (const char* text : {"120%", "-1", "some"}) CHECK_THROWS_AS(parse_losses_in_all(crown, {}, text), Refusal);
  play.submit(RecordResult{
      first_battle,
      {.holds_field = glory::colonial, .declared = Declaration{glory::colonial}, .losses_in_all = {13, 30}}});
  const Result& result = play.finished.at(0).result.value();
  CHECK(result.losses_of("rifles").total() + result.losses_of("scouts").total() == 13);
  CHECK(result.losses_of("spears").total() == 30);
}

TEST_CASE("the sacking, the draft and where the loser goes can each be struck out or changed") {
  const auto beaten = [](std::map<std::string, std::string> rulings) {
    return RecordResult{first_battle,
                        {.holds_field = glory::native,
                         .commanders = {Fate::unhurt, Fate::unhurt},
                         .declared = Declaration{glory::native, Level::decisive},
                         .losses_in_all = {24, 0},
                         .consequences = std::move(rulings)}};
  };
  const auto after = [&](std::map<std::string, std::string> rulings) {
    return attack_on_long_vale().submit(beaten(std::move(rulings)));
  };
  const auto drafted = [](const Play& play) {
    return sum_of(play.army("column").units, [](const Unit& unit) { return sum_of(unit.drafts, &Draft::figures); });
  };
  const Play usual = after({});
  REQUIRE(usual.army("column").commander.name != "Major Hale");
  REQUIRE(drafted(usual) > 0);
  REQUIRE(usual.place_of("column") == "port");
  CHECK(after({{"command", "none"}}).army("column").commander.name == "Major Hale");
  CHECK(drafted(after({{"draft", "none"}})) == 0);
  CHECK(drafted(after({{"draft", "5"}})) == 5);
  CHECK(after({{"retreat.column", "sand"}}).place_of("column") == "sand");
  CHECK(has(mapped(after({{"draft", "none"}}).journal, &Event::what), What::overruled));
  CHECK_THAT(attack_on_long_vale().refusal_of(beaten({{"plague", "none"}})), Contains("no consequence \"plague\""));
}

}  // namespace vedette::test::umpire_battles
