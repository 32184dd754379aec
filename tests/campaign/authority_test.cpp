// Every command, tried by every kind of actor.
#include <catch2/catch.hpp>

#include "base/text/decode.hpp"
#include "campaign/authoring/editing/edits.hpp"
#include "campaign/rules/contact/preparation.hpp"
#include "campaign/umpire/battle_edits.hpp"
#include "tests/support/play.hpp"

namespace vedette::test::authority {

// Red has an ally in Pink. It will fight Green, and Blue has no part in that.
const std::string four_powers = R"(name: Four Powers
coordinates: km
turn_months: 1
rules: {tours: {activity: {incidents_a_month: 10, most_in_a_month: 1}, fort: {attack_percent: 0, weak_percent: 0}}}
sides:
  - {id: red, name: Red, role: colonial, alliance: League}
  - {id: pink, name: Pink, alliance: League}
  - {id: green, name: Green, role: native}
  - {id: blue, name: Blue}
regions:
  - {id: keep, at: [0, 0], home: red, hills: flat, woods: open, fort: true}
  - {id: vale, at: [30, 0], home: green, hills: low, woods: open}
  - {id: moor, at: [60, 0], home: green, hills: low, woods: open}
  - {id: isle, at: [900, 0], home: pink, hills: flat, woods: open}
  - {id: fell, at: [0, 900], home: blue, hills: high, woods: open}
borders: [[keep, vale], [vale, moor]]
armies:
  - {id: column, side: red, region: keep, units: [{id: rifles, figures: 60, points: 2}]}
  - {id: guard, side: red, region: keep, units: [{id: company, figures: 40, points: 2}]}
  - {id: marines, side: pink, region: isle, units: [{id: foot, figures: 20}]}
  - {id: host, side: green, region: vale, units: [{id: spears, figures: 100}]}
  - {id: watch, side: blue, region: fell, units: [{id: foot, figures: 50}]}
events: [{id: envoy, when: never, side: red, text: An envoy comes., choices: [{id: hear, text: Hear him}]}]
)";

Play after(const std::vector<Command>& commands, Play play = Play(four_powers)) {
  for (const Command& command : commands) play.submit(command);
  return play;
}

Play at_contact() { return after({march("column", "vale"), EndTurn{}}); }

struct Trial {
  const Play& stage;
  Command command;
  std::string allowed;  // besides the umpire
};

TEST_CASE("each command is carried out for those who may give it, and refused for the rest") {
  const BattleId id = first_battle;
  const Play peace(four_powers);
  const Play contact = at_contact();
  const Play rolling = after({SetUp{.battle = id, .real_dice = true}}, contact);
  const GiveAnswer six{id, {.source = Source::typed, .numbers = {6}}};
  const Play rolled = after({six}, rolling);
  const Play ready = after({SetUp{.battle = id, .finish = true}}, contact);
  const Play board = after({SetUp{.battle = id, .method = "fantasygrid", .finish = true}}, contact);
  const Play solo = after({ChooseOpponent{id, solo::Plays::native}}, ready);
  const Play fought = after({ResolveByDice{id}}, contact);
  const Play incident = after({PostGarrison{.army = {"guard"}, .months = 1, .enemy = {"green"}}, EndTurn{}});
  const Play served = after({Withdraw{id, {"red"}}}, incident);
  const Play club = after({ChangePlayer{.name = "Ann", .side = {"red"}}, ChangePlayer{.name = "Bob", .side = {"red"}},
                           Tell{{{"red"}}, "Rain", parse_date("2100-01-01")}});
  const Play asked = after({SetOffEvent{"envoy"}});
  const Proposal truce{.to = {"blue"}, .relation = Relation::truce};
  const Play sworn = after({OfferTerms{{"red"}, truce, true}});
  Play called = contact;
  called.world.army({"guard"}).call = Call{{"vale"}, 0.1};
  const std::string all = "red pink green blue";
  const std::string present = "red pink green";
  const std::vector<Trial> trials{
      {peace, march("column", "vale"), "red"},
      {peace, Split{{"column"}, {{"rifles", 10}}}, "red"},
      {peace, Merge{{"column"}, {"guard"}}, "red"},
      {peace, PostGarrison{{"guard"}}, "red"},
      {peace, NoteMessage{{"red"}, "hold"}, "red"},
      {peace, EndTurn{}, all},
      {peace, PlayTurn{}, all},
      {peace, ChangeSide{.side = {"red"}, .player = "Ann"}, all},
      {peace, ChangeSide{.side = {"red"}, .temperament = Temperament::bold}, "red pink"},
      {peace, ChangeSwitches{.supply = false}, all},
      {peace, EditGazette{1, "The Times"}, all},
      {peace, as_command({SetProperties{{{Subject::region, "keep"}}, {{"name", "Castle"}}}}), ""},
      {contact, Withdraw{id, {"red"}}, "red"},
      {contact, Withdraw{id, {"green"}}, "green"},
      {contact, Defer{id}, all},
      {contact, SetUp{.battle = id, .finish = true}, present},
      {contact, ResolveByDice{id}, present},
      {rolling, six, present},
      {rolled, StepBack{id}, present},
      {ready, RuleLine{id, "weather", "rain"}, ""},
      {ready, RerollLine{id, "weather"}, ""},
      {ready, RetypeRoll{id, 1, {6}}, ""},
      {ready, NextGameTurn{id}, present},
      {ready, KeepTally{id, {.losses = {{"rifles", {.killed = 2}}}}}, present},
      {ready, SettleDispute{id}, present},
      {ready, RecordResult{id, {.holds_field = glory::colonial}}, present},
      {ready, ChooseOpponent{id, solo::Plays::native}, present},
      {solo, PlaySolo{id, solo::Spot{1}}, present},
      {board, PlayOnBoard{id, fantasygrid::SetLost{1}}, present},
      {fought, AmendResult{std::make_shared<const Battle>(fought.finished.at(0)), {.holds_field = glory::native}},
       present},
      {peace, StageBattle{{"moor"}, {{{"column"}}}, {{{"host"}}}}, ""},
      {peace, EditProfiles{{{{"column"}, "rifles", {{"Quality", "Veteran"}}}}}, "red"},
      {contact, CallOff{id}, ""},
      {ready, as_command(id, {AddToTable{"objective", {{30, 20}}}}), ""},
      {ready, KeepGround{std::make_shared<const Battle>(ready.battle())}, ""},
      {ready, WriteReport{std::make_shared<const Battle>(ready.battle()), {"A close thing."}}, ""},
      {ready, RecordResult{id, {.declared = Declaration{glory::native}}}, ""},
      {incident, SendDetachment{id, {{"company", 15}}}, "red"},
      {served, NextTour{1}, "red"},
      {served, NextTour{1, false, {served.army("guard").units.front().men.back().name}}, "red"},
      {peace, SetOffEvent{"envoy"}, ""},
      {asked, Decide{{"red"}, "envoy", "hear"}, "red"},
      {peace, OfferTerms{{"red"}, truce}, "red"},
      {peace, OfferTerms{{"red"}, truce, true}, ""},
      {sworn, DeclareWar{{"blue"}, {"red"}}, "blue"},
      {peace, ChangeSwitches{.story = {{StoryPart::treasury, false}}}, all},
      {peace, Instruct{{"column"}, Condition{}}, "red"},
      {club, HandOver{{"column"}, {"bob"}}, "red"},
      {called, AnswerCall{{"guard"}}, "red"},
      {peace, WriteLetter{{{"red"}}, {{"green"}}, "Give in"}, "red"},
      {peace, ChangePlayer{.name = "Ann", .side = {"red"}}, ""},
      {peace, ArrangePost{.by_post = true}, ""},
      {peace, Tell{{{"red"}}, "Rain"}, ""},
      {peace, PlantSighting{{{"red"}}, {"moor"}, 50}, ""},
      {peace, PlantRumour{.region = {"moor"}, .text = "Gold"}, ""},
      {club, Intercept{1, Intercept::Deed::stop}, ""}};

  std::set<std::size_t> tried;
  for (const Trial& trial : trials) {
    const World& world = trial.stage.world;
    tried.insert(trial.command.index());
    CAPTURE(&trial - trials.data());
    const World outcome = vedette::apply(world, Actor::umpire(), trial.command).world;
    for (const Side& side : world.sides) {
      CAPTURE(side.name);
      if (has(split(trial.allowed, " "), side.id.text)) {
        CHECK(vedette::apply(world, {side.id}, trial.command).world == outcome);
      } else {
        CHECK_THROWS_AS(vedette::apply(world, {side.id}, trial.command), Refusal);
      }
    }
    CHECK_THROWS_AS(vedette::apply(world, {{"nobody"}}, trial.command), Refusal);
  }
  CHECK(tried.size() == std::variant_size_v<Command>);
}

