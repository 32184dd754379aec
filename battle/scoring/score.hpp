// The verdict on a result, by each way of scoring, and the words that tell the players beforehand how to win.
#pragma once

#include "battle/model/rules.hpp"
#include "battle/scoring/result.hpp"

namespace vedette {

struct MissionState {
  bool success = false;
  bool may_leave = false;
  std::string progress;

  bool operator==(const MissionState&) const = default;
  FIELDS(success, may_leave, progress)
};

struct SideScore {
  double casualties = 0;  // the enemy's, in points
  double ground = 0;
  double patrol = 0;
  double prizes = 0;  // for the umpire's objectives
  std::optional<MissionState> mission;
  std::string broken;       // why an army of elements has lost, if it has
  bool task_done = false;   // its situation's; or else its mission, or with neither, to hold the field
  bool left_early = false;  // before its mission allowed, which fails it

  bool operator==(const SideScore&) const = default;
  FIELDS(casualties, ground, patrol, prizes, mission, broken, task_done, left_early)
  double points() const { return casualties + ground + patrol + prizes; }
};

// What settled a scaled verdict. `table` is for every other way of scoring.
WORDED_ENUM(Decider, table, blank, task, weaker_task, lead, no_lead, no_task, field_held, umpire)

struct Score {
  PerSide<SideScore> sides;
  double difference = 0;             // the first side's points less the second's
  Level level = Level::defeat;       // as GLORY gives it, from the colonial side's view
  std::optional<BattleSide> victor;  // none if neither side reached a level of victory
  Level victory = Level::defeat;     // the victor's level
  Decider decider = Decider::table;

  bool operator==(const Score&) const = default;
  FIELDS(sides, difference, level, victor, victory, decider)
};

// By whichever way of scoring the battle has.
Score score_battle(const Battlefield& field, const Result& result, const BattleRules& rules);

// Whether GLORY's table has given the verdict, by which anything short of a victory is a colonial defeat.
inline bool is_as_printed(const Battlefield& field, const Score& score) {
  return field.scoring == Scoring::printed && score.decider != Decider::umpire;
}

// The points that holding this feature gives, with its buildings.
double worth_of(const Battlefield& field, const Feature& feature, const glory::VictoryRule& rule);

// How the battle is scored, for the battle sheet. It warns if no victory can be reached.
std::string scoring_text(const Battlefield& field, const BattleRules& rules);

// What this side must do to win, where a task decides it. Otherwise empty.
std::string how_to_win(const Battlefield& field, BattleSide side);

// "Tactical victory for The Crown"
std::string verdict_text(const Battlefield& field, const Score& score);
// Why a scaled verdict is what it is, in a sentence. Empty for any other.
std::string reason_text(const Battlefield& field, const Score& score);

}  // namespace vedette
