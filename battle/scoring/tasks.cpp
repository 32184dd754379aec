#include "battle/scoring/tasks.hpp"

#include "base/text/prose.hpp"

namespace vedette {
namespace {

const std::vector<Goal>& task_of(const Battlefield& field, BattleSide side) {
  return field.briefing.situation.value().parts[side].task;
}

// A game that nobody left, and whose turns are not given, was played to its end.
bool is_settled(const Battlefield& field, const Result& result) {
  const auto& situation = field.briefing.situation;
  return master_of(field, result) || result.turns == 0 || !situation || result.turns >= situation->turns;
}

Demand hold_the_field(const Battlefield& field, const Result& result, BattleSide side) {
  const BattleSide enemy = opponent(side);
  const auto other_ways = filtered(task_of(field, enemy), [](const Goal& goal) { return !goal.field; });
  const bool is_master = master_of(field, result) == side;
  const bool too_late =
      is_master && std::ranges::any_of(other_ways, [&](const Goal& goal) { return meets(field, result, enemy, goal); });
  return {other_ways.empty() ? "drive the enemy off" : "drive the enemy off before he has done his task",
          too_late ? "the enemy had done his task" : "", is_master && !too_late};
}

Demand win_the_objective(const Battlefield& field, const Result& result, BattleSide side) {
  const Situation& situation = *field.briefing.situation;
  const Feature* objective = objective_of(field);
  const auto master = master_of(field, result);
  if (objective == nullptr) {
    // With no one piece to hold, it goes with the field.
    const bool bars_the_road = situation.prize == Prize::road && patrol_of(field) == opponent(side);
    const bool keeps = bars_the_road || (side != field.attacker && situation.prize != Prize::ground);
    const bool has_it = master == side || (keeps && !master && is_settled(field, result));
    if (bars_the_road) return {"keep the road closed to the end", "", has_it && !result.patrol_completed};
    return {keeps ? "stand its ground to the end" : "win the field", "", has_it};
  }
  const bool secured = has_secured(field, result, side, *objective);
  const std::string name = objective->title();
  if (field.owner_of(*objective) == side) {
    const bool for_now =
        !secured && result.hold_for_tasks(field, *objective) == held_by(side) && !is_settled(field, result);
    return {fmt::format("keep {} to the end", name), for_now ? "has it so far" : "", secured};
  }
  // A broken bridge is of no use to the side that had to cross it, and a fort of the map is not razed in a day.
  const bool may_burn = situation.prize != Prize::ground && !objective->is_crossing() && !is_fastness(*objective) &&
                        can_be_destroyed(*objective);
  return {fmt::format("{} {}", may_burn ? "take or destroy" : "take", name), "",
          secured || (may_burn && result.hold_for_tasks(field, *objective) == Hold::destroyed)};
}

Demand last_until(const Battlefield& field, const Result& result, BattleSide side, int turn) {
  const auto master = master_of(field, result);
  const bool fell = has_nobody_left(field.forces[side], result);
  // A side that is destroyed in a turn does not see its end. One that gave way has only the turns that are claimed.
  const int lasted = std::max(0, result.turns - (fell ? 1 : 0));
  const bool to_the_end = master == side || (!master && !fell && result.turns == 0);
  return {fmt::format("be still on the table when turn {} ends", turn),
          to_the_end || result.turns == 0 ? "" : "has lasted " + counted(lasted, "turn"), to_the_end || lasted >= turn};
}

}  // namespace

bool has_secured(const Battlefield& field, const Result& result, BattleSide side, const Feature& feature) {
  if (result.hold_for_tasks(field, feature) != held_by(side)) return false;
  return field.owner_of(feature) != side || is_settled(field, result);
}

std::vector<Demand> demands_of(const Battlefield& field, const Result& result, BattleSide side, const Goal& goal) {
  const double own = points_fielded(field.forces[side], result);
  std::vector<Demand> demands;
  if (goal.field) demands.push_back(hold_the_field(field, result, side));
  if (goal.objective) demands.push_back(win_the_objective(field, result, side));
  if (goal.through)
    demands.push_back({"get through, off the far edge", "", result.patrol_completed && patrol_of(field) == side});
  if (goal.lasts > 0) demands.push_back(last_until(field, result, side, field.briefing.situation->turn_to_last(goal)));
  if (goal.inflicts > 0) {
    const double needed = own * goal.inflicts / 100;
    const double shown = at_least(needed, field.forces[opponent(side)]);
    const double done = points_lost(field.forces[opponent(side)], result);
    demands.push_back({fmt::format("cost the enemy {} ({}% of its own)", counted(shown, "point"), goal.inflicts),
                       fmt::format("has cost him {}, and needs {}", spoken_count(done, "point"), in_fractions(shown)),
                       reaches(done, needed)});
  }
  if (goal.saves > 0) {
    const double most = own * (100 - goal.saves) / 100;
    const double shown = at_most(most, field.forces[side]);
    const double lost = points_lost(field.forces[side], result);
    demands.push_back({fmt::format("lose no more than {} ({}%)", counted(shown, "point"), 100 - goal.saves),
                       fmt::format("has lost {}, and can spare {}", spoken_count(lost, "point"), in_fractions(shown)),
                       reaches(most, lost)});
  }
  return demands;
}

bool meets(const Battlefield& field, const Result& result, BattleSide side, const Goal& goal) {
  return !is_blank(field, result) && std::ranges::all_of(demands_of(field, result, side, goal), &Demand::met);
}

bool did_task(const Battlefield& field, const Result& result, BattleSide side) {
  return std::ranges::any_of(task_of(field, side), [&](const Goal& goal) { return meets(field, result, side, goal); });
}

std::string task_text(const Battlefield& field, BattleSide side, const Result& result) {
  const auto asked = [&](const Goal& goal) { return listed(mapped(demands_of(field, {}, side, goal), &Demand::asks)); };
  for (const Goal& goal : task_of(field, side)) {
    if (meets(field, result, side, goal)) return sentence(asked(goal));
  }
  return sentence(joined(mapped(task_of(field, side), asked), "; or "));
}

bool is_won_by_tasks(const Battlefield& field) {
  return field.scoring == Scoring::scaled && field.briefing.situation && !field.own.has_missions();
}

std::optional<BattleSide> patrol_of(const Battlefield& field) {
  const Briefing& briefing = field.briefing;
  for (const BattleSide side : both_sides) {
    if (briefing.situation && std::ranges::any_of(task_of(field, side), &Goal::through)) return side;
  }
  const bool patrols = briefing.missions && (*briefing.missions)[glory::colonial] == Mission::patrol;
  return patrols && !is_won_by_tasks(field) ? std::optional(glory::colonial) : std::nullopt;
}

double patrol_may_lose(const Battlefield& field, const Result& result, BattleSide side, const BattleRules& rules) {
  return points_fielded(field.forces[side], result) * (100 - rules.glory->mission.patrol_percent) / 100;
}

}  // namespace vedette
