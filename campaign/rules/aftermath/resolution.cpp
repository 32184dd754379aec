#include "campaign/rules/aftermath/resolution.hpp"

#include "base/text/prose.hpp"
#include "battle/briefing/figure_cap.hpp"
#include "battle/ground/crossings.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/rules/aftermath/aftermath.hpp"
#include "campaign/rules/aftermath/dice_result.hpp"
#include "campaign/rules/contact/preparation.hpp"

namespace vedette {
namespace {

// What helps the defender.
struct Position {
  BattleSide defender = glory::native;
  GeneralTerrain terrain;
  bool town = false;
  bool fort = false;
  bool river = false;
};

Position position_on_the_table(const Battle& battle) {
  const Battlefield& field = battle.field.value();
  const BattleSide defender = opponent(field.attacker);
  const auto holds = [&](Kind kind) {
    return std::ranges::any_of(field.all(kind), [&](const Feature* each) { return each->owner == defender; });
  };
  const bool has_fort = battle.encounter.site && battle.encounter.site->fort;
  return {defender, field.briefing.terrain.value_or(GeneralTerrain{}), holds(Kind::town),
          holds(Kind::fort) || (has_fort && holds(Kind::stronghold)),
          rivers_between(field, field.half_of(defender).centre(), field.half_of(field.attacker).centre()) > 0};
}

Position position_on_the_map(const Encounter& encounter) {
  const Site site = encounter.site.value_or(Site{});
  const BattleSide defender = opponent(encounter.attacker);
  return {defender,
          {site.hills.value_or(Hills::flat), site.woods.value_or(Woods::open)},
          site.owner == defender && !site.city.empty(),
          site.owner == defender && site.fort,
          std::ranges::any_of(site.courses, &Course::crossed)};
}

// Troops count for the share of the game that they are on the table.
double share_in_time(const Force& force, const Briefing& briefing) {
  if (!briefing.situation) return 1;
  const double missed = sum_of(force.units, [&](const Troops& unit) {
    return unit.worth() * std::max(0, force.contingent_of(unit).arrives - 1) / briefing.situation->turns;
  });
  return std::round(100 * (1 - (missed / force.worth()))) / 100;
}

Odds weigh(const PerSide<Force>& forces, const Position& position, const Briefing& briefing,
           const ResolutionRules& rules) {
  Odds odds{.situation = briefing.situation ? briefing.situation->name : ""};
  for (const BattleSide role : both_sides) {
    const Force& force = forces[role];
    odds.strength[role] = uncapped_worth(force);
    odds.working[role] = counted(std::round(odds.strength[role]), "point");
    const auto weigh_in = [&](bool applies, double factor, const char* why) {
      if (!applies || factor == 1) return;
      odds.strength[role] *= factor;
      odds.working[role] += fmt::format(", {}% {} for {}", figure(std::round(100 * std::abs(factor - 1))),
                                        factor > 1 ? "more" : "less", why);
    };
    const bool defender = role == position.defender;
    weigh_in(true, rules.for_leadership(force.leadership), "leadership");
    weigh_in(true, force.edge(), "its gains and troubles");
    weigh_in(defender, rules.hills.at(position.terrain.hills), "hills");
    weigh_in(defender, rules.woods.at(position.terrain.woods), "woods");
    weigh_in(defender && position.town, rules.city, "the town");
    weigh_in(defender && position.fort, rules.fort, "the fort");
    weigh_in(defender && position.river, rules.river, "the river");
    weigh_in(defender, std::pow(rules.fieldworks, force.fieldworks), "fieldworks");
    weigh_in(true, share_in_time(force, briefing), "coming late");
    weigh_in(briefing.command == role, rules.command, "command");
    weigh_in(briefing.scouting == role, rules.scouting, "scouting");
    weigh_in(briefing.surprise == role, rules.surprise, "surprise");
  }
  const double against = std::pow(odds.strength[glory::native] / odds.strength[glory::colonial], rules.decisiveness);
  odds.percent[glory::colonial] = static_cast<int>(std::lround(100 / (1 + against)));
  odds.percent[glory::native] = 100 - odds.percent[glory::colonial];
  return odds;
}

Odds weigh(const Battle& battle, const ResolutionRules& rules) {
  return weigh(battle.field.value().forces, position_on_the_table(battle), battle.field->briefing, rules);
}

// A side that is outmatched has a better chance of its task than of the field. Any other does it after a near thing.
bool does_its_task(const Battlefield& field, const Odds& odds, BattleSide loser, double margin,
                   const ResolutionRules& rules) {
  if (goal_without_the_field(field, loser) == nullptr) return false;
  const double against =
      std::pow(odds.strength[opponent(loser)] / (odds.strength[loser] * rules.task), rules.decisiveness);
  if (field.briefing.situation->weaker != loser) return margin < 1 - (1 / std::sqrt(rules.task));
  return odds.percent[loser] + (margin * std::max(50, odds.percent[opponent(loser)])) < 100 / (1 + against);
}

// A fort falls if it was stormed, and stands if its side attacked and failed. Otherwise it holds after a near thing.
bool does_the_fort_hold(const World& world, const Battle& battle, const Odds& odds, BattleSide loser, double margin) {
  if (loser == battle.field->attacker) return true;
  if (std::ranges::any_of(battle.armies[loser], [&](const ArmyId& army) { return world.army(army).in_fort; }))
    return false;
  // A tour's band has no guns, so the longer the odds against it, the more complete its win must be.
  if (battle.tour != 0 && odds.percent[loser] > 50) return margin < odds.percent[loser] / 100.0;
  return margin < std::min(50, 2 * odds.percent[loser]) / 100.0;
}

}  // namespace

Odds odds_of(const World& world, BattleId id) {
  Change trial{world};
  return weigh(finish_set_up(trial, id), world.campaign_rules().resolution);
}

Odds guessed_odds(const Encounter& encounter, const ResolutionRules& rules) {
  Odds odds = weigh(encounter.forces, position_on_the_map(encounter), {}, rules);
  odds.guessed = true;
  return odds;
}

void resolve_by_dice(Change& change, BattleId id) {
  Battle& battle = finish_set_up(change, id);
  battle.field->solo.reset();  // the dice overrule whatever was begun against the app
  const Battlefield& field = *battle.field;
  const ResolutionRules& rules = change.world.campaign_rules().resolution;
  const Odds odds = weigh(battle, rules);
  Chance dice = battle.dice("resolution");
  const int roll = dice.whole(1, 100);
  const BattleSide winner = roll <= odds.percent[glory::colonial] ? glory::colonial : glory::native;
  // From 0 for a near thing to 1 for a rout, which an outsider cannot hope for.
  const double margin = std::abs(roll - odds.percent[glory::colonial] - 0.5) / std::max(50, odds.percent[winner]);

  const BattleSide loser = opponent(winner);
  const Fortune fortune{winner, margin, does_its_task(field, odds, loser, margin, rules),
                        does_the_fort_hold(change.world, battle, odds, loser, margin), odds.strength};
  const Result result = result_by_dice(field, fortune, *change.world.rules, dice);

  const auto side_of = [&](BattleSide role) -> const Side& { return change.world.side({field.forces[role].side}); };
  change.record(What::dice_decide, battle,
                {only_if(odds.percent[winner] < 100, {"needed", odds.percent[glory::colonial]}),
                 {"favoured", side_of(glory::colonial)},
                 {"roll", roll},
                 {"winner", side_of(winner)}});
  record_result(change, id, result);
}

}  // namespace vedette