TEST_CASE("a side is refused in the same words whether or not the enemy has what it names") {
  const Actor green{{"green"}};
  const Play posted = after({PostGarrison{.army = {"guard"}, .enemy = {"green"}}});
  const Play merged = after({Merge{{"column"}, {"guard"}}});
  const auto both_say = [&](const Command& command, const std::string& words) {
    CHECK(posted.refusal_of(command, green) == words);
    CHECK(merged.refusal_of(command, green) == words);
  };
  both_say(Order{{"guard"}, OrderKind::sally}, "guard is not an army of Green");
  both_say(Split{{"guard"}, {{"lancers", 1}}}, "guard is not an army of Green");
  both_say(Merge{{"host"}, {"guard"}}, "guard is not an army of Green");
  both_say(NextTour{1}, "Green has no tour 1");
  const Decide answer{{"green"}, "envoy", "hear"};
  CHECK(after({SetOffEvent{"envoy"}}).refusal_of(answer, green) == "no decision \"envoy\" is waiting for Green");
  both_say(answer, "no decision \"envoy\" is waiting for Green");
}

TEST_CASE("with no fog, a side that is not in a battle may keep its table, but not withdraw from it") {
  const Actor blue{{"blue"}};
  CHECK(at_contact().refusal_of(ResolveByDice{first_battle}, blue) == "Blue has no part in battle 1");
  const Play clear = after({ChangeSwitches{.fog = false}}, at_contact());
  CHECK(clear.refusal_of(ResolveByDice{first_battle}, blue).empty());
  CHECK(clear.refusal_of(Withdraw{first_battle, {"red"}}, blue) == "Blue cannot speak for Red");
}

TEST_CASE("a secret step of a set-up is for its own side to answer") {
  Play play = after({SetUp{.battle = first_battle, .method = "chaos", .people = {{glory::native}}}}, at_contact());
  const auto prompt = [&] { return open_question(play.battle(), play.world.rules).value().prompt; };
  while (!prompt().question.secret) play.submit(GiveAnswer{first_battle, prompt().suggestion});
  GiveAnswer answer{first_battle, prompt().accept(prompt().suggestion)};
  for (const Question& named : {answer.answer.question, Question{}}) {
    answer.answer.question = named;
    CHECK(play.refusal_of(answer, {{"red"}}) == "that step is another side's secret");
    CHECK(play.refusal_of(answer, {{"green"}}).empty());
  }
}

}  // namespace vedette::test::authority
