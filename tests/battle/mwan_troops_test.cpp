// MWAN from the advantages to the last reinforcement, with given dice.
#include <catch2/catch.hpp>

#include "base/geometry/lines.hpp"
#include "battle/briefing/advantages.hpp"
#include "battle/methods/mwan/arrivals.hpp"
#include "battle/play/turns.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;
using Standing = mwan::CommandCard::State;

Briefing advantages(const Encounter& encounter, std::vector<GivenRoll> given,
                    const BattleRules& rules = battle_rules()) {
  Steps steps(encounter, std::move(given), rules);
  rate_advantages(steps.setup);
  return steps.field.briefing;
}

// Two people on a 6x4 table. The colonials hold the bottom edge and every advantage, and act first.
class Evening {
 public:
  explicit Evening(const std::vector<GivenRoll>& given, const std::function<void(Encounter&)>& change = {})
      : encounter(plain_encounter("mwan")) {
    encounter.rulings = {{"command", "colonial"}, {"scouting", "colonial"}, {"surprise", "neither"}};
    if (change) change(encounter);
    run = played_until(encounter, "side",
                       given + faces_for("sides", {6, 1}) + faces_for("first-action", {6, 1}) +
                           std::vector<GivenRoll>{{"general-terrain", {2, 3}}, {"villages", {6, 6, 6, 6, 6, 6}}});
    choose("yes");
  }

  std::string asks() const { return run.prompt ? run.prompt->question.key : ""; }
  const Battlefield& field() const { return *run.field; }

  Evening& on_to(const std::string& key) {
    run = continued_until(encounter, run, key);
    REQUIRE(asks() == key);
    return *this;
  }

  Evening& answer(const Answer& given) {
    run = answered(encounter, run, given);
    return *this;
  }

  Evening& choose(const std::string& choice) { return answer({.choice = choice}); }
  Evening& put(const Points& points) { return answer({.points = points}); }
  Evening& act(const std::string& action) { return on_to("action").choose(action); }
  Evening& place_command(int number, Point at) {
    return act("place-command").choose(std::to_string(number)).put(card(at));
  }

  Evening& pass_the_rest() {
    while (asks() == "action") choose("pass");
    return *this;
  }

  const mwan::CommandCard& command(BattleSide side, int number) const {
    return *std::ranges::find_if(mwan::state_of(field()).commands, [&](const mwan::CommandCard& each) {
      return each.side == side && each.number == number;
    });
  }

  static Points card(Point at) { return rectangle(at, 5, 3, 0); }

  Encounter encounter;
  SetupRun run;
};

void with_surprise(Encounter& encounter) { encounter.rulings["surprise"] = "colonial"; }

// A river straight across the top half, with no swamps.
Evening by_the_river(const std::function<void(Encounter&)>& change = {}) {
  Evening evening(std::vector<GivenRoll>{{"general-terrain", {1, 1}}} + faces_for("river-entry", {1}) +
                      faces_for("river-exit", {3}) + faces_for("swamp", {1, 1, 1}),
                  change);
  return evening.put(resampled({{0, 30}, {72, 30}}, 1.5));
}

// A field on which the colonials' command 1 has yet to arrive.
Battlefield awaiting(Standing standing) {
  Battlefield field = bare_field(plain_encounter("mwan"), battle_rules());
  mwan::state_to_change(field).commands = {{glory::colonial, 1, standing}, {glory::colonial, 2, Standing::placed}};
  return field;
}

std::vector<mwan::ArrivalNews> news_by(int turn, Battlefield field, std::vector<GivenRoll> given) {
  Game game{.turn = turn, .script = {.given = std::move(given)}};
  run_game(game, plain_encounter("mwan"), field, battle_rules());
  return mwan::state_of(field).arrivals;
}

}  // namespace

TEST_CASE("command goes to the higher total of leadership and a d6, and a tie to bare dice") {
  Encounter encounter = plain_encounter("mwan");
  encounter.forces[glory::colonial].leadership = 8;
  encounter.forces[glory::native].leadership = 5;
  CHECK(advantages(encounter, faces_for("command", {3, 5})).command == glory::colonial);
  CHECK(advantages(encounter, faces_for("command", {1, 5})).command == glory::native);
  CHECK(advantages(encounter, faces_for("command", {2, 5, 4, 4, 1, 2})).command == glory::native);
}

