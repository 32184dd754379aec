#include "campaign/rules/aftermath/levels.hpp"

#include "battle/scoring/tasks.hpp"
#include "campaign/model/consequence.hpp"
#include "campaign/rules/forces/casualties.hpp"

namespace vedette {
namespace {

const LevelRule& level_of(const Rulebook& rules, const Battle& battle) {
  return rules.campaign.aftermath.levels.at(battle.score->victory);
}

}  // namespace

int stability_gain(const Rulebook& rules, const Battle& battle, BattleSide role) {
  const Score& score = battle.score.value();
  if (!score.victor && !is_as_printed(*battle.field, score)) return 0;
  const LevelRule& level = level_of(rules, battle);
  const int size =
      score.victor == glory::colonial || battle.in_elements() ? level.colonial_stability : level.native_stability;
  return score.victor.value_or(glory::native) == role ? size : -size;
}

int deserters_after(const Rulebook& rules, const Battle& battle) {
  if (battle.score->victor != glory::colonial || battle.in_elements()) return 0;
  const int left = battle.encounter.forces[glory::native].figures() - figures_lost(rules, battle, glory::native);
  return std::min(left, as_ruled(battle, {Consequence::deserters}, share_of(left, level_of(rules, battle).desertion)));
}

int recruits_after(const Rulebook& rules, const Battle& battle) {
  if (battle.score->victor != glory::native || battle.in_elements()) return 0;
  // A host does not grow by a quarter for beating a picket.
  const PerSide<Force>& forces = battle.encounter.forces;
  const int smaller = std::min(forces[glory::native].figures(), forces[glory::colonial].figures());
  return as_ruled(battle, {Consequence::recruits}, share_of(smaller, level_of(rules, battle).recruits));
}

int help_after(const Rulebook& rules, const Battle& battle) {
  if (battle.tour != 0 || battle.in_elements() || stability_gain(rules, battle, glory::colonial) >= 0) return 0;
  return as_ruled(battle, {Consequence::draft}, rules.campaign.aftermath.assistance_figures);
}

bool is_badly_beaten(const Rulebook& rules, int brought, int left) {
  return brought - left >= rules.campaign.aftermath.shaken_at * brought;
}

void shake(Change& change, const Battle& battle, Army& army, Date from) {
  const int days =
      as_ruled(battle, {Consequence::shaken, army.id.text}, change.world.campaign_rules().aftermath.shaken_days);
  const Date until = std::min(from + Days(days), last_day_of_the_calendar);
  if (army.detached || until <= change.world.date()) return;
  army.shaken_until = until;
  change.record(What::shaken, army, {{"until", until}});
}

}  // namespace vedette
