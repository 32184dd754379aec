#include "campaign/play/automatic_sides.hpp"

#include <future>
#include <ranges>

#include "base/text/prose.hpp"
#include "campaign/opponent/appreciation.hpp"
#include "campaign/opponent/planning.hpp"
#include "campaign/play/apply.hpp"
#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/forces/side_order.hpp"
#include "campaign/rules/marching/orders.hpp"
#include "campaign/rules/turn/standing_orders.hpp"

namespace vedette {
namespace {

bool is_played(const Side& side, Playing playing) { return side.automatic || playing == Playing::all_sides; }

// In contact, each side can count those of the other that it has seen.
double odds_for(const World& world, const Battle& battle, BattleSide role) {
  const ResolutionRules& rules = world.campaign_rules().resolution;
  const auto strength = [&](BattleSide own) {
    const Force& force = battle.encounter.forces[own];
    const auto is_known = [&](const Troops& unit) {
      return own == role || force.contingent_of(unit).days_late == 0 || force.contingent_of(unit).seen;
    };
    const double ground = defence_of(world.map->region(battle.region), rules, battle.encounter.site->owner == own) *
                          std::pow(rules.fieldworks, force.fieldworks);
    return sum_of(filtered(force.units, is_known), &Troops::worth) * rules.for_leadership(force.leadership) *
           (own == battle.encounter.attacker ? 1 : ground);
  };
  return strength(role) / strength(opponent(role));
}

// A side that is outmatched may still have something to gain: time for its own country, or what it came to burn.
bool has_a_task(const World& world, const Battle& battle, BattleSide role) {
  const Army& army = world.army(battle.armies[role].front());
  const Circumstances& own = battle.encounter.site->circumstances[role];
  if (army.is_shaken(battle.date) || army.orders.kind == OrderKind::scout) return false;
  if (own.contains(Circumstance::in_ambush) || own.contains(Circumstance::raiding)) return true;
  return own.contains(Circumstance::defending) && !own.contains(Circumstance::at_a_fort) &&
         battle.encounter.site->owner == role && army.last_fought < world.turn - 2;
}

void carry_out_regrouping(Change& change, const Actor& side, const Plan& plan) {
  for (const Merge& merge : plan.merges) give(change, side, merge);
  for (Detachment detachment : plan.detachments) {
    give(change, side, detachment.split);
    detachment.order.army = {fact_in(change.journal.back().facts, "army")->id};
    give(change, side, detachment.order);
  }
}

// He plans from what he has heard, and his orders to a detachment go by rider.
void stand_in_for(Change& change, const Actor& player) {
  const View view = view_for(change.world, player);
  for (const Order& order : plan_turn(view).orders) {
    const ArmyView* army = view.army(order.army);
    if (army == nullptr || !view.commands(*army)) continue;
    // He would have split or merged the side's armies for it, which a stand-in leaves as they are.
    try {
      give(change, player, order);
    } catch (const Refusal&) {
      continue;
    }
  }
}

// The commander on the spot has been told what odds to accept.
bool is_told_to_withdraw(Change& change, const Battle& battle, BattleSide role) {
  const World& world = change.world;
  const Army& army = world.army(battle.armies[role].front());
  const auto worth = [&](BattleSide own) {
    const Force& force = battle.encounter.forces[own];
    return sum_of(force.units,
                  [&](const Troops& unit) { return own == role || force.contingent_of(unit).seen ? unit.worth() : 0; });
  };
  if (battle.tour != 0 || battle.field || is_stormed(battle, role) ||
      !is_to_withdraw(army, role != battle.encounter.attacker, worth(opponent(role)) / worth(role)) ||
      !obstacle_to_withdrawal(world, battle, role).empty())
    return false;
  change.record(What::obeys_condition, army, {condition_fact(*world.map, *army.condition)}, battle.date);
  give(change, {army.side}, Withdraw{battle.id, army.side});
  return true;
}

bool declines(Change& change, const Battle& battle, BattleSide role, Playing playing) {
  if (is_told_to_withdraw(change, battle, role)) return true;
  const World& world = change.world;
  const Side& side = world.side({battle.encounter.forces[role].side});
  const bool has_a_person = std::ranges::any_of(battle.armies[role], [&](const ArmyId& id) {
    const Player* player = player_of(world.players, world.army(id));
    return !is_played(world.side(world.army(id).side), playing) && (player == nullptr || !player->away);
  });
  if (has_a_person || battle.tour != 0 || battle.field || side.wild) return false;
  const double odds = odds_for(world, battle, role);
  // A garrison that has come out to fight has nothing to go back for.
  const bool has_sallied = world.army(battle.armies[role].front()).orders.kind == OrderKind::sally;
  const OpponentRules& rules = world.campaign_rules().opponent;
  // A commander with a name to lose holds his fort whatever the odds.
  if (is_stormed(battle, role) &&
      !has(world.campaign_rules().aftermath.successors, world.army(battle.armies[role].front()).commander.name))
    return false;
  const double enough = rules.temperaments.at(side.temperament).withdraws_under;
  if (has_sallied || odds >= (has_a_task(world, battle, role) ? std::min(enough, rules.hopeless) : enough) ||
      !obstacle_to_withdrawal(world, battle, role).empty())
    return false;
  change.tell(side.id, What::odds_weighed, {{"odds", std::round(10 / odds) / 10}}, battle.region);
  give(change, {side.id}, Withdraw{battle.id, side.id});
  return true;
}

// Each from a view of its own. The first is planned on this thread, where it can be called off.
void plan_side_by_side(const World& world, const std::vector<SideId>& sides, std::map<SideId, Plan>& plans) {
  std::vector<std::future<Plan>> planned;
  planned.reserve(sides.size());
  for (const SideId& side : sides) {
    planned.push_back(std::async(planned.empty() ? std::launch::deferred : std::launch::async,
                                 [&] { return plan_turn(view_of(world, side)); }));
  }
  for (std::size_t i = 0; i < sides.size(); ++i) plans[sides[i]] = planned[i].get();
}

}  // namespace

void give_automatic_orders(Change& change, Playing playing) {
  World& world = change.world;
  // All plan before any order is given, so that no side learns another's by coming later in the list.
  const auto is_automatic = [&](const Side& side) { return is_played(side, playing) && !side.wild; };
  std::vector<SideId> sides;
  for (const Side& side : world.sides | std::views::filter(is_automatic)) sides.push_back(side.id);
  std::map<SideId, Plan> plans;
  plan_side_by_side(world, sides, plans);
  for (const auto& [side, plan] : plans) carry_out_regrouping(change, {side}, plan);
  std::erase_if(sides,
                [&](const SideId& side) { return plans[side].merges.empty() && plans[side].detachments.empty(); });
  plan_side_by_side(world, sides, plans);
  for (const auto& [side, plan] : plans) {
    for (const Order& order : plan.orders) give(change, {side}, order);
  }
  for (const Player& player : world.players) {
    if (player.is_seated() && player.away && !player.orders_in && !plans.contains(player.side))
      stand_in_for(change, player.actor());
  }
}

bool answer_a_contact(Change& change, Playing playing) {
  World& world = change.world;
  // With no person playing, the battles are for the umpire's table.
  const bool has_a_player = playing == Playing::all_sides || !std::ranges::all_of(world.sides, &Side::automatic);
  for (const auto& [id, battle] : world.battles) {
    if (playing != Playing::all_sides && (battle.deferred || battle.field || battle.is_staged)) continue;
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