TEST_CASE("light infantry scout for 1, light cavalry for 2 and home country for 4, and a tie gives nobody scouting") {
  Encounter encounter = plain_encounter("mwan");
  const auto units_of = [](const std::vector<UnitType>& types) {
    return mapped(types, [](UnitType type) { return Troops{.id = word(type), .type = type, .figures = 20}; });
  };
  using enum UnitType;
  encounter.forces[glory::native].at_home = true;
  encounter.forces[glory::native].units = units_of({infantry, cavalry, camelry, artillery});
  const auto holder_with = [&](const std::vector<UnitType>& types) {
    encounter.forces[glory::colonial].units = units_of(types);
    return advantages(encounter, {}).scouting;
  };
  CHECK(holder_with({light_cavalry, light_infantry}) == glory::native);
  CHECK(holder_with({light_cavalry, light_infantry, light_infantry}) == std::nullopt);
  CHECK(holder_with({light_cavalry, light_cavalry, light_infantry}) == glory::colonial);
}

TEST_CASE("troops sent scouting count double, in secret, and belong to no command") {
  Evening evening({}, [](Encounter& encounter) { encounter.rulings.clear(); });
  CHECK(evening.on_to("scouts").run.prompt->question.secret);
  evening.answer({.numbers = {1, 0}});
  CHECK(mwan::state_of(evening.field()).commands.empty());
  evening.answer({.numbers = {0, 1}});
  CHECK(evening.field().briefing.line(Topic::scouting)->source.numbers == std::vector<double>{5, 4});
  CHECK(evening.command(glory::colonial, 0).units == std::vector<std::string>{"mounted-scouts"});
  CHECK(std::get<Sharing>(evening.on_to("commands").run.prompt->wants).items.size() == 5);
}

TEST_CASE("surprise needs a lead of three, or two at home, or four against a side at home") {
  const auto least_lead = [](bool at_home, bool enemy_at_home, const BattleRules& rules) {
    Encounter encounter = plain_encounter("mwan");
    encounter.rulings = {{"command", "native"}, {"scouting", "native"}};
    encounter.forces[glory::native].at_home = at_home;
    encounter.forces[glory::colonial].at_home = enemy_at_home;
    int lead = 0;
    while (lead < 5 && !advantages(encounter, faces_for("surprise", {1 + lead, 1}), rules).surprise) ++lead;
    return lead;
  };
  CHECK(least_lead(false, false, battle_rules()) == 3);
  CHECK(least_lead(true, false, battle_rules()) == 2);
  CHECK(least_lead(false, true, battle_rules()) == 4);
  CHECK(least_lead(true, true, battle_rules()) == 3);
  CHECK(least_lead(false, true, battle_rules_with("mwan: {surprise: {bonus_for_either_side: false}}")) == 3);
}

TEST_CASE("a side without both command and scouting cannot gain surprise") {
  Encounter encounter = plain_encounter("mwan");
  encounter.rulings = {{"command", "native"}, {"scouting", GENERATE("colonial", "neither")}};
  CHECK_FALSE(advantages(encounter, faces_for("surprise", {6, 1})).surprise);
}

TEST_CASE("five commands differ in size by one unit at most") {
  Evening evening({});
  evening.on_to("scouts").answer({.numbers = {0, 0}}).on_to("commands");
  CHECK(evening.run.prompt->question.secret);
  CHECK_FALSE(evening.run.prompt->fault_in({.numbers = {0, 0, 1, 2, 3, 4}}));
  CHECK_THAT(evening.run.prompt->fault_in({.numbers = {0, 0, 1, 1, 2, 3}}).value().text(),
             Contains("by one unit at most"));
}

TEST_CASE("a force of under five units has one command for each") {
  Encounter encounter = plain_encounter("mwan");
  encounter.forces[glory::colonial].units.resize(3);
  const SetupRun run = set_up(encounter);
  CHECK(std::ranges::count(mwan::state_of(*run.field).commands, glory::colonial, &mwan::CommandCard::side) == 3);
}

TEST_CASE("scouting acts first, then command, then the high roll, and each side has six actions more") {
  Evening evening(faces_for("first-action", {2, 5}),
                  [](Encounter& encounter) { encounter.rulings["command"] = "native"; });
  std::string order;
  for (evening.on_to("action"); evening.asks() == "action"; evening.choose("pass"))
    order += evening.run.prompt->question.who.front();
  CHECK(order == "cn" + std::string("ncncncncncnc"));
}

