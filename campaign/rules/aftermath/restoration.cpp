#include "campaign/rules/aftermath/restoration.hpp"

#include "battle/briefing/fielding.hpp"
#include "campaign/model/consequence.hpp"
#include "campaign/rules/aftermath/levels.hpp"
#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/contact/occupation.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/forces/muster.hpp"
#include "campaign/rules/victory/objective_text.hpp"
#include "campaign/rules/victory/victory.hpp"

namespace vedette {
namespace {

bool is_spared(const World& world, const Battle& was, const Battle& now, const Army& army) {
  const BattleSide role = role_of(was, army);
  int fit = army.figures();
  for (const Troops& fielded : units_of_its_armies(was.field->forces[role])) {
    const auto is_it = [&](const Unit& unit) { return has(unit.service, Service{was.id, fielded.id}); };
    if (std::ranges::any_of(army.units, is_it))
      fit += losses_behind(*world.rules, was, role, fielded).total() -
             losses_behind(*world.rules, now, role, fielded).total();
  }
  // One that still had men gave itself up, and would do so again unless it has now won.
  return fit > 0 && (army.figures() == 0 || holder_of(now) == role);
}

// If it has since been raised again, its survivors are a second army.
void set_apart(World& world, Army& army) {
  army.name = fitted_name("", army.name, " (survivors)");
  army.serial = {};
  for (Unit& unit : army.units) unit.serial = {};
  world.give_serials(army);
}

// One who was taken with it may have been freed since. If he has found other work, he stays at that.
void recall_its_leaders(World& world, Army& army) {
  const auto is_busy = [&](const Commander& leader) {
    const auto has_him = [&](auto& entry) { return leader_in(entry.second, leader.serial) != nullptr; };
    const auto is_his = [&](const auto& entry) { return entry.second.hero.serial == leader.serial; };
    return leader.serial != Serial{} &&
           (std::ranges::any_of(world.armies, has_him) || std::ranges::any_of(world.saga.quests, is_his));
  };
  std::erase_if(army.leaders, is_busy);
  if (is_busy(army.commander)) army.commander = next_commander(world, army, world.dice("amendment"));
  Side& side = world.side(army.side);
  std::erase_if(side.successors, [&](const Commander& each) { return leader_in(army, each.serial) != nullptr; });
  std::erase_if(side.careers, [&](const Career& each) { return leader_in(army, each.commander.serial) != nullptr; });
}

Army& put_back(Change& change, const Battle& battle, Army army) {
  World& world = change.world;
  // Its orders are stale, and the umpire may have redrawn the map.
  army.orders = {army.in_fort || army.is_to(OrderKind::garrison) ? OrderKind::garrison : OrderKind::hold};
  if (!world.map->contains(army.region)) army.region = battle.region;
  if (!world.map->contains(army.came_from)) army.came_from = {};
  Side& side = world.side(army.side);
  const bool has_cadre = std::erase_if(side.expected, [&](const Army& due) { return due.serial == army.serial; }) > 0;
  if (!has_cadre && !cadre_of(world.campaign_rules().recovery, army).units.empty()) set_apart(world, army);
  const ArmyId then = std::exchange(army.id, world.fresh_army_id(army.id.text));
  for (Side& enemy : world.sides) {
    for (Objective& objective : enemy.objectives) {
      if (objective.army == then && objective.is_settled()) objective.army = army.id;
    }
  }
  recall_its_leaders(world, army);
  Army& restored = restore_army(world, std::move(army));
  // The enemy was told of its loss.
  change.show(change.alert(What::army_restored, restored, {{"commander", restored.commander.name}}),
              {battle.field->forces[opponent(role_of(battle, restored))].side});
  if (restored.tour != 0 && world.tour(restored.tour).ended) {
    change.record(What::not_amended, restored, {{"part", What::the_tour, {{"tour", restored.tour}}}});
    restored.tour = 0;
    restored.detached = false;
  }
  return restored;
}

bool is_shut_in_by(const World& world, const Battle& battle, const Army& army) {
  const BattleSide role = role_of(battle, army);
  return can_reach_the_fort(world, army, role != battle.field->attacker) && still_has_the_fort(battle, role);
}

void give_back_region(Change& change, Battle& now, const Army& army) {
  World& world = change.world;
  RegionState& state = world.state_of(now.region);
  const Region& region = world.region(now.region);
  const BattleSide role = role_of(now, army);
  if (army.region != now.region || army.detached || now.encounter.site->owner != role ||
      state.owner != now.outcome.owner || world.holds(army.side, now.region) ||
      world.battlegrounds().contains(now.region) || state.besieged)
    return;
  const SideId taker =
      std::exchange(state.owner, world.friends_of(army.side).include(region.home) ? region.home : army.side);
  if (stays_on_the_field(now) != role && !is_shut_in_by(world, now, army)) {
    state.owner = taker;
    return;
  }
  Outcome& outcome = now.outcome;
  outcome.owner = state.owner;
  state.stability = outcome.stability = outcome.stability_before = outcome.stability_lost.value_or(state.stability);
  change.announce(What::given_back, {{"side", world.side(state.owner)}}, now.region);
}

// The war has moved on since, so it takes any way that is clear. Gives whether there was one.
bool leave_the_field(Change& change, Army& army) {
  const RegionId refuge = way_out(change.world, army, true);
  if (refuge) fall_back(change, army, refuge, What::falls_back);
  return static_cast<bool>(refuge);
}

// Whether the battle left that army too weak for the objective, by the figures on its table.
bool breaks(const World& world, const Battle& battle, BattleSide role, const Contingent& contingent,
            const Objective& objective) {
  const Force& force = battle.encounter.forces[role];
  const auto units = units_of_its_armies(battle.field->forces[role]);
  std::int64_t brought = 0;
  std::int64_t left = 0;
  for (const std::string& id : contingent.units) {
    const Troops* fielded = find_by(units, &Troops::id, id);
    const Losses losses = fielded != nullptr ? losses_behind(*world.rules, battle, role, *fielded) : Losses{};
    brought += find_by(force.units, &Troops::id, id)->figures;
    left -= losses.killed + losses.captured;
  }
  left += brought - (role == glory::native ? battle.outcome.deserted * brought / force.figures() : 0);
  const Army* army = army_anywhere(world, objective.army);
  return 100 * left <= objective.level * (army != nullptr ? sum_of(army->units, &Unit::full) : brought);
}

bool was_settled_by_the_slip(const Change& change, const Battle& was, const Battle& now, const Objective& objective) {
  const auto tells_of = [&](What what, const char* key, const std::string& id) {
    return std::ranges::any_of(
        change.journal, [&](const Event& event) { return event.what == what && fact_in(event.facts, key)->id == id; });
  };
  if (tells_of(What::given_back, "region", now.region.text) && has(objective.places, now.region)) return true;
  if (objective.aim != Aim::break_army || objective.progress != Progress::met) return false;
  for (const BattleSide role : both_sides) {
    const Contingent* own = find_by(now.encounter.forces[role].contingents, &Contingent::army, objective.army.text);
    if (own != nullptr && breaks(change.world, was, role, *own, objective) &&
        !breaks(change.world, now, role, *own, objective))
      return true;
  }
  return tells_of(What::army_restored, "army", objective.army.text);
}

}  // namespace

BattleSide stays_on_the_field(const Battle& battle) {
  return holder_of(battle).value_or(opponent(battle.field->attacker));
}

std::set<ArmyId> restore_armies(Change& change, const Battle& was, Battle& now) {
  std::set<ArmyId> restored;
  now.lost.clear();
  for (const Army& army : was.lost) {
    if (!change.world.is_band(army) && is_spared(change.world, was, now, army)) {
      Army& back = put_back(change, was, army);
      restored.insert(back.id);
      give_back_region(change, now, back);
      back.in_fort = back.in_fort && change.world.holds(back.side, back.region);
    } else {
      now.lost.push_back(army);
    }
  }
  return restored;
}

std::set<ArmyId> recall_the_victors(Change& change, const Battle& was, Battle& now) {
  World& world = change.world;
  const BattleSide victor = stays_on_the_field(now);
  const auto has_moved_on = [&](const ArmyId& id) {
    if (!world.armies.contains(id)) return false;
    const Army& army = world.army(id);
    const auto has_fought_again = [&](const Unit& unit) {
      return !unit.service.empty() && unit.service.back().battle != now.id;
    };
    return army.detached || world.battle_of(id) != nullptr || std::ranges::any_of(army.units, has_fought_again);
  };
  if (stays_on_the_field(was) == victor || world.turn != now.turn || now.tour != 0 || !now.summoned.empty() ||
      world.battlegrounds().contains(now.region) || std::ranges::any_of(now.armies.first, has_moved_on) ||
      std::ranges::any_of(now.armies.second, has_moved_on))
    return {};
  std::set<ArmyId> recalled;
  for (const ArmyId& id : now.armies[victor]) {
    if (!world.armies.contains(id) || ruling_on(now, {Consequence::retreat, id.text})) continue;
    Army& army = world.army(id);
    // One that was shut in its fort has not left.
    if (army.region != now.region) {
      army.orders = {};
      army.move_to(now.region, world.date());
    }
    change.record(What::recalled, army);
    give_back_region(change, now, army);
    recalled.insert(id);
  }
  if (!recalled.empty()) now.outcome.gave_ground = opponent(victor);
  return recalled;
}

bool resettle(Change& change, Battle& now, Army& army) {
  World& world = change.world;
  const BattleSide role = role_of(now, army);
  const bool is_on_the_field = army.region == now.region;
  if (army.detached) return true;
  if (is_on_the_field && stays_on_the_field(now) != role) {
    if (is_shut_in_by(world, now, army)) {
      shut_in(change, army);
    } else if (!leave_the_field(change, army)) {
      lose_army(change, now, army, What::cornered);
    }
    return true;
  }
  const auto was_beaten = [&](const Army& other) {
    const auto was_there = [&](const Unit& unit) { return find_by(unit.service, &Service::battle, now.id) != nullptr; };
    return is_on_the_field && !other.in_fort && world.hostile(other.side, army.side) &&
           world.battle_of(other.id) == nullptr && std::ranges::any_of(other.units, was_there);
  };
  const auto present = armies_by_region(world);
  for (Army* other : present.at(army.region)) {
    if (was_beaten(*other) && !leave_the_field(change, *other)) lose_army(change, now, *other, What::cornered);
  }
  if (!world.has_enemy_of(army.side, army.region)) {
    Outcome& outcome = now.outcome;
    const int without_the_battle =
        world.state_of(army.region).stability - (outcome.stability - outcome.stability_before);
    const int gain = is_on_the_field ? std::max(0, stability_gain(*world.rules, now, role)) : 0;
    if (occupy(change, {&army}, world.date(), gain) && is_on_the_field) {
      // For the next amendment, which may give it back.
      outcome.owner = world.state_of(now.region).owner;
      outcome.stability_lost = std::clamp(without_the_battle, 0, most_stability);
      outcome.stability_before = world.campaign_rules().stability_when_taken;
      outcome.stability = world.state_of(now.region).stability;
    }
    return true;
  }
  if (!world.holds(army.side, army.region) && !world.state_of(army.region).besieged) leave_the_field(change, army);
  return false;
}

void reopen_objectives(Change& change, const Battle& was, const Battle& now) {
  World& world = change.world;
  bool is_in_doubt = find_by(change.journal, &Event::what, What::army_restored) != nullptr;
  for (Side& side : world.sides) {
    for (Objective& objective : side.objectives) {
      if (!objective.is_settled() || !was_settled_by_the_slip(change, was, now, objective)) continue;
      const Progress progress = progress_of(world, side.id, objective);
      if ((progress == Progress::met || progress == Progress::holding) == objective.scores() &&
          (objective.aim != Aim::relieve || progress == objective.progress))
        continue;
      objective.progress = Progress::open;
      is_in_doubt = true;
      Event& event = change.tell(side.id, What::objective_reopened, {objective_fact(world, objective)});
      if (objective.is_public()) event.publish({"side", "objective"});
    }
  }
  if (is_in_doubt) review_verdict(change);
}

}  // namespace vedette
