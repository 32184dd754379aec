#include "battle/scoring/score.hpp"

#include "base/text/prose.hpp"

namespace vedette {
namespace {

// Points may have decimals, whose sums are not exact.
bool at_least(double value, double needed) { return value >= needed - 1e-9; }

double points_lost(const Force& force, const Result& result, bool count_wounded = true) {
  return sum_of(force.units, [&](const Troops& unit) {
    const Losses losses = result.losses_of(unit.id);
    return (losses.total() - (count_wounded ? 0 : losses.wounded)) * unit.points;
  });
}

// Ruins score nothing, and in a scene nor does anything but a major feature.
bool scores(const Battlefield& field, const Feature& feature) {
  if (feature.is(Tag::destroyed)) return false;
  const Feature* whole = feature.parent != 0 ? field.feature(feature.parent) : &feature;
  return (whole != nullptr && whole->is(Tag::major)) || !field.is_scene();
}

double own_worth(const Battlefield& field, const Feature& feature, const glory::VictoryRule& rule) {
  if (!scores(field, feature)) return 0;
  const double major =
      feature.is(Tag::major) && (!feature.is_line() || feature.kind == Kind::railroad) ? rule.major_feature : 0;
  if (feature.kind == Kind::building) return rule.building;
  if (feature.kind == Kind::railroad) return major + rule.railroad;
  return feature.is_crossing() ? rule.crossing : major;
}

double ground_points(const Battlefield& field, const Result& result, BattleSide side, const glory::VictoryRule& rule) {
  return sum_of(field.features, [&](const Feature& feature) {
    // Only a railroad's owner scores for keeping it open.
    const bool captured_railroad = feature.kind == Kind::railroad && feature.owner != side;
    return result.hold_of(field, feature) == held_by(side) && !captured_railroad ? own_worth(field, feature, rule)
                                                                                 : 0.0;
  });
}

MissionState mission_state(const Battlefield& field, const Result& result, BattleSide side,
                           const glory::MissionRule& rule) {
  const BattleSide enemy = opponent(side);
  const double lost = points_lost(field.forces[side], result);
  const double destroyed = points_lost(field.forces[enemy], result);
  const auto has_lost = [&](double percent) { return at_least(100 * lost, percent * field.forces[side].worth()); };
  const auto losses_text = [&](double percent) {
    return fmt::format("lost {} of the {} points that allow retreat", figure(lost),
                       figure(percent * field.forces[side].worth() / 100));
  };
  const auto count_held = [&](const std::vector<const Feature*>& features, bool or_destroyed) {
    return static_cast<int>(std::ranges::count_if(features, [&](const Feature* feature) {
      const Hold hold = result.hold_of(field, *feature);
      return hold == held_by(side) || (or_destroyed && hold == Hold::destroyed);
    }));
  };
  switch ((*field.briefing.missions)[side]) {
    case Mission::harass: {
      const double quota = rule.harass_percent * field.forces[enemy].worth() / 100;
      const double needed = std::max(quota, rule.harass_ratio * lost);
      // If a railroad of his own is cut, that is the enemy's doing.
      const bool wrecked = std::ranges::any_of(field.all(Kind::railroad), [&](const Feature* line) {
        return line->owner != side && result.hold_of(field, *line) == Hold::destroyed;
      });
      return {at_least(destroyed, needed) && !wrecked, at_least(destroyed, quota),
              fmt::format("destroyed {} of the {} points needed{}", figure(destroyed), figure(needed),
                          wrecked ? "; cut a railroad, against orders" : "")};
    }
    case Mission::defend: {
      const auto own = field.major_features_of(side);
      return {count_held(own, false) == count_of(own), has_lost(rule.defend_percent[side]),
              fmt::format("holds {} of {}; {}", count_held(own, false), counted(count_of(own), "feature"),
                          losses_text(rule.defend_percent[side]))};
    }
    case Mission::ravage: {
      const auto targets = field.major_features_of(enemy);
      return {
          count_held(targets, true) == count_of(targets), false,
          fmt::format("took or destroyed {} of {}", count_held(targets, true), counted(count_of(targets), "feature"))};
    }
    case Mission::patrol:
      return {result.patrol_completed, result.patrol_completed,
              result.patrol_completed ? "got through" : "has not got through"};
    case Mission::search_and_destroy: {
      const auto targets = field.all(
          [&](const Feature& each) { return each.owner == enemy && (each.is(Tag::major) || each.is_settlement()); });
      const bool cleared = result.holds_field == side || at_least(destroyed, field.forces[enemy].worth());
      const bool success = cleared && count_held(targets, true) == count_of(targets);
      return {success, success || has_lost(rule.search_percent),
              fmt::format("enemy {}; took or destroyed {} of {}; {}", cleared ? "driven off" : "still on the field",
                          count_held(targets, true), counted(count_of(targets), "feature"),
                          losses_text(rule.search_percent))};
    }
  }
  return {};
}

// The differences needed for a tactical, a decisive and a strategic victory.
std::array<double, 3> thresholds_for(const Battlefield& field, const glory::VictoryRule& rule) {
  if (field.scoring != Scoring::scaled) return rule.thresholds;
  auto thresholds = rule.scaled_percent;
  for (double& step : thresholds) step *= (field.forces.first.worth() + field.forces.second.worth()) / 100;
  return thresholds;
}

std::optional<BattleSide> sole_success(const Score& score) {
  const auto succeeded = [&](BattleSide side) {
    return score.sides[side].mission && score.sides[side].mission->success;
  };
  return side_with_more(PerSide<bool>{succeeded(BattleSide::first), succeeded(BattleSide::second)});
}

}  // namespace

double worth_of(const Battlefield& field, const Feature& feature, const glory::VictoryRule& rule) {
  return sum_of(field.features, [&](const Feature& each) {
    return each.id == feature.id || each.parent == feature.id ? own_worth(field, each, rule) : 0.0;
  });
}

Score score_battle(const Battlefield& field, const Result& result, const glory::Rules& rules) {
  Score score;
  const auto& missions = field.briefing.missions;
  for (const BattleSide side : both_sides) {
    SideScore& own = score.sides[side];
    if (missions) own.mission = mission_state(field, result, side, rules.mission);
    if (field.scoring == Scoring::missions) continue;
    const bool abandoned = result.holds_field == side;
    own.casualties =
        points_lost(field.forces[opponent(side)], result, rules.victory.carried_wounded_score || abandoned);
    own.ground = ground_points(field, result, side, rules.victory);
    if (missions && (*missions)[side] == Mission::patrol && result.patrol_completed) own.patrol = rules.victory.patrol;
  }
  score.difference = std::round((score.sides.first.points() - score.sides.second.points()) * 1e6) / 1e6;

  const auto steps = std::ranges::count_if(thresholds_for(field, rules.victory),
                                           [&](double step) { return at_least(std::abs(score.difference), step); });
  if (steps > 0) {
    score.victor = score.difference > 0 ? BattleSide::first : BattleSide::second;
    score.victory = static_cast<Level>(steps);
  } else if (const auto alone = sole_success(score);
             alone && field.scoring != Scoring::printed &&
             score.sides[*alone].points() >= score.sides[opponent(*alone)].points()) {
    score.victor = alone;
    score.victory = Level::tactical;
  }
  if (score.victor == glory::colonial) score.level = score.victory;
  return score;
}

std::string scoring_text(const Battlefield& field, const glory::Rules& rules) {
  if (field.scoring == Scoring::missions) return "By missions alone: a side wins if only its own mission succeeds.";
  const auto steps = thresholds_for(field, rules.victory);
  std::string text =
      fmt::format("{} victory for {} needs a lead of {} points (tactical), {} (decisive) or {} (strategic).",
                  field.scoring == Scoring::printed ? "As printed:" : "Scaled:", field.forces[glory::colonial].name,
                  figure(steps[0]), figure(steps[1]), figure(steps[2]));
  if (field.is_scene()) text += " No ground scores but a major feature.";
  const double greatest =
      field.forces[glory::native].worth() +
      (field.briefing.missions && (*field.briefing.missions)[glory::colonial] == Mission::patrol ? rules.victory.patrol
                                                                                                 : 0) +
      sum_of(field.features, [&](const Feature& each) { return own_worth(field, each, rules.victory); });
  if (greatest < steps[0])
    text += fmt::format(" Only {} can be scored here, so scaled scoring would suit better.", figure(greatest));
  return text;
}

std::string verdict_text(const Battlefield& field, const Score& score) {
  if (score.victor)
    return fmt::format("{} victory for {}", titled(word(score.victory)), field.forces[*score.victor].name);
  if (field.scoring != Scoring::printed) return "Indecisive";
  return fmt::format("Defeat for {}, though not a victory for {}", field.forces[glory::colonial].name,
                     field.forces[glory::native].name);
}

}  // namespace vedette