TEST_CASE("a card goes face down in a zone on its owner's side") {
  Evening evening({});
  evening.act("place-command").choose("1");
  CHECK_THAT(objection_to(evening.run, Evening::card({12, 23})), Contains("wholly in its owner's half"));
  CHECK(objection_to(evening.run, rectangle({12, 12}, 15, 1, 0)) == "MWAN: a card is 3\" by 5\"");
  evening.put(Evening::card({12, 12}));
  const auto units_seen_by = [&](BattleSide viewer) {
    const Battlefield seen = as_seen_by(evening.field(), viewer);
    return find_by(mwan::state_of(seen).commands, &mwan::CommandCard::state, Standing::placed)->units.size();
  };
  CHECK(units_seen_by(glory::colonial) > 0);
  CHECK(units_seen_by(glory::native) == 0);
}

TEST_CASE("on a deep table a card stays in the row of zones along its owner's edge") {
  Evening evening({{"villages", std::vector<int>(9, 6)}}, [](Encounter& encounter) { encounter.table = {72, 72}; });
  evening.act("place-command").choose("1");
  CHECK(objection_to(evening.run, Evening::card({12, 30})) == "MWAN: this card goes in zone 7, 8 or 9");
}

TEST_CASE("a player moves his own command to any other zone on his side, and an enemy's only next door") {
  Evening evening({});
  evening.place_command(1, {12, 12}).act("move-command");
  CHECK(objection_to(evening.run, Evening::card({8, 8})) == "MWAN: this card goes in zone 5 or 6");
  evening.put(Evening::card({60, 12})).act("pass").act("move-enemy");
  CHECK(objection_to(evening.run, Evening::card({12, 12})) == "MWAN: this card goes in zone 5");
  evening.put(Evening::card({36, 6}));
  CHECK(evening.command(glory::colonial, 1).card == Evening::card({36, 6}));
}

TEST_CASE("the enemy cannot move a command out of a village or a fortification") {
  Evening evening({{"villages", {1, 6, 6, 6, 6, 6}}},
                  [](Encounter& each) { each.forces[glory::colonial].fortifications = 1; });
  const Points ground = rectangle({12, 12}, 6, 5, 0);
  const int shelter = GENERATE(0, 1, 2);
  if (shelter == 0) evening.act("place-terrain").choose("hill").put(ground);
  if (shelter == 1) evening.act("place-terrain").choose("village").put(ground);
  if (shelter == 2) evening.act("place-fortifications").put(ground);
  evening.place_command(1, {12, 12}).act("pass");
  REQUIRE(evening.run.prompt->question.who == "native");
  CHECK(has(choices_in(evening.run), "move-enemy") == (shelter == 0));
}

TEST_CASE("a piece moves within its zone or to an adjacent one, and can be removed") {
  Evening evening({});
  evening.act("place-terrain").choose("wood").put(rectangle({12, 12}, 6, 5, 0)).act("move-terrain");
  CHECK(objection_to(evening.run, rectangle({36, 36}, 6, 5, 0)) ==
        "MWAN: more than half of it must lie in zone 1, 4 or 5");
  CHECK_THAT(objection_to(evening.run, rectangle({36, 12}, 7, 6, 0)), Contains("across"));
  evening.put(rectangle({36, 12}, 6, 5, 1));
  CHECK(evening.field().features.at(0).zone == 5);
  CHECK(evening.act("remove-terrain").field().features.empty());
}

TEST_CASE("villages come from one pool, and neither they nor rivers can be moved or removed") {
  Evening evening({{"villages", {2, 3, 3, 3, 3, 3}}});
  evening.act("place-terrain").choose("village").put(rectangle({12, 12}, 7, 6, 0));
  CHECK(choices_in(evening.run) == std::vector<std::string>{"place-command", "place-terrain", "pass"});
  CHECK(choices_in(evening.choose("place-terrain").run) == std::vector<std::string>{"hill", "wood"});
  CHECK(choices_in(by_the_river().on_to("action").run) ==
        std::vector<std::string>{"place-command", "place-terrain", "place-ford", "pass"});
}

TEST_CASE("a zone never holds more than four pieces") {
  Evening evening({});
  for (const Point at : Points{{5, 5}, {14, 5}, {5, 13}, {14, 13}})
    evening.act("place-terrain").choose("hill").put(rectangle(at, 5, 4, 0));
  evening.act("place-terrain").choose("wood");
  CHECK(objection_to(evening.run, rectangle({10, 21}, 5, 4, 0)) == "MWAN: a zone never holds more than 4 pieces");
}

