#include "battle/scoring/score.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/elements.hpp"
#include "battle/scoring/mission_states.hpp"
#include "battle/scoring/scaled.hpp"
#include "battle/scoring/tasks.hpp"

namespace vedette {
namespace {

double points_wounded(const Force& force, const Result& result) {
  return sum_of(force.units, [&](const Troops& unit) { return result.losses_of(unit.id).wounded * unit.points; });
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

// The situation's objective or, in a battle with none, a major feature that the side was there to defend.
bool was_fought_for(const Battlefield& field, const Feature& feature, BattleSide side) {
  const Feature* whole = feature.parent != 0 ? field.feature(feature.parent) : &feature;
  if (whole == nullptr) return false;
  return field.briefing.situation ? whole == objective_of(field) : whole->is(Tag::major) && field.defends(side);
}

double ground_points(const Battlefield& field, const Result& result, BattleSide side, const glory::VictoryRule& rule) {
  const bool scaled = field.scoring == Scoring::scaled;
  if (scaled && is_blank(field, result)) return 0;
  return sum_of(field.features, [&](const Feature& feature) {
    const double worth = own_worth(field, feature, rule);
    // A railroad scores for keeping it open, and so not for the enemy who takes it.
    if (worth == 0 || (feature.kind == Kind::railroad && feature.owner == opponent(side))) return 0.0;
    if (!scaled) return result.hold_of(field, feature) == held_by(side) ? worth : 0.0;
    if (result.hold_of(field, feature) == Hold::destroyed)
      return field.briefing.situation && field.owner_of(feature) == opponent(side) &&
                     was_fought_for(field, feature, side)
                 ? worth
                 : 0.0;
    const bool counts = field.owner_of(feature) != side || was_fought_for(field, feature, side);
    return counts && has_secured(field, result, side, feature) ? worth : 0.0;
  });
}

SideScore score_side(const Battlefield& field, const Result& result, BattleSide side, const BattleRules& rules) {
  SideScore own;
  if (field.briefing.missions) judge_mission(own, field, result, side, rules);
  if (field.briefing.situation) {
    own.task_done = did_task(field, result, side);
  } else if (!is_blank(field, result)) {
    own.task_done = own.mission ? own.mission->success : master_of(field, result) == side;
  }
  if (field.own.has_missions()) own = {};
  if (field.scoring == Scoring::missions) return own;

  const glory::VictoryRule& rule = rules.glory->victory;
  const Force& enemy = field.forces[opponent(side)];
  own.casualties = points_lost(enemy, result);
  if (field.scoring == Scoring::elements) return own;
  if (!rule.carried_wounded_score && result.holds_field != side) own.casualties -= points_wounded(enemy, result);
  own.ground = ground_points(field, result, side, rule);
  own.prizes = sum_of(field.features, [&](const Feature& each) {
    return each.worth > 0 && !is_blank(field, result) && has_secured(field, result, side, each) ? each.worth : 0.0;
  });
  const bool patrols = field.briefing.missions && (*field.briefing.missions)[side] == Mission::patrol;
  if ((patrols || field.scoring == Scoring::scaled) && got_through(field, result, side, rules))
    own.patrol = rule.patrol;
  if (field.scoring == Scoring::scaled) limit_ground(own, field, result, rules);
  return own;
}

void judge_as_printed(Score& score, const glory::VictoryRule& rule) {
  score.victory = level_for(std::abs(score.difference), rule.thresholds);
  if (score.victory != Level::defeat) score.victor = score.difference > 0 ? BattleSide::first : BattleSide::second;
}

void judge_by_missions(Score& score) {
  const auto succeeded = [&](BattleSide side) {
    return score.sides[side].mission && score.sides[side].mission->success;
  };
  score.victor = side_with_more(PerSide<bool>{succeeded(BattleSide::first), succeeded(BattleSide::second)});
  if (score.victor) score.victory = Level::tactical;
}

// The points stay as they are. The victor has done what he came to do, and nobody has left too soon.
void overrule(Score& score, const Declaration& declared) {
  const Level by_the_points = score.victor == declared.victor ? score.victory : Level::tactical;
  score.victory = declared.victor ? declared.level.value_or(by_the_points) : Level::defeat;
  score.victor = declared.victor;
  score.decider = Decider::umpire;
  for (const BattleSide side : both_sides) {
    SideScore& own = score.sides[side];
    own.task_done = declared.victor == side;
    own.left_early = false;
    own.mission.reset();
  }
}

std::string printed_terms(const Battlefield& field, const glory::VictoryRule& rule) {
  const auto& steps = rule.thresholds;
  std::string text = fmt::format(
      "Either side wins with a lead of {} points (tactical), {} (decisive) or {} (strategic). Anything less is a "
      "defeat for {}, "
      "though no victory for {}.\n"
      "A side scores the points of the enemy's losses, and for what it holds at the end: {} for a building, {} for a "
      "ford or "
      "bridge, and {} for a railroad that it has kept open. A patrol that gets through scores {}.",
      in_fractions(steps[0]), in_fractions(steps[1]), in_fractions(steps[2]),
      with_article(field.forces[glory::colonial].name), with_article(field.forces[glory::native].name),
      in_fractions(rule.building), in_fractions(rule.crossing), in_fractions(rule.railroad), in_fractions(rule.patrol));
  if (rule.major_feature > 0) text += fmt::format(" A major feature scores {}.", in_fractions(rule.major_feature));
  if (field.is_scene()) text += " No ground scores but a major feature.";
  const bool patrols = field.briefing.missions && (*field.briefing.missions)[glory::colonial] == Mission::patrol;
  const double greatest = field.forces[glory::native].worth() + (patrols ? rule.patrol : 0) +
                          sum_of(field.features, [&](const Feature& each) { return own_worth(field, each, rule); });
  if (greatest < steps[0])
    text += fmt::format(" Only {} can be scored here, so scaled scoring would suit better.", spoken(greatest));
  return text;
}

}  // namespace

double worth_of(const Battlefield& field, const Feature& feature, const glory::VictoryRule& rule) {
  return sum_of(field.features, [&](const Feature& each) {
    return each.id == feature.id || each.parent == feature.id ? own_worth(field, each, rule) : 0.0;
  });
}

Score score_battle(const Battlefield& field, const Result& result, const BattleRules& rules) {
  Score score;
  for (const BattleSide side : both_sides) score.sides[side] = score_side(field, result, side, rules);
  score.difference = std::round((score.sides.first.points() - score.sides.second.points()) * 1e6) / 1e6;
  switch (field.scoring) {
    case Scoring::printed: judge_as_printed(score, rules.glory->victory); break;
    case Scoring::scaled: judge_scaled(score, field, result, rules); break;
    case Scoring::elements: judge_in_elements(score, field, result, rules); break;
    case Scoring::missions:
      if (!is_blank(field, result)) judge_by_missions(score);
      break;
  }
  if (result.declared) overrule(score, *result.declared);
  if (score.victor == glory::colonial) score.level = score.victory;
  return score;
}

std::string scoring_text(const Battlefield& field, const BattleRules& rules) {
  if (field.own.has_missions() && field.scoring == Scoring::missions) return "The umpire judges the missions.";
  switch (field.scoring) {
    case Scoring::printed: return printed_terms(field, rules.glory->victory);
    case Scoring::scaled: return scaled_terms(field, rules);
    case Scoring::elements: return terms_in_elements(field, rules);
    case Scoring::missions: break;
  }
  return "By missions alone: a side wins if only its own mission succeeds.";
}

std::string how_to_win(const Battlefield& field, BattleSide side) {
  return field.scoring == Scoring::scaled && field.briefing.situation ? task_text(field, side) : "";
}

std::string verdict_text(const Battlefield& field, const Score& score) {
  if (score.victor)
    return fmt::format("{} victory for {}", titled(word(score.victory)),
                       with_article(field.forces[*score.victor].name));
  if (!is_as_printed(field, score)) return "Indecisive";
  return fmt::format("Defeat for {}, though not a victory for {}", with_article(field.forces[glory::colonial].name),
                     with_article(field.forces[glory::native].name));
}

}  // namespace vedette
