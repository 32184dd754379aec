// What a side's task or mission comes down to on the table, and when it lets the side go.
#pragma once

#include "battle/model/rules.hpp"
#include "battle/scoring/result.hpp"
#include "battle/solo/rules.hpp"

namespace vedette::solo {

Aim aim_of(const Battlefield& field, BattleSide side);
inline bool is_defensive(Aim aim) { return aim == Aim::hold || aim == Aim::bar || aim == Aim::delay; }

// The piece that it is to hold or take next. Null if it has none.
const Feature* goal_of(const Battlefield& field, const Result& tally, BattleSide side);

// Behind its walls, or with the enemy all round.
bool has_nowhere_to_run(const Battlefield& field, BattleSide side);

// The losses, in percent of its points, at which it breaks off. None if it never does, or goes by HOTT's rule.
std::optional<double> breaks_off_at(const Battlefield& field, BattleSide side, Temperament temper,
                                    const BattleRules& rules);

// The scenario's last turn, or else the rules'.
int last_turn_of(const Battlefield& field, const Rules& rules);

}  // namespace vedette::solo