TEST_CASE("a ford is three inches of the river") {
  Evening evening = by_the_river();
  evening.act("place-ford");
  CHECK(objection_to(evening.run, {{20, 20}}) == "a ford must be on a river");
  const Box ford = bounds(evening.put({{20, 30.5}}).field().all(Kind::ford).at(0)->points);
  CHECK(ford.width() == Approx(3));
  CHECK(ford.holds(Box{{19, 29}, {21, 31}}));
}

TEST_CASE("bought fortifications go down in their owner's zones, in one action or several") {
  Evening evening({}, [](Encounter& encounter) { encounter.forces[glory::colonial].fortifications = 3; });
  evening.act("place-fortifications");
  CHECK_THAT(objection_to(evening.run, rectangle({12, 36}, 6, 3, 0)), Contains("your own half"));
  evening.put(rectangle({12, 12}, 6, 3, 0)).choose("yes").put(rectangle({36, 12}, 6, 3, 0)).choose("no");
  evening.act("place-fortifications").put(rectangle({60, 12}, 6, 3, 0));
  CHECK(evening.field().all(Kind::fortification).size() == 3);
  CHECK_FALSE(has(choices_in(evening.run), "place-fortifications"));
}

TEST_CASE("surprise is one extra action, offered after each other until it is taken") {
  Evening evening({}, with_surprise);
  CHECK(evening.act("pass").asks() == "use-surprise");
  SECTION("taken early") {
    CHECK(evening.choose("no").choose("pass").asks() == "use-surprise");
    evening.choose("yes").choose("pass").pass_the_rest();
    CHECK(evening.asks() == "lay-through-road");
  }
  SECTION("kept for the end") { CHECK(evening.choose("last").pass_the_rest().asks() == "use-surprise"); }
  CHECK(answers_to(evening.run.script, "action").size() == 14);
}

TEST_CASE("a surprise crossing shifts the river by up to a foot, and fords the shifted part") {
  Evening evening = by_the_river(with_surprise);
  evening.act("pass").choose("yes").choose("river-crossing");
  const auto pulled = [](double inches) { return Points{{0, 30}, {20, 30}, {36, 30 - inches}, {52, 30}, {72, 30}}; };
  CHECK(objection_to(evening.run, pulled(12.5)) == "MWAN: no part of the river may move more than 12\"");
  evening.put(pulled(12));
  CHECK_THAT(objection_to(evening.run, {{10, 30}}), Contains("the part of the river that was shifted"));
  evening.put({{28, 24}});
  CHECK(evening.field().all(Kind::river).at(0)->points == pulled(12));
  CHECK(distance(evening.field().all(Kind::ford).at(0)->centre(), {28, 24}) < 0.1);
}

TEST_CASE("an early attack takes an enemy command off the table for good") {
  Evening evening({}, with_surprise);
  for (int turn = 0; turn < 3; ++turn) evening.act("pass").choose("no");
  evening.place_command(2, {12, 36}).choose("yes").choose("early-attack").choose("2");
  CHECK(evening.command(glory::native, 2).state == Standing::delayed);
  CHECK(evening.command(glory::native, 2).card.empty());
  CHECK(choices_in(evening.act("pass").act("place-command").run) == std::vector<std::string>{"1", "3", "4", "5"});
}

TEST_CASE("a flanking attack takes one or two commands and one leader to a secret point on any edge") {
  const int face = GENERATE(1, 2, 3, 4, 5, 6);
  Evening evening(faces_for("flank-delay", {face}), with_surprise);
  evening.on_to("scouts").answer({.numbers = {0, 0}}).act("pass").choose("yes").choose("flanking-attack");
  CHECK(evening.run.prompt->fault_in({.numbers = {1, 1, 1, 0, 0}}) ==
        "MWAN: a flanking attack takes from 1 to 2 commands");
  evening.answer({.numbers = {1, 1, 0, 0, 0}});
  CHECK(objection_to(evening.run, {{30, 40}}) == "MWAN: a flanking attack enters by a table edge");
  evening.put({{30, 48}});
  CHECK(mwan::state_of(evening.field()).flank_march == mwan::FlankMarch{glory::colonial, {30, 48}, (face + 1) / 2});
  const Battlefield seen = as_seen_by(evening.field(), glory::native);
  CHECK_FALSE(mwan::state_of(seen).flank_march);
  CHECK(find_by(mwan::state_of(seen).commands, &mwan::CommandCard::state, Standing::flanking) == nullptr);

  evening.pass_the_rest().on_to("leaders").answer({.numbers = {0, 0}});
  REQUIRE(std::get<Sharing>(evening.run.prompt->wants).groups.at(3) == "Command 1 (flanking)");
  CHECK(evening.run.prompt->fault_in({.numbers = {3, 4}}) == "MWAN: a flanking attack takes at most 1 leader");
  CHECK_FALSE(evening.run.prompt->fault_in({.numbers = {0, 4}}));
}

