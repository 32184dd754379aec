#include "campaign/rules/aftermath/resolution.hpp"

#include "base/text/prose.hpp"
#include "battle/briefing/figure_cap.hpp"
#include "battle/ground/crossings.hpp"
#include "campaign/rules/aftermath/aftermath.hpp"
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

Odds weigh(const PerSide<Force>& forces, const Position& position, const Briefing& briefing,
           const ResolutionRules& rules) {
  Odds odds;
  for (const BattleSide role : both_sides) {
    const Force& force = forces[role];
    odds.strength[role] = uncapped_worth(force);
    odds.working[role] = counted(odds.strength[role], "point");
    const auto weigh_in = [&](bool applies, double factor, const char* why) {
      if (!applies || factor == 1) return;
      odds.strength[role] *= factor;
      odds.working[role] += fmt::format(" × {} for {}", figure(factor), why);
    };
    const bool defender = role == position.defender;
    weigh_in(true, rules.for_leadership(force.leadership), "leadership");
    weigh_in(defender, rules.hills.at(position.terrain.hills), "hills");
    weigh_in(defender, rules.woods.at(position.terrain.woods), "woods");
    weigh_in(defender && position.town, rules.city, "the town");
    weigh_in(defender && position.fort, rules.fort, "the fort");
    weigh_in(defender && position.river, rules.river, "the river");
    weigh_in(defender, std::pow(rules.fieldworks, force.fieldworks), "fieldworks");
    weigh_in(briefing.command == role, rules.command, "command");
    weigh_in(briefing.scouting == role, rules.scouting, "scouting");
    weigh_in(briefing.surprise == role, rules.surprise, "surprise");
  }
  const double against = std::pow(odds.strength[glory::native] / odds.strength[glory::colonial], rules.decisiveness);
  odds.percent[glory::colonial] = std::clamp(static_cast<int>(std::lround(100 / (1 + against))), 1, 99);
  odds.percent[glory::native] = 100 - odds.percent[glory::colonial];
  return odds;
}

Odds weigh(const Battle& battle, const ResolutionRules& rules) {
  return weigh(battle.field.value().forces, position_on_the_table(battle), battle.field->briefing, rules);
}

void roll_losses(Result& result, const Force& force, double share, Chance chance) {
  for (const Troops& unit : force.units) {
    const double expected = unit.figures * share * chance.between(0.5, 1.5);
    const int lost = std::min(unit.figures, static_cast<int>(expected + chance.fraction()));
    if (lost > 0) result.losses[unit.id] = {.unsorted = lost};
  }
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
  const Battle& battle = finish_set_up(change, id);
  const Battlefield& field = *battle.field;
  const ResolutionRules& rules = change.world.campaign_rules().resolution;
  const Odds odds = weigh(battle, rules);
  Chance dice = battle.dice("resolution");
  const int roll = dice.whole(1, 100);
  const BattleSide winner = roll <= odds.percent[glory::colonial] ? glory::colonial : glory::native;
  // From 0 for a near thing to 1 for a rout.
  const double margin = std::abs(roll - odds.percent[glory::colonial] - 0.5) / odds.percent[winner];

  Result result{.holds_field = winner};
  for (const BattleSide role : both_sides) {
    const Range<int> percent = role == winner ? rules.winner_percent : rules.loser_percent;
    const double share = std::lerp(percent.least, percent.most, role == winner ? 1 - margin : margin) / 100;
    const double outnumbered = std::clamp(std::sqrt(odds.strength[opponent(role)] / odds.strength[role]), 0.3, 2.0);
    roll_losses(result, field.forces[role], share * outnumbered, dice.branch(word(role)));
  }
  // A fort falls if it was stormed, and stands if it was a relief that failed. Otherwise it holds after a near thing.
  const auto was_shut_in = [&](const ArmyId& army) { return change.world.army(army).in_fort; };
  const auto& losers = battle.armies[opponent(winner)];
  // A tour's band has no guns, so the longer the odds against it, the more complete its win must be.
  const double near_thing = battle.tour != 0 ? std::max(50, odds.percent[opponent(winner)]) / 100.0 : 0.5;
  const bool fort_holds =
      std::ranges::any_of(losers, was_shut_in) ? !std::ranges::all_of(losers, was_shut_in) : margin < near_thing;
  for (const Feature* objective : objectives_of(field)) {
    const bool holds_out =
        fort_holds && (objective->kind == Kind::fort || objective->kind == Kind::stronghold) && objective->owner;
    if (!holds_out && objective->owner != winner) result.features[objective->id] = held_by(winner);
  }
  result.patrol_completed = winner == glory::colonial && field.briefing.missions &&
                            (*field.briefing.missions)[glory::colonial] == Mission::patrol;
  const auto side_of = [&](BattleSide role) -> const Side& { return change.world.side({field.forces[role].side}); };
  change.record(What::dice_decide, battle,
                {{"needed", odds.percent[glory::colonial]},
                 {"favoured", side_of(glory::colonial)},
                 {"roll", roll},
                 {"winner", side_of(winner)}});
  record_result(change, id, result);
}

}  // namespace vedette
