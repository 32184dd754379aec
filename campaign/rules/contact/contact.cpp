#include "campaign/rules/contact/contact.hpp"

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/contact/circumstances.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/contact/long_odds.hpp"
#include "campaign/rules/contact/occupation.hpp"

namespace vedette {
namespace {

bool has_an_enemy_among(const World& world, const Army& army, const std::vector<Army*>& others) {
  return std::ranges::any_of(others, [&](const Army* other) { return world.hostile(army.side, other->side); });
}

// The armies in the open, and those in a fort that is stormed. Nobody storms with an enemy at his back.
std::vector<Army*> exposed(const World& world, const std::vector<Army*>& present) {
  const auto outside = filtered(present, [](const Army* army) { return !army->in_fort; });
  const auto storms = [](const Army* army) { return army->is_to(OrderKind::storm); };
  return !any_hostile(world, outside) && std::ranges::any_of(outside, storms) ? present : outside;
}

// The strongest of those that were there at the start comes first, as its commander leads.
std::vector<ArmyId> armies_with(const World& world, const SideId& side, const SideId& against,
                                std::vector<Army*> present, const Meeting& meeting) {
  std::erase_if(present, [&](const Army* army) {
    return !world.allied(army->side, side) || !world.hostile(army->side, against);
  });
  std::ranges::stable_sort(present, std::greater{}, [&](const Army* army) {
    return std::pair(!meeting.days_late.contains(army->id), army->worth());
  });
  return mapped(present, &Army::id);
}

void note_arrivals(const World& world, Battle& contact, const Meeting& meeting) {
  for (const BattleSide role : both_sides) {
    for (Contingent& each : contact.encounter.forces[role].contingents) {
      const auto late = meeting.days_late.find({each.army});
      note_arrival(world, contact, role, each, late != meeting.days_late.end() ? late->second : 0);
    }
  }
}

// Both sides read it, so it leaves out whoever is coming up unseen.
void announce_contact(Change& change, const Battle& battle) {
  Facts facts;
  for (const BattleSide role : {battle.encounter.attacker, opponent(battle.encounter.attacker)}) {
    for (const Contingent& each : battle.encounter.forces[role].contingents) {
      if (each.seen)
        facts.emplace_back(role == battle.encounter.attacker ? "attackers" : "defenders",
                           change.world.army({each.army}));
    }
  }
  change.record(What::contact, battle, facts, battle.date).publish({"attacker", "defender"});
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
  return std::ranges::any_of(armies, [&](const Army* army) { return has_an_enemy_among(world, *army, armies); });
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

void note_arrival(const World& world, const Battle& battle, BattleSide role, Contingent& contingent, double days_late) {
  const Army& army = world.army({contingent.army});
  contingent.days_late = days_late;
  if (army.came_from && !army.in_fort && (days_late > 0 || army.arrived >= battle.date))
    contingent.bearing =
        bearing_of(world.map->survey().way_between(world.region(battle.region), world.region(army.came_from)));
  contingent.seen = days_late == 0 || has_in_sight(world, {battle.encounter.forces[opponent(role)].side}, army);
  contingent.within = army.in_fort;
}

Battle& open_contact(World& world, Battle battle) {
  const BattleId id{++world.contacts_made};
  battle.id = id;
  return world.battles.emplace(id, std::move(battle)).first->second;
}

Battle& open_battle_between(Change& change, const std::vector<ArmyId>& attackers, const std::vector<ArmyId>& defenders,
                            const Army& spearhead, const Meeting& met) {
  World& world = change.world;
  Battle contact;
  contact.turn = world.turn;
  contact.date = met.day;
  contact.region = spearhead.region;
  contact.attacker = world.army(attackers.front()).side;
  contact.defender = world.army(defenders.front()).side;
  const BattleSide role =
      attacker_role(world.side(contact.attacker), world.side(contact.defender), world.map->region(contact.region));
  contact.armies[role] = attackers;
  contact.armies[opponent(role)] = defenders;
  contact.encounter = encounter_for(world, contact, spearhead, role);
  note_arrivals(world, contact, met);
  contact.encounter.collections = collections_for(world, contact, contact.encounter);
  contact.encounter.site->circumstances = circumstances_of(change, contact, spearhead);
  Battle& battle = open_contact(world, std::move(contact));
  announce_contact(change, battle);
  return battle;
}

void make_contact(Change& change, std::vector<Army*> present, const std::optional<Meeting>& meeting) {
  World& world = change.world;
  if (!in_contact(world, present)) return;
  brush_aside(change, present, meeting ? meeting->day : world.date());
  if (!in_contact(world, present)) {
    if (!any_hostile(world, present)) occupy(change, present, world.date());
    return;
  }
  Meeting met = meeting.value_or(
      Meeting{std::max(std::ranges::max(mapped(present, &Army::arrived)), world.last_date() + Days(1))});
  auto armies = filtered(present, [&](const Army* army) { return !met.days_late.contains(army->id); });
  if (!in_contact(world, armies)) {
    armies = present;
    met.days_late.clear();
  }
  armies = exposed(world, armies);
  std::ranges::stable_sort(armies, {}, [&](const Army* army) {
    return std::tuple(!army->in_fort, army->arrived, !world.holds(army->side, army->region),
                      low_roll(world, *army, world.date()));
  });
  const Army& first =
      **std::ranges::find_if(armies, [&](const Army* army) { return has_an_enemy_among(world, *army, armies); });
  const Army& spearhead =
      **std::ranges::find_if(armies, [&](const Army* army) { return world.hostile(army->side, first.side); });
  const auto attackers = armies_with(world, spearhead.side, first.side, present, met);
  const auto defenders = armies_with(world, first.side, spearhead.side, present, met);

  for (Army* army : present) army->orders.days_marched = 0;
  open_battle_between(change, attackers, defenders, spearhead, met);
}

void make_contacts(Change& change, const Meetings& meetings) {
  World& world = change.world;
  auto armies = armies_by_region(world);
  for (const RegionId& region : world.battlegrounds()) armies.erase(region);
  // They are numbered in the order in which the armies met.
  std::vector<std::pair<Date, RegionId>> places;
  for (const auto& [region, present] : armies) {
    if (in_contact(world, present))
      places.emplace_back(
          meetings.contains(region) ? meetings.at(region).day : std::ranges::max(mapped(present, &Army::arrived)),
          region);
  }
  std::ranges::sort(places);
  for (const auto& [day, region] : places)
    make_contact(change, armies_by_region(world)[region],
                 meetings.contains(region) ? std::optional(meetings.at(region)) : std::nullopt);
}

BattleSide role_in(const World& world, const Battle& battle, const SideId& side) {
  for (const BattleSide role : both_sides) {
    if (world.allied({battle.encounter.forces[role].side}, side)) return role;
  }
  refuse("{} no army in battle {}", with_verb(world.side(side).name, "has", "have"), number(battle.id));
}

}  // namespace vedette
