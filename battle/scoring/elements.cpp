// Scoring a battle in elements, which is won by breaking the enemy's army.
#include "base/text/prose.hpp"
#include "battle/play/rules.hpp"
#include "battle/scoring/score.hpp"

namespace vedette {
namespace {

bool general_fell(const Result& result, Role role) {
  return result.commanders[role].value_or(Fate::unhurt) != Fate::unhurt;
}

bool stronghold_fell(const Battlefield& field, const Result& result, Role role) {
  const auto is_lost = [&](const Feature& each) {
    const Hold hold = result.hold_of(field, each);
    return each.owner == role && (each.kind == Kind::stronghold || each.is(Tag::castle)) && hold != held_by(role) &&
           hold != Hold::none;
  };
  return field.has_any(is_lost);
}

Score score_elements(const Battlefield& field, const Result& result, const BattleRules& rules) {
  // GLORY still judges any missions.
  Score score{.sides = score_battle(field, result, rules.glory).sides};
  PerRole<bool> beheaded;
  for (const Role role : both_roles) {
    const Force& force = field.forces[role];
    const double lost =
        sum_of(force.units, [&](const Troops& unit) { return result.losses_of(unit.id).total() * unit.points; });
    SideScore& enemy = score.sides[opponent(role)];
    enemy.casualties = lost;
    enemy.ground = enemy.patrol = 0;
    std::vector<std::string> reasons;
    if (general_fell(result, role)) reasons.emplace_back("its general");
    if (stronghold_fell(field, result, role)) reasons.emplace_back("its stronghold");
    beheaded[role] = !reasons.empty();
    if (100 * lost >= rules.elements.breaks_at_percent * force.worth())
      reasons.push_back(fmt::format("{} of its {} AP", figure(lost), figure(force.worth())));
    if (!reasons.empty()) score.sides[role].broken = "lost " + listed(reasons);
  }
  score.difference = score.sides.colonial.points() - score.sides.native.points();
  // The players' word on who holds the field stands, as a game may end before either army breaks.
  score.victor = result.holds_field;
  if (!score.victor && score.sides.colonial.broken.empty() != score.sides.native.broken.empty())
    score.victor = score.sides.colonial.broken.empty() ? Role::colonial : Role::native;
  if (score.victor) score.victory = beheaded[opponent(*score.victor)] ? Level::decisive : Level::tactical;
  if (score.victor == Role::colonial) score.level = score.victory;
  return score;
}

}  // namespace

Score score_battle(const Battlefield& field, const Result& result, const BattleRules& rules) {
  return field.scoring == Scoring::elements ? score_elements(field, result, rules)
                                            : score_battle(field, result, rules.glory);
}

std::string scoring_text(const Battlefield& field, const BattleRules& rules) {
  if (field.scoring != Scoring::elements) return scoring_text(field, rules.glory);
  const auto limits = mapped(both_roles, [&](Role role) {
    return fmt::format("{} AP for {}", std::ceil(field.forces[role].worth() * rules.elements.breaks_at_percent / 100),
                       field.forces[role].name);
  });
  return fmt::format("An army breaks when it loses its general, its stronghold if it has one, or {}% of its AP: {}.",
                     figure(rules.elements.breaks_at_percent), listed(limits));
}

}  // namespace vedette
