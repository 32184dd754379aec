#include "battle/scoring/elements.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

bool general_fell(const Force& force, const Result& result, BattleSide side) {
  return result.commanders[side].value_or(Fate::unhurt) != Fate::unhurt || fallen_bodyguard(force, result) != nullptr;
}

// The map's fort is one when it is what is stormed.
bool is_a_stronghold(const Battlefield& field, const Feature& feature) {
  return is_fastness(feature) && (feature.kind != Kind::fort || feature.is(Tag::castle) ||
                                  (&feature == objective_of(field) && field.briefing.situation->prize == Prize::walls));
}

bool stronghold_fell(const Battlefield& field, const Result& result, BattleSide side) {
  const auto is_lost = [&](const Feature& each) {
    const Hold hold = result.hold_of(field, each);
    return each.owner == side && is_a_stronghold(field, each) && hold != held_by(side) && hold != Hold::none;
  };
  return field.has_any(is_lost);
}

}  // namespace

void judge_in_elements(Score& score, const Battlefield& field, const Result& result, const BattleRules& rules) {
  PerSide<bool> beheaded;
  for (const BattleSide side : both_sides) {
    const Force& force = field.forces[side];
    const double lost = points_lost(force, result);
    const double fielded = points_fielded(force, result);
    const std::string its = agreeing(force.name, "its", "their");
    std::vector<std::string> reasons;
    if (general_fell(force, result, side)) reasons.push_back(its + " general");
    if (stronghold_fell(field, result, side)) reasons.push_back(its + " stronghold");
    beheaded[side] = !reasons.empty();
    if (reaches(100 * lost, rules.elements.breaks_at_percent * fielded))
      reasons.push_back(fmt::format("{} of {} {} AP", spoken(lost), its, spoken(fielded)));
    if (!reasons.empty()) score.sides[side].broken = "lost " + listed(reasons);
  }
  // The players' word on who holds the field stands, as a game may end before either army breaks.
  score.victor = result.holds_field;
  if (!score.victor)
    score.victor = side_with_more(PerSide<bool>{score.sides.first.broken.empty(), score.sides.second.broken.empty()});
  for (const BattleSide side : both_sides) score.sides[side].task_done = score.victor == side;
  if (!score.victor) return;
  const BattleSide loser = opponent(*score.victor);
  score.victory = beheaded[loser] ? Level::decisive : Level::tactical;
  if (auto& mission = score.sides[loser].mission) mission->success = false;
}

std::string terms_in_elements(const Battlefield& field, const BattleRules& rules) {
  const double percent = rules.elements.breaks_at_percent;
  const auto limits = mapped(both_sides, [&](BattleSide side) {
    const Force& force = field.forces[side];
    return fmt::format("{} AP for {}", std::ceil(points_fielded(force, {}) * percent / 100), with_article(force.name));
  });
  const bool grows = std::ranges::any_of(
      both_sides, [&](BattleSide side) { return points_fielded(field.forces[side], {}) < field.forces[side].worth(); });
  const Feature* fort = objective_of(field);
  const bool is_at_stake = fort != nullptr && fort->kind == Kind::fort && is_a_stronghold(field, *fort);
  return fmt::format(
      "An army breaks when it loses its general, its stronghold if it has one, {}or {}% of its AP: {}{}.",
      is_at_stake ? fort->label() + " if it defends that, " : "", figure(percent), listed(limits),
      grows ? ", until more troops come on" : "");
}

}  // namespace vedette
