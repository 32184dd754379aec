#include "battle/scoring/mission_states.hpp"

#include "base/text/prose.hpp"
#include "battle/scoring/tasks.hpp"

namespace vedette {
namespace {

Mission mission_of(const Battlefield& field, BattleSide side) { return field.briefing.missions.value()[side]; }

// A rearguard has the mission of a patrol, but no route: its task says how it is to get away.
bool has_no_route(const Battlefield& field, BattleSide side) {
  return is_won_by_tasks(field) && patrol_of(field) != side;
}

class MissionJudge {
 public:
  MissionJudge(const Battlefield& field, const Result& result, BattleSide side, const BattleRules& rules)
      : field_(field),
        result_(result),
        rules_(rules),
        rule_(rules.glory->mission),
        side_(side),
        enemy_(opponent(side)),
        lost_(points_lost(field.forces[side], result)),
        destroyed_(points_lost(field.forces[enemy_], result)) {}

  MissionState state() const {
    switch (mission_of(field_, side_)) {
      case Mission::harass: return harass();
      case Mission::defend: return defend();
      case Mission::ravage: return ravage();
      case Mission::patrol: return patrol();
      case Mission::search_and_destroy: break;
    }
    return search_and_destroy();
  }

 private:
  double share_of_own(double percent) const { return percent * points_fielded(field_.forces[side_], result_) / 100; }

  std::string losses_text(double percent) const {
    return fmt::format("lost {} of the {} points that allow retreat", spoken(lost_),
                       spoken(at_least(share_of_own(percent), field_.forces[side_])));
  }

  int count_held(const std::vector<const Feature*>& features, bool or_destroyed) const {
    return count_of(filtered(features, [&](const Feature* feature) {
      const Hold hold = result_.hold_of(field_, *feature);
      return hold == held_by(side_) || (or_destroyed && hold == Hold::destroyed);
    }));
  }

  MissionState harass() const {
    const double quota = rule_.harass_percent * points_fielded(field_.forces[enemy_], result_) / 100;
    const double needed = std::max(quota, rule_.harass_ratio * lost_);
    // If a railroad of his own is cut, that is the enemy's doing.
    const bool wrecked = std::ranges::any_of(field_.all(Kind::railroad), [&](const Feature* line) {
      return line->owner != side_ && result_.hold_of(field_, *line) == Hold::destroyed;
    });
    // GLORY would keep him there to the last man, even if he is a rearguard or a column on the march.
    const bool is_spent = field_.briefing.situation && reaches(lost_, share_of_own(rule_.search_percent));
    return {reaches(destroyed_, needed) && !wrecked, reaches(destroyed_, quota) || is_spent,
            fmt::format("destroyed {} of the {} points needed{}", spoken(destroyed_),
                        spoken(at_least(needed, field_.forces[enemy_])),
                        wrecked ? "; cut a railroad, against orders" : "")};
  }

  MissionState defend() const {
    const auto own = field_.major_features_of(side_);
    const bool driven_off = master_of(field_, result_) == enemy_;
    const bool keeps_all = count_held(own, false) == count_of(own) && !(own.empty() && driven_off);
    // To retire behind its own walls is not to leave the table.
    const bool behind_walls = driven_off && keeps_all && has(mapped(own, &Feature::kind), Kind::fort);
    return {keeps_all, behind_walls || reaches(lost_, share_of_own(rule_.defend_percent[side_])),
            fmt::format("holds {} of {}; {}", count_held(own, false), counted(count_of(own), "feature"),
                        losses_text(rule_.defend_percent[side_]))};
  }

  MissionState ravage() const {
    const auto targets = field_.major_features_of(enemy_);
    const int taken = count_held(targets, true);
    const bool success = targets.empty() ? master_of(field_, result_) == side_ : taken == count_of(targets);
    return {success, success, fmt::format("took or destroyed {} of {}", taken, counted(count_of(targets), "feature"))};
  }

  MissionState patrol() const {
    const bool spent = !reaches(patrol_may_lose(field_, result_, side_, rules_), lost_);
    if (has_no_route(field_, side_)) {
      const bool done = did_task(field_, result_, side_);
      return {done, spent, done ? "has done its task" : "has not done its task"};
    }
    if (spent) return {false, true, "has lost too many to get through"};
    const bool through = got_through(field_, result_, side_, rules_);
    return {through, through, through ? "got through" : "has not got through"};
  }

