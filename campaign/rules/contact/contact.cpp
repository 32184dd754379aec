#include "campaign/rules/contact/contact.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/contact/encounters.hpp"

namespace vedette {
namespace {

// The armies in the open, and those in a fort that is stormed. Nobody storms with an enemy at his back.
std::vector<Army*> exposed(const World& world, const std::vector<Army*>& present) {
  const auto outside = filtered(present, [](const Army* army) { return !army->in_fort; });
  const auto storms = [](const Army* army) { return army->is_to(OrderKind::storm); };
  return !any_hostile(world, outside) && std::ranges::any_of(outside, storms) ? present : outside;
}

// The strongest first, as its commander leads.
std::vector<ArmyId> armies_with(const World& world, const SideId& side, std::vector<Army*> present) {
  std::erase_if(present, [&](const Army* army) { return world.hostile(army->side, side); });
  std::ranges::stable_sort(present, std::greater{}, &Army::worth);
  return mapped(present, &Army::id);
}

}  // namespace

std::map<RegionId, std::vector<Army*>> armies_by_region(World& world) {
  std::map<RegionId, std::vector<Army*>> present;
  for (auto& [id, army] : world.armies) {
    if (!army.detached) present[army.region].push_back(&army);
  }
  return present;
}

bool any_hostile(const World& world, const std::vector<Army*>& armies) {
  return std::ranges::any_of(armies, [&](const Army* army) { return world.hostile(army->side, armies.front()->side); });
}

bool in_contact(const World& world, const std::vector<Army*>& present) {
  return any_hostile(world, present) && any_hostile(world, exposed(world, present));
}

double low_roll(const World& world, const Army& army, Date day) {
  return Chance(world.settings.seed)
      .branch("defender")
      .branch(iso_date(day))
      .branch(army.region.text)
      .branch(army.side.text)
      .fraction();
}

Battle& open_contact(World& world, Battle battle) {
  const BattleId id{++world.contacts_made};
  battle.id = id;
  return world.battles.emplace(id, std::move(battle)).first->second;
}

void make_contact(Change& change, const std::vector<Army*>& present) {
  World& world = change.world;
  if (!in_contact(world, present)) return;
  auto armies = exposed(world, present);
  std::ranges::stable_sort(armies, {}, [&](const Army* army) {
    return std::tuple(!army->in_fort, army->arrived, !world.holds(army->side, army->region),
                      low_roll(world, *army, world.date()));
  });
  const Army& first = *armies.front();
  const Army& spearhead =
      **std::ranges::find_if(armies, [&](const Army* army) { return world.hostile(army->side, first.side); });
  const auto attackers = armies_with(world, spearhead.side, present);
  const auto defenders = armies_with(world, first.side, present);

  Battle contact;
  contact.turn = world.turn;
  contact.date = std::max(spearhead.arrived, world.last_date() + Days(1));
  contact.region = first.region;
  contact.attacker = world.army(attackers.front()).side;
  contact.defender = world.army(defenders.front()).side;
  const BattleSide role =
      attacker_role(world.side(contact.attacker), world.side(contact.defender), world.map->region(contact.region));
  contact.armies[role] = attackers;
  contact.armies[opponent(role)] = defenders;
  contact.encounter = encounter_for(world, contact, spearhead, role);
  for (Army* army : present) army->orders.days_marched = 0;
  const Battle& battle = open_contact(world, std::move(contact));

  Facts facts;
  for (const ArmyId& id : attackers) facts.emplace_back("attackers", world.army(id));
  for (const ArmyId& id : defenders) facts.emplace_back("defenders", world.army(id));
  change.record(What::contact, battle, facts, battle.date).publish({"attacker", "defender"});
}

void make_contacts(Change& change) {
  World& world = change.world;
  auto armies = armies_by_region(world);
  for (const RegionId& region : world.battlegrounds()) armies.erase(region);
  // They are numbered in the order in which the armies met.
  auto crowds = mapped(armies, [](const auto& region) { return region.second; });
  std::ranges::stable_sort(crowds, {},
                           [](const auto& present) { return std::ranges::max(mapped(present, &Army::arrived)); });
  for (const auto& present : crowds) make_contact(change, present);
}

BattleSide role_in(const World& world, const Battle& battle, const SideId& side) {
  for (const BattleSide role : both_sides) {
    if (!world.hostile({battle.encounter.forces[role].side}, side)) return role;
  }
  refuse("{} has no army in battle {}", world.side(side).name, number(battle.id));
}

}  // namespace vedette
