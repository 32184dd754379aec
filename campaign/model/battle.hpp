// A battle of the campaign, from contact to result.
#pragma once

#include "base/text/date.hpp"
#include "battle/model/encounter.hpp"
#include "battle/scoring/game.hpp"
#include "battle/scoring/score.hpp"
#include "campaign/model/army.hpp"

namespace vedette {

enum class BattleState { contact, setting_up, ready, done };
constexpr auto words_for(BattleState /*unused*/) { return std::array{"contact", "setting-up", "ready", "done"}; }

// Enough to list a battle or mark it on the map.
struct BattleSummary {
  BattleId id{};
  int turn = 0;
  Date date;
  RegionId region;
  SideId attacker;
  SideId defender;
  BattleState state = BattleState::contact;
  std::optional<Fact> ending;  // once it is done

  bool deferred = false;  // the campaign goes on without it
  SideId victor;
  int tour = 0;          // if it is one of a tour's incidents
  std::string incident;  // its name
  int estimate = 0;      // of the enemy's figures there, as the garrison hears it

  // Once it is fought, the players who commanded there, each by his `key`.
  std::vector<std::string> attacked_by;
  std::vector<std::string> defended_by;
  bool operator==(const BattleSummary&) const = default;
  FIELDS(id, turn, date, region, attacker, defender, state, ending, deferred, victor, tour, incident, estimate,
         attacked_by, defended_by)

  bool holds_up_the_turn() const { return state != BattleState::done && !deferred; }
  std::string state_word() const { return deferred && state != BattleState::done ? "deferred" : word(state); }
};

// A leader as he came to a battle, other than a force's own commander.
struct Attendant {
  Commander leader;
  BattleSide role = BattleSide::first;
  ArmyId army;
  bool commands = false;  // that army
  std::string unit;       // of the table, that he is or rides with, if any

  bool operator==(const Attendant&) const = default;
  FIELDS(leader, role, army, commands, unit)
};

// What came of a battle: its row in the record, and what amending its result starts from.
struct Outcome {
  Level level = Level::defeat;  // the victor's
  double difference = 0;        // the attacker's points less the defender's
  std::string missions;
  int attacker_lost = 0;  // figures of the armies
  int defender_lost = 0;
  bool amended = false;

  int deserted = 0;
  int recruits = 0;
  int stability = 0;                  // the region's, as the battle left it
  int stability_before = 0;           // or what it started again from, if it changed hands
  std::optional<int> stability_lost;  // what it had been, if it did
  SideId owner;                       // of the region afterwards
  std::optional<BattleSide> gave_ground;
  PerSide<std::optional<Commander>> led;  // each as he was before it
  PerSide<Serial> left_in_command;
  std::vector<Attendant> leaders;
  std::string situation;  // its name
  bool operator==(const Outcome&) const = default;
  FIELDS(level, difference, missions, attacker_lost, defender_lost, amended, deserted, recruits, stability,
         stability_before, stability_lost, owner, gave_ground, led, left_in_command, leaders, situation)
};

struct BattleRecord : BattleSummary {
  std::optional<Outcome> outcome;  // none for a side that was not there
  Facts aftermath;
  SideId declined_by;
  bool is_staged = false;
};

// An army that the umpire has brought to a battle, as it stood before.
struct Summoned {
  ArmyId army;
  ArmyId part_of;  // if it was split off for this battle
  RegionId region;
  RegionId came_from;
  Date arrived;
  bool in_fort = false;
  int days_dug = 0;
  Orders orders;

  bool operator==(const Summoned&) const = default;
  FIELDS(army, part_of, region, came_from, arrived, in_fort, days_dug, orders)
};

struct Battle : BattleSummary {
  PerSide<std::vector<ArmyId>> armies;  // the one whose commander leads comes first
  Encounter encounter;
  Script script;
  std::optional<Battlefield> field;  // from the start of the set-up
  // What the set-up goes on from, if the umpire has edited its table or its answers could no longer be played from the
  // top.
  std::optional<Battlefield> kept_table;
  Game game;
  std::optional<Result> result;  // a battle that was declined or called off is done, and has none
  std::optional<Score> score;
  Facts aftermath;  // what the result did to the campaign, as a clause for each event

  Outcome outcome;
  std::vector<Army> lost;  // those that it cost, as they stood when they were struck off
  bool has_seed = true;    // not as a player sees it, who could foresee the dice
  bool is_staged = false;  // the umpire has had a hand in it, so no automatic side declines it or leaves it to the dice
  std::vector<Summoned> summoned;
  bool operator==(const Battle&) const = default;

  BattleSide attacker_role() const { return field ? field->attacker : encounter.attacker; }
  bool was_declined() const { return state == BattleState::done && !result; }
  // Such a battle has none of GLORY's desertions, drafts, recruits or reviews.
  bool in_elements() const { return field && field->scoring == Scoring::elements; }
  // The app's dice for something that comes of this battle.
  Chance dice(std::string_view purpose) const {
    return Chance(encounter.seed).branch(encounter.identity).branch(purpose);
  }
};

}  // namespace vedette