TEST_CASE("with no village one road joins the two sides, and is bridged where it crosses the river") {
  Evening evening = by_the_river();
  evening.on_to("action").pass_the_rest();
  CHECK_THAT(objection_to(evening.run, {{30, 0}, {0, 20}}),
             Contains("from one player's side of the table to the other's"));
  evening.put({{30, 0}, {30, 48}}).put({{30, 0}, {30, 34}, {40, 48}});
  REQUIRE(evening.field().all(Kind::bridge).size() == 1);
  CHECK(distance(evening.field().all(Kind::bridge).front()->centre(), {30, 30}) < 0.2);
}

TEST_CASE("troops are set out within six inches of their card, in their own half") {
  Evening evening({});
  evening.place_command(1, {12, 20}).pass_the_rest();
  evening.on_to("deploy-" + evening.command(glory::colonial, 1).units.front());
  CHECK(objection_to(evening.run, rectangle({18.5, 20}, 4, 1, 0)).empty());
  CHECK(objection_to(evening.run, rectangle({18.6, 20}, 4, 1, 0)) ==
        "MWAN: troops stand within 6\" of their command's card");
  CHECK(objection_to(evening.run, rectangle({12, 24}, 4, 1, 0)) == "MWAN: troops stand in their own half of the table");
}

TEST_CASE("only light infantry may stand in a heavy forest") {
  const UnitType type = GENERATE(UnitType::infantry, UnitType::light_infantry);
  Evening evening({{"general-terrain", {2, 2}}, {"villages", {6, 6}}}, [&](Encounter& encounter) {
    encounter.table = {24, 48};
    encounter.forces[glory::colonial].units = {{.id = "picket", .type = type, .figures = 10}};
  });
  evening.on_to("wood-sort-in-zone-2")
      .choose("heavy")
      .put(rectangle({6, 6}, 6, 6, 0))
      .put(rectangle({18, 18}, 6, 6, 0));
  evening.act("place-command");
  CHECK_THAT(objection_to(evening.run, Evening::card({6, 6})), Contains("cannot stand on heavy forest"));
  evening.put(Evening::card({12, 6})).pass_the_rest().on_to("deploy-picket");
  CHECK(objection_to(evening.run, rectangle({7, 6}, 2, 1, 0)).empty() == (type == UnitType::light_infantry));
}

TEST_CASE("reinforcements arrive on 1-2 on turn two, then 1-3, 1-4 and 1-5, and never on a 6") {
  const Battlefield field = awaiting(GENERATE(Standing::unplaced, Standing::delayed, Standing::scouting));
  CHECK(news_by(1, field, {}).empty());
  for (const auto& [turn, highest] : {std::pair{2, 2}, {3, 3}, {4, 4}, {5, 5}, {6, 5}, {12, 5}}) {
    for (int face = 1; face <= 6; ++face) {
      std::vector<int> faces(static_cast<std::size_t>(turn - 2), 6);
      faces.push_back(face);
      CHECK(news_by(turn, field, faces_for("arrival-1", faces)).back().entered == (face <= highest));
    }
  }
}

TEST_CASE("reinforcements come by their road, once, and may not fight that turn") {
  Battlefield field = awaiting(Standing::unplaced);
  field.add({.kind = Kind::road, .points = {{50, 48}, {30, 0}}, .width = 1});
  const auto news = news_by(5, field, faces_for("arrival-1", {1}));
  REQUIRE(news.size() == 1);
  CHECK(news[0].entry == Point{30, 0});
  CHECK_THAT(news[0].text.text(), Contains("may not shoot or fight"));
}

TEST_CASE("reinforcements with no way on wait, and then enter without a new roll") {
  Battlefield field = awaiting(Standing::unplaced);
  Game game{.turn = 3, .script = {.people = {"colonial"}, .given = faces_for("arrival-1", {1, 6})}};
  const auto next = [&] { return run_game(game, plain_encounter("mwan"), field, battle_rules()); };
  for (const char* const way : {"wait", "edge"}) {
    const auto prompt = next();
    game.script.answer(prompt.value(), {.choice = way});
  }
  CHECK_FALSE(next());
  CHECK(mapped(mwan::state_of(field).arrivals, &mwan::ArrivalNews::entered) == std::vector{false, true});
  CHECK(answers_to(game.script, "arrival-1").size() == 1);
}

