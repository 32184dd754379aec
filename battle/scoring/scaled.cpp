#include "battle/scoring/scaled.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/tasks.hpp"

namespace vedette {
namespace {

// What both the verdict and its wording go by.
struct Yardstick {
  std::array<double, 3> steps{};
  std::optional<BattleSide> judged_by_task;  // alone, whatever the points
  std::optional<BattleSide> outmatched;      // so that beating it is no strategic victory
};

Yardstick yardstick_for(const Battlefield& field, const Result& result, const BattleRules& rules) {
  const PerSide<double> fielded{points_fielded(field.forces.first, result),
                                points_fielded(field.forces.second, result)};
  Yardstick stick{rules.glory->victory.scaled_percent};
  for (double& step : stick.steps)
    step = std::max(1.0, std::ceil((step * (fielded.first + fielded.second) / 100) - 1e-9));
  if (field.briefing.situation) {
    stick.outmatched = field.briefing.situation->weaker;
    if (!field.own.has_missions()) stick.judged_by_task = stick.outmatched;
    return stick;
  }
  for (const BattleSide side : both_sides) {
    if (reaches(fielded[opponent(side)], rules.situations.outmatched_at * fielded[side])) stick.outmatched = side;
  }
  return stick;
}

double lead_of(const Score& score, BattleSide side) {
  return side == BattleSide::first ? score.difference : -score.difference;
}

std::pair<std::optional<BattleSide>, Decider> claim_to_victory(const Score& score, const Yardstick& stick) {
  const PerSide<bool> done{score.sides.first.task_done, score.sides.second.task_done};
  if (stick.judged_by_task && done[*stick.judged_by_task]) return {stick.judged_by_task, Decider::weaker_task};
  if (const auto alone = side_with_more(done)) return {alone, Decider::task};
  if (stick.judged_by_task) return {std::nullopt, Decider::no_task};
  for (const BattleSide side : both_sides) {
    if (reaches(lead_of(score, side), stick.steps[0]) && !score.sides[side].left_early) return {side, Decider::lead};
  }
  return {std::nullopt, Decider::no_lead};
}

// A side that is meant to go, or is meant to be overwhelmed, is not asked to keep the field as well.
bool may_give_up_the_field(const Battlefield& field, BattleSide side) {
  const auto& situation = field.briefing.situation;
  return situation && !field.own.has_missions() &&
         (situation->parts[side].way_out || situation->parts[opponent(side)].start == Start::all_round);
}

std::string name_for_task(const Battlefield& field) {
  return field.briefing.situation || !field.briefing.missions ? "task" : "mission";
}

std::string who_wins(const Battlefield& field, const Yardstick& stick) {
  if (const auto weaker = stick.judged_by_task) {
    return fmt::format(
        "The outmatched side ({}) wins by doing its task, whatever the points. Failing that, the other ({}) wins by "
        "doing its own.",
        with_article(field.forces[*weaker].name), with_article(field.forces[opponent(*weaker)].name));
  }
  const std::string lead = counted(stick.steps[0], "point");
  if (field.own.has_missions())
    return fmt::format("The umpire judges the missions. If he leaves it to the points, a lead of {} wins.", lead);
  if (!field.briefing.situation && !field.briefing.missions)
    return fmt::format("The side that holds the field wins. If neither does, a lead of {} wins.", lead);
  return fmt::format(
      "The side that alone does its {} wins. If both do, or neither, a lead of {} wins, unless that side left early.",
      name_for_task(field), lead);
}

}  // namespace

Level level_for(double lead, const std::array<double, 3>& steps) {
  return static_cast<Level>(std::ranges::count_if(steps, [&](double step) { return reaches(lead, step); }));
}

void limit_ground(SideScore& score, const Battlefield& field, const Result& result, const BattleRules& rules) {
  const double most = yardstick_for(field, result, rules).steps[0];
  score.patrol = std::min(score.patrol, most);
  score.ground = std::min(score.ground, most - score.patrol);
}

void judge_scaled(Score& score, const Battlefield& field, const Result& result, const BattleRules& rules) {
  score.decider = Decider::blank;
  if (is_blank(field, result)) return;
  const Yardstick stick = yardstick_for(field, result, rules);
  const auto [claimant, decider] = claim_to_victory(score, stick);
  score.decider = decider;
  if (!claimant) return;
  const BattleSide loser = opponent(*claimant);
  const auto master = master_of(field, result);
  const bool was_meant_to_go = score.sides[*claimant].task_done && may_give_up_the_field(field, *claimant);
  if (master == loser && !was_meant_to_go &&
      !reaches(points_lost(field.forces[loser], result), points_lost(field.forces[*claimant], result))) {
    score.decider = Decider::field_held;
    return;
  }
  const Level highest = master == claimant && stick.outmatched != loser ? Level::strategic : Level::decisive;
  score.victor = claimant;
  score.victory = std::clamp(level_for(lead_of(score, *claimant), stick.steps), Level::tactical, highest);
}

std::string scaled_terms(const Battlefield& field, const BattleRules& rules) {
  const Yardstick stick = yardstick_for(field, {}, rules);
  const glory::VictoryRule& rule = rules.glory->victory;
  const auto& percent = rule.scaled_percent;
  const auto leaver =
      std::ranges::find_if(both_sides, [&](BattleSide side) { return may_give_up_the_field(field, side); });
  const std::string proviso =
      leaver != both_sides.end()
          ? fmt::format("The task of {} can be done without keeping the field.",
                        with_article(field.forces[*leaver].name))
          : "But a side that holds the field and has lost fewer points is not beaten: that is a draw.";
  return fmt::format(
      "{} {}\n"
      "A side scores the points of the enemy's losses. {} adds {} for each building and {} for a ford or bridge{}, up "
      "to {} in all.\n"
      "The victory is decisive with a lead of {} points, and strategic with {} and the field{}. These are {}% and {}% "
      "of all the points that come on.",
      who_wins(field, stick), proviso,
      field.is_scene() ? "The objective" : "Ground that is an objective or changes hands", in_fractions(rule.building),
      in_fractions(rule.crossing), patrol_of(field) ? ", and getting through " + in_fractions(rule.patrol) : "",
      in_fractions(stick.steps[0]), in_fractions(stick.steps[1]), in_fractions(stick.steps[2]),
      stick.outmatched ? fmt::format(", but only for {}", with_article(field.forces[*stick.outmatched].name)) : "",
      in_fractions(percent[1]), in_fractions(percent[2]));
}

std::string reason_text(const Battlefield& field, const Score& score) {
  const std::string task = name_for_task(field);
  const std::string tasks =
      field.own.has_missions()
          ? "The umpire has not judged the missions"
          : fmt::format("{} side did its {}", score.sides.first.task_done ? "Each" : "Neither", task);
  const std::string victor = with_article(field.forces[score.victor.value_or(BattleSide::first)].name);
  switch (score.decider) {
    case Decider::table:
      if (score.victor || field.scoring != Scoring::printed) break;
      return fmt::format("By GLORY's printed table, anything short of a victory is a defeat for {}.",
                         with_article(field.forces[glory::colonial].name));
    case Decider::umpire: return "By the umpire's ruling, whatever the points say.";
    case Decider::blank: return "Nobody holds the field, and nothing was lost or taken.";
    case Decider::task: return fmt::format("Only one side did its {}: {}.", task, victor);
    case Decider::weaker_task: return fmt::format("The outmatched side ({}) did its task.", victor);
    case Decider::lead:
      return fmt::format("{}, and a lead of {} is with {}.", tasks, spoken_count(std::abs(score.difference), "point"),
                         victor);
    case Decider::no_lead: return tasks + ", and no side that stayed to fight has a winning lead.";
    case Decider::no_task: return tasks + ".";
    case Decider::field_held:
      return "The side that holds the field lost fewer points than its enemy, so it is not beaten.";
  }
  return {};
}

}  // namespace vedette
