#include "campaign/rules/forces/muster.hpp"

#include "campaign/rules/forces/roster.hpp"

namespace vedette {
namespace {

int& account_for(Ledger& ledger, Health why) {
  if (why == Health::killed) return ledger.killed;
  return why == Health::missing ? ledger.missing : ledger.departed;
}

void remember(World& world, const Army& army, const Man& man) {
  if (army.tour != 0) world.tour(army.tour).gone.push_back(man);
}

}  // namespace

std::vector<Man> strike_off(World& world, Army& army, Unit& unit, int figures, Health why, Chance chance,
                            const std::vector<std::string>& first) {
  unit.figures -= figures;
  (why == Health::wounded ? unit.wounded : account_for(world.side(army.side).ledger, why)) += figures;

  std::vector<Man*> fit;
  for (Man& man : unit.men) {
    if (man.health == Health::fit) fit.push_back(&man);
  }
  chance.shuffle(fit);
  std::ranges::stable_partition(fit, [&](const Man* man) { return has(first, man->name); });
  std::vector<Man> struck;
  for (Man* man : fit) {
    if (count_of(struck) == figures) break;
    man->health = why;
    man->wounds += why == Health::wounded ? 1 : 0;
    struck.push_back(*man);
    if (why != Health::wounded) remember(world, army, *man);
  }
  std::erase_if(unit.men, [](const Man& man) { return man.health > Health::wounded; });
  return struck;
}

void thin_out(World& world, Army& army, int figures, Health why) {
  // Rounded over the army as a whole, so that small units do not escape it.
  const std::int64_t all = std::max(army.figures(), 1);
  std::int64_t counted_so_far = 0;
  int gone = 0;
  for (Unit& unit : army.units) {
    counted_so_far += unit.figures;
    const int going = static_cast<int>(counted_so_far * figures / all) - gone;
    strike_off(world, army, unit, going, why, world.dice("thinning").branch(army.id.text).branch(unit.id));
    gone += going;
  }
  follow_senior_man(army);
}

void heal(Unit& unit, int figures) {
  unit.figures += figures;
  unit.wounded -= figures;
  unit.returning = std::min(unit.returning, unit.wounded);
  for (Man& man : unit.men) {
    if (man.health == Health::wounded && figures-- > 0) man.health = Health::fit;
  }
}

void enlist(World& world, Army& army, Unit& unit, int figures) {
  unit.figures += figures;
  world.side(army.side).ledger.arrived += figures;
  if (!unit.ranks.empty()) name_men(world, army, unit);
}

void restore(World& world, Army& army, Unit& unit, int figures, Health were) {
  unit.figures += figures;
  account_for(world.side(army.side).ledger, were) -= figures;
  if (unit.ranks.empty()) return;
  for (int i = army.tour != 0 ? count_of(world.tour(army.tour).gone) : 0;
       i-- > 0 && count_of(unit.men) < unit.strength();) {
    std::vector<Man>& gone = world.tour(army.tour).gone;
    const bool was_of_it = unit.ranks.contains(gone[i].joined_as) || gone[i].joined_as == Rank::ranker;
    if (gone[i].health != were || !was_of_it) continue;
    unit.men.emplace_back(gone[i]).health = Health::fit;
    gone.erase(gone.begin() + i);
  }
  name_men(world, army, unit);
}

void strike_army(World& world, const ArmyId& id, Health why) {
  const Army army = world.army(id);
  account_for(world.side(army.side).ledger, why) += army.strength();
  for (const Unit& unit : army.units) {
    for (Man man : unit.men) {
      man.health = why;
      remember(world, army, man);
    }
  }
  world.armies.erase(army.id);
  // Those who did not see its end go on believing in it.
  for (Side& side : world.sides)
    std::erase_if(side.sightings, [&](const Sighting& seen) { return seen.army == army.id && seen.in_sight; });
}

Army& restore_army(World& world, Army army) {
  world.side(army.side).ledger.missing -= army.strength();
  for (const Unit& unit : army.units) {
    const auto is_back = [&](const Man& man) { return find_by(unit.men, &Man::name, man.name) != nullptr; };
    if (army.tour != 0) std::erase_if(world.tour(army.tour).gone, is_back);
  }
  const ArmyId id = army.id;
  Army& restored = world.armies.emplace(id, std::move(army)).first->second;
  name_ranked_units(world, restored);
  return restored;
}

Army& bring_on(World& world, Army army) {
  army.arrived = world.date();
  army.arrives.reset();
  world.give_serials(army);
  world.side(army.side).ledger.arrived += army.figures();
  const ArmyId id = army.id;
  Army& arrived = world.armies.emplace(id, std::move(army)).first->second;
  name_ranked_units(world, arrived);
  return arrived;
}

}  // namespace vedette