TEST_CASE("flankers roll together from their own turn, always needing 1 or 2, and may fight at once") {
  Battlefield field = awaiting(Standing::flanking);
  mwan::state_to_change(field).commands[1].state = Standing::flanking;
  mwan::state_to_change(field).flank_march = {glory::colonial, {0, 40}, GENERATE(1, 2, 3)};
  const auto news = news_by(12, field, faces_for("flank-arrival", {6, 5, 4, 3, 2}));
  REQUIRE(news.size() == 5);
  CHECK(news.front().turn == mwan::state_of(field).flank_march->first_turn);
  CHECK(news.back().commands == std::vector{1, 2});
  CHECK(news.back().entry == Point{0, 40});
  CHECK_THAT(news.back().text.text(), Contains("may shoot and fight at once"));
}

TEST_CASE("flankers keep their mark unless there is no footing within six inches of it") {
  Battlefield field = awaiting(Standing::flanking);
  mwan::state_to_change(field).flank_march = {glory::colonial, {0, 40}, 1};
  const auto entry = [&] { return news_by(1, field, faces_for("flank-arrival", {1})).at(0).entry.value(); };
  field.add({.kind = Kind::river, .points = {{0, 40}, {72, 40}}, .width = 2});
  CHECK(entry() == Point{0, 40});
  field.add({.kind = Kind::waterway, .points = Box{{0, 0}, {5, 48}}.corners()});
  CHECK(distance(entry(), {5, 48}) < 2);
}

TEST_CASE("a dispute goes to the colonial player on 1-3 and to the native on 4-6") {
  Game game;
  for (int dispute = 0; dispute < 60; ++dispute) {
    const BattleSide right = settle_dispute(game, plain_encounter("mwan"), battle_rules());
    CHECK(right == (game.disputes.back() <= 3 ? glory::colonial : glory::native));
  }
  CHECK(std::set(game.disputes.begin(), game.disputes.end()).size() == 6);
}

TEST_CASE("an automatic side deploys its commands, takes cover in defence, and uses its surprise") {
  int absent = 0;
  PerSide<int> in_cover;
  constexpr int battles = 20;
  for (int seed = 1; seed <= battles; ++seed) {
    Encounter encounter = plain_encounter("mwan", seed);
    encounter.rulings = {{"terrain", "low-light"}, {"surprise", "native"}};
    const SetupRun run = set_up(encounter);
    CHECK(answers_to(run.script, "surprise-action").size() == 1);
    for (const mwan::CommandCard& command : mwan::state_of(*run.field).commands) {
      absent += command.state == Standing::unplaced ? 1 : 0;
      const auto covers = [&](const Feature& piece) { return piece.is_piece() && piece.gap_to(command.card, 0) <= 0; };
      if (command.state == Standing::placed && !run.field->all(covers).empty()) ++in_cover[command.side];
    }
  }
  CHECK(absent == 0);
  CHECK(2 * in_cover[glory::native] > 5 * battles);
  CHECK(in_cover[glory::native] > in_cover[glory::colonial]);
}

TEST_CASE("an automatic defender mans his fort") {
  Encounter encounter = plain_encounter("mwan", GENERATE(1, 2, 3, 4));
  encounter.site =
      Site{.hills = Hills::flat, .woods = Woods::open, .city = "Keep", .fort = true, .owner = glory::native};
  encounter.rulings = {{"surprise", "neither"}};
  const SetupRun run = set_up(encounter);
  const Points& fort = run.field->all(Kind::fort).at(0)->points;
  CHECK(std::ranges::any_of(mwan::state_of(*run.field).commands, [&](const mwan::CommandCard& command) {
    return command.side == glory::native && !command.card.empty() && encloses(fort, centre_of(command.card));
  }));
}

TEST_CASE("an automatic attacker fords a river that lies in his way") {
  Encounter encounter = plain_encounter("mwan", GENERATE(1, 2, 3));
  encounter.site = Site{.hills = Hills::flat, .woods = Woods::open, .courses = {{.crossed = true}}};
  encounter.rulings = {{"weather", "clear"}};
  const auto fords = answers_to(set_up(encounter, faces_for("major-feature", {1, 1, 1})).script, "add-ford");
  REQUIRE_FALSE(fords.empty());
  CHECK(fords.front().question.who == "colonial");
}

}  // namespace vedette::test