  MissionState search_and_destroy() const {
    // What began as nobody's is his too, if he is in it at the end.
    const auto targets = field_.all([&](const Feature& each) {
      return (each.is(Tag::major) || each.is_settlement()) &&
             (each.owner == enemy_ || result_.hold_of(field_, each) == held_by(enemy_));
    });
    const bool cleared = master_of(field_, result_) == side_;
    const bool success = cleared && count_held(targets, true) == count_of(targets);
    return {success, success || reaches(lost_, share_of_own(rule_.search_percent)),
            fmt::format("enemy {}; took or destroyed {} of {}; {}", cleared ? "driven off" : "still on the field",
                        count_held(targets, true), counted(count_of(targets), "feature"),
                        losses_text(rule_.search_percent))};
  }

  const Battlefield& field_;
  const Result& result_;
  const BattleRules& rules_;
  const glory::MissionRule& rule_;
  BattleSide side_;
  BattleSide enemy_;
  double lost_;
  double destroyed_;
};

// It has fought to the last turn, or its task would be done if it went now.
bool is_released(const Battlefield& field, Result result, BattleSide side) {
  if (!field.briefing.situation) return false;
  result.holds_field = opponent(side);
  return result.turns >= field.briefing.situation->turns || did_task(field, result, side);
}

std::string leaving_orders(const Battlefield& field, BattleSide side, const glory::MissionRule& rule) {
  std::vector<std::string> times{"its task is done"};
  switch (mission_of(field, side)) {
    case Mission::harass:
      times.push_back(fmt::format("it has destroyed {}% of the enemy", spoken(rule.harass_percent)));
      times.push_back(fmt::format("it has lost {}%", spoken(rule.search_percent)));
      break;
    case Mission::defend: times.push_back(fmt::format("it has lost {}%", spoken(rule.defend_percent[side]))); break;
    case Mission::ravage: break;
    case Mission::patrol:
      times.push_back(fmt::format("it has lost over {}%", spoken(100 - rule.patrol_percent)));
      break;
    case Mission::search_and_destroy:
      times.push_back(fmt::format("it has lost {}%", spoken(rule.search_percent)));
      break;
  }
  times.push_back(fmt::format("turn {} has ended", field.briefing.situation->turns));
  return fmt::format("Not to leave the field until {}.", listed(times, "or"));
}

}  // namespace

std::string mission_orders(const Battlefield& field, BattleSide side, const BattleRules& rules) {
  const glory::MissionRule& rule = rules.glory->mission;
  if (is_won_by_tasks(field)) return leaving_orders(field, side, rule);
  switch (mission_of(field, side)) {
    case Mission::harass:
      return fmt::format(
          "Destroy {} times the points you lose, and {}% of the enemy; until you have that {}% you may not leave. "
          "Spare any railroad.",
          spoken(rule.harass_ratio), spoken(rule.harass_percent), spoken(rule.harass_percent));
    case Mission::defend:
      return fmt::format(
          "Keep every major feature that you start with. No retreat until you have lost {}% of your points.",
          spoken(rule.defend_percent[side]));
    case Mission::ravage:
      return "Take or destroy every major feature that the enemy starts with. You may never retreat.";
    case Mission::patrol:
      return fmt::format(
          "Follow the patrol route across the table. {}% of your points, and any escorted party, must leave by another "
          "edge.",
          spoken(rule.patrol_percent));
    case Mission::search_and_destroy: break;
  }
  return fmt::format(
      "Drive the enemy off, and take or destroy his villages and major features. No retreat until you have lost "
      "{}% of your points.",
      spoken(rule.search_percent));
}

bool got_through(const Battlefield& field, const Result& result, BattleSide side, const BattleRules& rules) {
  return result.patrol_completed && patrol_of(field) == side &&
         reaches(patrol_may_lose(field, result, side, rules), points_lost(field.forces[side], result));
}

void judge_mission(SideScore& score, const Battlefield& field, const Result& result, BattleSide side,
                   const BattleRules& rules) {
  MissionState& mission = score.mission.emplace(MissionJudge(field, result, side, rules).state());
  mission.may_leave = mission.may_leave || is_released(field, result, side);
  score.left_early = field.scoring != Scoring::elements && result.holds_field == opponent(side) && !mission.may_leave &&
                     !has_nobody_left(field.forces[side], result);
  if (score.left_early) mission.success = false;
}

}  // namespace vedette
