#include "campaign/play/automatic_sides.hpp"

#include "base/text/prose.hpp"
#include "campaign/opponent/appreciation.hpp"
#include "campaign/opponent/planning.hpp"
#include "campaign/play/apply.hpp"
#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/forces/side_order.hpp"

namespace vedette {
namespace {

bool is_played(const Side& side, Playing playing) { return side.automatic || playing == Playing::all_sides; }

// In contact, each side can count the other.
double odds_for(const World& world, const Battle& battle, BattleSide role) {
  const ResolutionRules& rules = world.campaign_rules().resolution;
  const auto strength = [&](BattleSide own) {
    const Force& force = battle.encounter.forces[own];
    const double ground = defence_of(world.map->region(battle.region), rules, battle.encounter.site->owner == own) *
                          std::pow(rules.fieldworks, force.fieldworks);
    return force.worth() * rules.for_leadership(force.leadership) * (own == battle.encounter.attacker ? 1 : ground);
  };
  return strength(role) / strength(opponent(role));
}

bool declines(Change& change, const Battle& battle, BattleSide role, Playing playing) {
  const World& world = change.world;
  const Side& side = world.side({battle.encounter.forces[role].side});
  const bool has_a_person = std::ranges::any_of(
      battle.armies[role], [&](const ArmyId& id) { return !is_played(world.side(world.army(id).side), playing); });
  if (has_a_person || battle.tour != 0 || battle.field) return false;
  const double odds = odds_for(world, battle, role);
  // A garrison that has come out to fight has nothing to go back for.
  const bool has_sallied = world.army(battle.armies[role].front()).orders.kind == OrderKind::sally;
  if (has_sallied || odds >= world.campaign_rules().opponent.temperaments.at(side.temperament).withdraws_under ||
      !obstacle_to_withdrawal(world, battle, role).empty())
    return false;
  change.tell(side.id, What::odds_weighed, {{"odds", std::round(10 / odds) / 10}}, battle.region);
  give(change, {side.id}, Withdraw{battle.id, side.id});
  return true;
}

}  // namespace

void give_automatic_orders(Change& change, Playing playing) {
  // All plan before any order is given, so that no side learns another's by coming later in the list.
  std::vector<std::pair<Actor, std::vector<Order>>> plans;
  for (const Side& side : sides_by_id(change.world)) {
    if (is_played(side, playing)) plans.emplace_back(Actor{side.id}, plan_turn(view_of(change.world, side.id)));
  }
  for (const auto& [actor, orders] : plans) {
    for (const Order& order : orders) give(change, actor, order);
  }
}

bool answer_a_contact(Change& change, Playing playing) {
  World& world = change.world;
  // With no person playing, the battles are for the umpire's table.
  const bool has_a_player = playing == Playing::all_sides || !std::ranges::all_of(world.sides, &Side::automatic);
  for (const auto& [id, battle] : world.battles) {
    if (playing != Playing::all_sides && (battle.deferred || battle.field)) continue;
    if (declines(change, battle, opponent(battle.encounter.attacker), playing) ||
        declines(change, battle, battle.encounter.attacker, playing))
      return true;
    const auto is_automatic = [&](const ArmyId& army) { return is_played(world.side(world.army(army).side), playing); };
    if (has_a_player && std::ranges::all_of(battle.armies[glory::colonial], is_automatic) &&
        std::ranges::all_of(battle.armies[glory::native], is_automatic)) {
      give(change, {battle.attacker}, ResolveByDice{id});
      return true;
    }
  }
  return false;
}

}  // namespace vedette
