// Scoring a battle in elements, which is won by breaking the enemy's army.
#include "base/text/prose.hpp"
#include "battle/model/rules.hpp"
#include "battle/scoring/score.hpp"

namespace vedette {
namespace {

bool general_fell(const Force& force, const Result& result, BattleSide side) {
  const auto& fate = result.commanders[side];
  return fate ? fate != Fate::unhurt : fallen_bodyguard(force, result) != nullptr;
}

bool stronghold_fell(const Battlefield& field, const Result& result, BattleSide side) {
  const auto is_lost = [&](const Feature& each) {
    const Hold hold = result.hold_of(field, each);
    return each.owner == side && (each.kind == Kind::stronghold || each.is(Tag::castle)) && hold != held_by(side) &&
           hold != Hold::none;
  };
  return field.has_any(is_lost);
}

Score score_elements(const Battlefield& field, const Result& result, const BattleRules& rules) {
  // GLORY still judges any missions.
  Score score{.sides = score_battle(field, result, *rules.glory).sides};
  PerSide<bool> beheaded;
  for (const BattleSide side : both_sides) {
    const Force& force = field.forces[side];
    const double lost =
        sum_of(force.units, [&](const Troops& unit) { return result.losses_of(unit.id).total() * unit.points; });
    SideScore& enemy = score.sides[opponent(side)];
    enemy.casualties = lost;
    enemy.ground = enemy.patrol = 0;
    std::vector<std::string> reasons;
    if (general_fell(force, result, side)) reasons.emplace_back("its general");
    if (stronghold_fell(field, result, side)) reasons.emplace_back("its stronghold");
    beheaded[side] = !reasons.empty();
    if (100 * lost >= rules.elements.breaks_at_percent * force.worth())
      reasons.push_back(fmt::format("{} of its {} AP", figure(lost), figure(force.worth())));
    if (!reasons.empty()) score.sides[side].broken = "lost " + listed(reasons);
  }
  score.difference = score.sides.first.points() - score.sides.second.points();
  // The players' word on who holds the field stands, as a game may end before either army breaks.
  score.victor = result.holds_field;
  if (!score.victor && score.sides.first.broken.empty() != score.sides.second.broken.empty())
    score.victor = score.sides.first.broken.empty() ? BattleSide::first : BattleSide::second;
  if (score.victor) score.victory = beheaded[opponent(*score.victor)] ? Level::decisive : Level::tactical;
  if (score.victor == glory::colonial) score.level = score.victory;
  return score;
}

}  // namespace

Score score_battle(const Battlefield& field, const Result& result, const BattleRules& rules) {
  return field.scoring == Scoring::elements ? score_elements(field, result, rules)
                                            : score_battle(field, result, *rules.glory);
}

std::string scoring_text(const Battlefield& field, const BattleRules& rules) {
  if (field.scoring != Scoring::elements) return scoring_text(field, *rules.glory);
  const auto limits = mapped(both_sides, [&](BattleSide side) {
    return fmt::format("{} AP for {}", std::ceil(field.forces[side].worth() * rules.elements.breaks_at_percent / 100),
                       field.forces[side].name);
  });
  return fmt::format("An army breaks when it loses its general, its stronghold if it has one, or {}% of its AP: {}.",
                     figure(rules.elements.breaks_at_percent), listed(limits));
}

}  // namespace vedette
