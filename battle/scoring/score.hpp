// GLORY's victory points, levels and missions.
#pragma once

#include "battle/model/rules.hpp"
#include "battle/scoring/result.hpp"

namespace vedette {

enum class Level { defeat, tactical, decisive, strategic };
constexpr auto words_for(Level /*unused*/) { return std::array{"defeat", "tactical", "decisive", "strategic"}; }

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
  std::optional<MissionState> mission;
  std::string broken;  // why an army of elements has lost, if it has

  bool operator==(const SideScore&) const = default;
  FIELDS(casualties, ground, patrol, mission, broken)
  double points() const { return casualties + ground + patrol; }
};

struct Score {
  PerSide<SideScore> sides;
  double difference = 0;             // the first side's points less the second's
  Level level = Level::defeat;       // as GLORY gives it, from the colonial side's view
  std::optional<BattleSide> victor;  // none if neither side reached a level of victory
  Level victory = Level::defeat;     // the victor's level

  bool operator==(const Score&) const = default;
  FIELDS(sides, difference, level, victor, victory)
};

// By whichever way of scoring the battle has. Those that take GLORY's rules know only its own ways.
Score score_battle(const Battlefield& field, const Result& result, const BattleRules& rules);
Score score_battle(const Battlefield& field, const Result& result, const glory::Rules& rules);

// The points that holding this feature gives, with its buildings.
double worth_of(const Battlefield& field, const Feature& feature, const glory::VictoryRule& rule);

// How the battle is scored, for the battle sheet. It warns if no victory can be reached.
std::string scoring_text(const Battlefield& field, const BattleRules& rules);
std::string scoring_text(const Battlefield& field, const glory::Rules& rules);

// "Tactical victory for The Crown"
std::string verdict_text(const Battlefield& field, const Score& score);

}  // namespace vedette
