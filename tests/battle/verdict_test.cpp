// Scaled verdicts, tasks, and results that are checked against themselves.
#include <catch2/catch.hpp>

#include "base/text/prose.hpp"
#include "battle/scoring/checks.hpp"
#include "battle/scoring/score.hpp"
#include "battle/scoring/tasks.hpp"
#include "tests/battle/encounters.hpp"

namespace vedette::test {
namespace {

using Catch::Contains;

constexpr BattleSide the_crown = glory::colonial;
constexpr BattleSide the_clans = glory::native;

// Rifles against spears, at a point a figure, in a situation that is about `side`. Any objective is farm 1, which has
// two buildings.
Battlefield battle_of(const std::string& situation, BattleSide side, int rifles = 100, int spears = 100) {
  Battlefield field{.attacker = side, .scoring = Scoring::scaled};
  field.forces[the_crown] = {.side = "crown",
                             .name = "The Crown",
                             .contingents = {{.leaders = {"Colonel Hale", "Major Dunn"}}},
                             .units = {{"rifles", "Rifles", {}, rifles, 1}}};
  field.forces[the_clans] = {.side = "clans",
                             .name = "Hill Clans",
                             .contingents = {{.leaders = {"Emir Yusuf"}}},
                             .units = {{"spears", "Spears", {}, spears, 1}}};
  const SituationRules& rules = battle_rules().situations;
  Situation& it = field.briefing.situation.emplace(rules.named(situation, side, 1.0 * rifles / spears));
  field.briefing.missions = rules.missions_in(it);
  if (situation == "last-stand" || situation == "rearguard") field.attacker = opponent(side);
  if (it.prize == Prize::none || it.prize == Prize::road) return field;
  const auto owner = it.prize == Prize::ground ? std::nullopt : std::optional(opponent(field.attacker));
  it.objective = field.add({.kind = Kind::farm, .tags = {Tag::major}, .owner = owner, .buildings = 2}).id;
  for (int house = 0; house < 2; ++house) field.add({.kind = Kind::building, .parent = 1});
  return field;
}

// The crown also has 50 points of horse, under Captain Lowe, who come on in turn 5.
Battlefield with_late_horse(Battlefield field) {
  field.forces[the_crown].units.push_back({"horse", "Horse", {}, 50, 1});
  field.forces[the_crown].contingents.push_back(
      {.leaders = {"Captain Lowe"}, .units = {"horse"}, .arrives = 5, .name = "Flying Column"});
  return field;
}

Result ended(std::optional<BattleSide> holder, int rifles, int spears, int turns = 0) {
  return {.holds_field = holder,
          .losses = {{"rifles", {.unsorted = rifles}}, {"spears", {.unsorted = spears}}},
          .turns = turns};
}

Score judged(const Battlefield& field, const Result& result) { return score_battle(field, result, battle_rules()); }
std::string verdict_on(const Battlefield& field, const Result& result) {
  return verdict_text(field, judged(field, result));
}
std::string denial_of(const Battlefield& field, const Result& result) {
  return joined(objections_to(field, result, battle_rules()).contradictions, "\n");
}
std::string doubt_of(const Battlefield& field, const Result& result) {
  CHECK(denial_of(field, result).empty());
  return joined(objections_to(field, result, battle_rules()).doubts, "\n");
}

// Every situation, about either side, at even odds and with either side outmatched.
std::vector<Battlefield> every_situation() {
  std::vector<Battlefield> all;
  for (const SituationRule& rule : battle_rules().situations.all) {
    for (const BattleSide side : both_sides) {
      for (const auto& [rifles, spears] : {std::pair{100, 100}, {40, 120}, {120, 40}})
        all.push_back(battle_of(rule.id, side, rifles, spears));
    }
  }
  return all;
}

}  // namespace

TEST_CASE("a blank form is no victory and scores nothing, in any situation and after any number of turns") {
  for (const Battlefield& field : every_situation()) {
    for (const int turns : {0, 1, field.briefing.situation->turns}) {
      const Score score = judged(field, {.turns = turns});
      CHECK_FALSE(score.victor);
      CHECK(score.sides.first.points() + score.sides.second.points() == 0);
    }
  }
}

TEST_CASE("whoever walks off in the first turn has left early, and loses") {
  for (const Battlefield& field : every_situation()) {
    for (const BattleSide side : both_sides) {
      CAPTURE(field.briefing.situation->id, word(side));
      const Score score = judged(field, ended(opponent(side), 0, 0, GENERATE(0, 1)));
      CHECK(score.victor == opponent(side));
      CHECK(score.victory == Level::tactical);
      CHECK(score.sides[side].left_early);
      CHECK_FALSE(score.sides[side].mission->success);
    }
  }
}

TEST_CASE(
    "over any results, a holder who lost less is beaten only by a task that needs no field, and the weaker side goes "
    "by its task") {
  Chance chance(15);
  int weaker_wins = 0;
  for (const Battlefield& field : every_situation()) {
    const Situation& situation = *field.briefing.situation;
    for (int trial = 0; trial < 40; ++trial) {
      const BattleSide holder = chance.happens(0.5) ? the_crown : the_clans;
      PerSide<int> lost;
      for (const BattleSide side : both_sides) lost[side] = chance.whole(0, field.forces[side].figures() - 1);
      Result result = ended(holder, lost.first, lost.second, chance.whole(0, situation.turns));
      if (situation.objective != 0 && chance.happens(0.3)) result.features[1] = static_cast<Hold>(chance.whole(0, 3));
      result.patrol_completed = patrol_of(field) && chance.happens(0.3);
      const Score score = judged(field, result);
      // The column of an ambush, and the side that each of the rest is about.
      const bool is_to_go = situation.id == "ambush"
                                ? holder == situation.side
                                : holder != situation.side &&
                                      has(std::array{"raid", "rearguard", "last-stand", "breakthrough"}, situation.id);
      const bool cheaply_held =
          lost[holder] < lost[opponent(holder)] && !(is_to_go && did_task(field, result, opponent(holder)));
      if (cheaply_held) CHECK(score.victor != opponent(holder));
      if (score.victor) CHECK_FALSE(score.sides[*score.victor].left_early);
      if (!situation.weaker) continue;
      const BattleSide weaker = *situation.weaker;
      CHECK((score.victor == weaker) == (did_task(field, result, weaker) && (!cheaply_held || holder == weaker)));
      if (score.victor != weaker) CHECK(score.victory != Level::strategic);
      weaker_wins += score.victor == weaker ? 1 : 0;
    }
  }
  CHECK(weaker_wins > 0);
}

TEST_CASE("two bridges that nobody fought for score nothing for their owner") {
  Battlefield field = battle_of("camp", the_clans);
  for (int bridge = 0; bridge < 2; ++bridge) field.add({.kind = Kind::bridge, .owner = the_clans});
  Result result = ended(the_crown, 0, 3);
  CHECK(judged(field, result).sides[the_crown].ground == 12);
  result.features = {{2, held_by(the_clans)}, {3, held_by(the_clans)}};
  CHECK(judged(field, result).sides[the_clans].points() == 0);
  CHECK(judged(field, result).sides[the_crown].ground == 2);
  CHECK(verdict_on(field, result) == "Tactical victory for the Crown");
}

TEST_CASE("ground never scores more than the lead that wins") {
  Battlefield field = battle_of("position", the_crown, 20, 20);
  for (int bridge = 0; bridge < 3; ++bridge) field.add({.kind = Kind::bridge, .owner = the_clans});
  CHECK(judged(field, ended(the_crown, 0, 0)).sides[the_crown].ground == 4);
}

TEST_CASE("the field's holder holds its ground unless the result says otherwise, but not as GLORY prints it") {
  Battlefield field = battle_of("position", the_crown);
  field.scoring = GENERATE(Scoring::scaled, Scoring::missions, Scoring::elements);
  Result result = ended(the_crown, 2, 80);
  CHECK(result.hold_of(field, *field.feature(10'001)) == held_by(the_crown));
  CHECK_FALSE(judged(field, result).sides[the_clans].mission->success);
  result.features[1] = Hold::none;
  CHECK(result.hold_of(field, *field.feature(10'001)) == Hold::none);
  field.scoring = Scoring::printed;
  CHECK(ended(the_crown, 2, 80).hold_of(field, *field.feature(1)) == held_by(the_clans));
}

TEST_CASE("a fort or a stronghold goes with the field only if it was being stormed") {
  const Feature walls =
      GENERATE(Feature{.kind = Kind::fort, .tags = {Tag::from_map}}, Feature{.kind = Kind::stronghold});
  for (const std::string situation : {"position", "storm"}) {
    Battlefield field = battle_of(situation, the_crown);
    Feature& fort = field.add(walls);
    fort.owner = the_clans;
    if (situation == "storm") field.briefing.situation->objective = fort.id;
    CHECK(ended(the_crown, 5, 20).hold_of(field, fort) == held_by(situation == "storm" ? the_crown : the_clans));
  }
}

TEST_CASE("a fort that is itself the position falls with the field") {
  Battlefield field = battle_of("position", the_crown);
  field.briefing.situation->objective = field.add({.kind = Kind::fort, .tags = {Tag::from_map}, .owner = the_clans}).id;
  CHECK(judged(field, ended(the_crown, 20, 10)).victor == the_crown);
}

TEST_CASE("a defender has kept his ground only once the attacker has gone or the game has run its length") {
  const Battlefield field = battle_of("position", the_crown);
  CHECK(verdict_on(field, ended({}, 3, 3, 11)) == "Indecisive");
  CHECK(verdict_on(field, ended({}, 3, 3, 12)) == "Tactical victory for the Hill Clans");
  CHECK(verdict_on(field, ended({}, 3, 3)) == "Tactical victory for the Hill Clans");
  CHECK(verdict_on(field, ended({}, 3, 100)) == "Strategic victory for the Crown");
}

TEST_CASE("a task wins however dearly it was done, and the lead gives the level") {
  const Battlefield field = battle_of("position", the_crown);
  CHECK(verdict_on(field, ended(the_crown, 60, 10)) == "Tactical victory for the Crown");
  // The farm's two buildings are part of the lead.
  CHECK(judged(field, ended(the_crown, 0, 37)).victory == Level::tactical);
  CHECK(judged(field, ended(the_crown, 0, 38)).victory == Level::decisive);
  CHECK(judged(field, ended(the_crown, 0, 58)).victory == Level::strategic);
  CHECK(judged(battle_of("position", the_crown, 100, 50), ended(the_crown, 0, 50)).victory == Level::decisive);
}

TEST_CASE("a rearguard wins by lasting, or by getting its men away after a stand") {
  const Battlefield field = battle_of("rearguard", the_crown, 40, 160);
  CHECK(verdict_on(field, ended(the_clans, 30, 30, 7)) == "Tactical victory for the Crown");
  CHECK(verdict_on(field, ended(the_clans, 30, 30, 6)) == "Tactical victory for the Hill Clans");
  CHECK(verdict_on(field, ended(the_clans, 16, 16, 5)) == "Tactical victory for the Crown");
  CHECK(verdict_on(field, ended(the_clans, 17, 17, 5)) == "Tactical victory for the Hill Clans");
  CHECK(judged(field, ended(the_clans, 16, 16, 5)).sides[the_crown].mission->success);
  const Score dearer = judged(field, ended(the_clans, 16, 15, 5));
  CHECK(dearer.victor == the_crown);
  CHECK(dearer.sides[the_crown].task_done);
  CHECK_FALSE(dearer.sides[the_crown].left_early);
  CHECK_THAT(doubt_of(field, ended(the_clans, 16, 16)), Contains("number of turns is not given"));
}

TEST_CASE("a last stand that falls in its sixth turn has not lasted six") {
  const Battlefield field = battle_of("last-stand", the_crown, 40, 160);
  CHECK(judged(field, ended(the_clans, 40, 50, 6)).victor == the_clans);
  CHECK(judged(field, ended(the_clans, 40, 50, 7)).victor == the_crown);
  CHECK(judged(field, ended({}, 39, 0, 8)).victor == the_crown);
}

TEST_CASE("either side can break through, and the field that it leaves behind is no victory for its enemy") {
  const BattleSide side = GENERATE(the_crown, the_clans);
  const Battlefield field = battle_of("breakthrough", side);
  Result result = ended(opponent(side), 10, 10, 6);
  result.patrol_completed = true;
  CHECK(judged(field, result).victor == side);
  CHECK_FALSE(judged(field, result).sides[opponent(side)].task_done);
  CHECK(doubt_of(field, result).empty());
  CHECK(judged(field, ended({}, 10, 10, 10)).victor == opponent(side));
}

TEST_CASE("raiders win by burning what they came for and getting half their men home") {
  const Battlefield field = battle_of("raid", the_clans);
  Result result = ended(the_crown, 50, 50, 4);
  result.features[1] = Hold::destroyed;
  CHECK(judged(field, result).victor == the_clans);
  result.losses["spears"].unsorted = 51;
  CHECK_FALSE(judged(field, result).victor);
}

TEST_CASE("the words of how to win have the numbers that the verdict goes by") {
  const Battlefield field = battle_of("meeting", the_crown, 54, 54);
  CHECK_THAT(scoring_text(field, battle_rules()),
             Contains("alone does its task wins") && Contains("a lead of 11 points wins") && Contains("lead of 22"));
  CHECK_FALSE(judged(field, ended({}, 0, 10)).victor);
  CHECK(judged(field, ended({}, 0, 11)).victor == the_crown);
  CHECK(judged(field, ended({}, 0, 22)).victory == Level::decisive);
  CHECK(how_to_win(battle_of("position", the_crown, 40, 120), the_crown) ==
        "Take or destroy farm 1; or cost the enemy 20 points (50% of its own) and lose no more than 20 points (50%).");
}

TEST_CASE("troops that never came on are not counted as saved") {
  const Battlefield field = with_late_horse(battle_of("raid", the_crown));
  const Goal keep_half{.saves = 50};
  CHECK_FALSE(meets(field, ended(the_clans, 75, 0, 4), the_crown, keep_half));
  CHECK(meets(field, ended(the_clans, 75, 0, 5), the_crown, keep_half));
}

TEST_CASE("leaving before a mission's limit fails it under any scoring, unless the last turn has been played") {
  Battlefield field = battle_of("position", the_clans);
  field.scoring = GENERATE(Scoring::printed, Scoring::scaled, Scoring::missions);
  CHECK(judged(field, ended(the_crown, 0, 2, 11)).sides[the_clans].left_early);
  CHECK_FALSE(judged(field, ended(the_crown, 0, 2, 12)).sides[the_clans].left_early);
  CHECK_FALSE(judged(field, ended(the_clans, 50, 2, 3)).sides[the_crown].left_early);
  const SideScore defender = judged(field, ended(the_clans, 49, 2, 3)).sides[the_crown];
  CHECK(defender.left_early);
  CHECK_FALSE(defender.mission->success);
}

TEST_CASE("a result that contradicts itself is refused with the reason, under any scoring") {
  Battlefield field = with_late_horse(battle_of("breakthrough", the_crown));
  field.scoring = GENERATE(Scoring::printed, Scoring::scaled);
  Result result = ended(the_clans, 50, 0, 4);
  result.patrol_completed = true;
  CHECK(denial_of(field, result).empty());
  result.losses["rifles"].unsorted = 51;
  CHECK_THROWS_WITH(require_possible(field, result, battle_rules()),
                    "the Crown cannot have got through: it lost 51 of its 100 points, and may lose only 50");
  CHECK(judged(field, result).sides[the_crown].patrol == 0);
  CHECK_THAT(denial_of(battle_of("position", the_crown), result), Contains("neither side had that to do"));

  CHECK_THAT(denial_of(field, ended(the_clans, 0, 100)), Contains("Hill Clans cannot hold the field"));
  CHECK_THAT(denial_of(field, ended(the_crown, 100, 0, 4)), Contains("the Crown cannot hold the field"));
  CHECK(denial_of(field, ended(the_crown, 100, 0, 5)).empty());

  for (Result late :
       {Result{.losses = {{"horse", {.killed = 1}}}}, Result{.leaders = {{"Captain Lowe", Fate::wounded}}}}) {
    CHECK(denial_of(field, late).empty());
    late.turns = 4;
    CHECK(denial_of(field, late) ==
          "Flying Column cannot have lost anybody: it comes on in turn 5, and only 4 turns were played");
  }

  result = ended(the_crown, 0, 100);
  result.losses["rifles"] = {.captured = 2};
  result.leaders["Major Dunn"] = Fate::captured;
  CHECK_THAT(denial_of(field, result), Contains("Major Dunn and 2 figures of the Crown cannot have been captured"));
  CHECK(denial_of(field, {.commanders = {Fate::unhurt, {}}, .named = {{"Hale", Fate::killed}}}) ==
        "Colonel Hale cannot be both unhurt and killed");
  CHECK_THROWS_WITH(check_result(field, {.turns = 101}), Contains("the most is 100"));
  CHECK_THROWS_WITH(check_result(field, {.leaders = {{"Nobody", Fate::killed}}}), Contains("no leader called"));
}

TEST_CASE("a general cannot be unhurt when his own element is lost, though he may outlive a unit of figures") {
  Battlefield field = battle_of("position", the_crown);
  field.forces[the_crown].units.push_back({"guard", "Guard", {}, 1, 2});
  field.forces[the_crown].contingents.front().commander_with = "guard";
  const Result result{
      .holds_field = the_clans, .losses = {{"guard", {.unsorted = 1}}}, .commanders = {Fate::unhurt, {}}};
  CHECK(denial_of(field, result).empty());
  field.scoring = Scoring::elements;
  CHECK_THAT(denial_of(field, result), Contains("Colonel Hale cannot be unhurt"));
  CHECK_THAT(doubt_of(field, {.commanders = {Fate::killed, {}}}), Contains("Guard, is not among the losses"));
}

TEST_CASE("what is only odd is asked about, and an ordinary result is not") {
  const Battlefield field = battle_of("position", the_crown);
  CHECK(doubt_of(field, ended(the_crown, 20, 45, 9)).empty());
  CHECK_THAT(doubt_of(field, {}), Contains("blank"));
  CHECK_THAT(doubt_of(field, ended(the_crown, 20, 45, 13)), Contains("was to end after 12"));
  CHECK_THAT(doubt_of(field, ended({}, 20, 100)), Contains("only the Crown has anybody left"));
  CHECK_THAT(doubt_of(field, ended(the_crown, 80, 2)), Contains("after losing 80 of its 100"));
  CHECK_THAT(doubt_of(battle_of("position", the_crown, 5, 200), ended(the_clans, 5, 51, 2)), Contains("only 5 in all"));
  Result result = ended(the_crown, 20, 45, 9);
  result.features[1] = held_by(the_clans);
  result.commanders[the_crown] = Fate::captured;
  CHECK_THAT(doubt_of(field, result),
             Contains("though they have given up the field") && Contains("carry off Colonel Hale"));
}

TEST_CASE("a result file gives the turns, and a fate by a side or by any leader's name") {
  const Battlefield field = with_late_horse(battle_of("position", the_crown));
  const auto with = [&](const std::string& line) {
    return read_result(Yaml::parse("holds_field: none\n" + line, "result.yaml"), field);
  };
  CHECK(with("turns: 7\ncommanders: {clans: killed, Hale: wounded, major dunn: captured, Lowe: unhurt}") ==
        Result{.commanders = {Fate::wounded, Fate::killed},
               .leaders = {{"Major Dunn", Fate::captured}, {"Captain Lowe", Fate::unhurt}},
               .turns = 7});
  CHECK_THROWS_WITH(with("commanders: {crown: killed, Hale: wounded}"), Contains("given twice"));
  CHECK_THROWS_WITH(with("commanders: {Major Dunne: killed}"), Contains("did you mean \"Major Dunn\""));
  CHECK_THROWS_WITH(with("turns: 500"), Contains("result.yaml:2"));
}

}  // namespace vedette::test
