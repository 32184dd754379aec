#include "campaign/rules/aftermath/restoration.hpp"

#include "campaign/rules/aftermath/retreat.hpp"
#include "campaign/rules/contact/contact.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/forces/muster.hpp"
#include "campaign/rules/victory/victory.hpp"

namespace vedette {
namespace {

bool is_spared(const World& world, const Battle& was, const Battle& now, const Army& army) {
  const BattleSide role = role_of(was, army);
  int fit = army.figures();
  for (const Troops& fielded : was.field->forces[role].units) {
    const auto is_it = [&](const Unit& unit) { return has(unit.service, Service{was.id, fielded.id}); };
    if (std::ranges::any_of(army.units, is_it))
      fit += losses_behind(*world.rules, was, role, fielded).total() -
             losses_behind(*world.rules, now, role, fielded).total();
  }
  // One that still had men gave itself up, and would do so again unless it has now won.
  return fit > 0 && (army.figures() == 0 || holder_of(now) == role);
}

// If it has since been raised again, its survivors are a second army, which replacements do not make up.
void set_apart(World& world, Army& army) {
  army.name = fitted_name("", army.name, " (survivors)");
  army.serial = {};
  for (Unit& unit : army.units) {
    unit.serial = {};
    unit.full = 0;
  }
  world.give_serials(army);
}

Army& put_back(Change& change, Army army) {
  World& world = change.world;
  Side& side = world.side(army.side);
  const bool has_cadre = std::erase_if(side.expected, [&](const Army& due) { return due.serial == army.serial; }) > 0;
  if (!has_cadre && !cadre_of(army).units.empty()) set_apart(world, army);
  army.id = world.fresh_army_id(army.id.text);
  std::erase_if(side.careers, [&](const Career& career) {
    return career.commander.serial == army.commander.serial ||
           find_by(army.leaders, &Commander::serial, career.commander.serial) != nullptr;
  });
  Army& restored = restore_army(world, std::move(army));
  change.alert(What::army_restored, restored, {{"commander", restored.commander.name}});
  if (restored.tour != 0 && world.tour(restored.tour).ended) {
    change.record(What::not_amended, restored, {{"part", What::the_tour, {{"tour", restored.tour}}}});
    restored.tour = 0;
    restored.detached = false;
  }
  return restored;
}

}  // namespace

std::set<ArmyId> restore_armies(Change& change, const Battle& was, Battle& now) {
  std::set<ArmyId> restored;
  now.lost.clear();
  for (const Army& army : was.lost) {
    if (!change.world.is_band(army) && is_spared(change.world, was, now, army)) {
      restored.insert(put_back(change, army).id);
    } else {
      now.lost.push_back(army);
    }
  }
  return restored;
}

void resettle(Change& change, Battle& now, Army& army) {
  World& world = change.world;
  const bool has_lost =
      army.region == now.region && holder_of(now).value_or(opponent(now.field->attacker)) != role_of(now, army);
  const bool keeps_its_fort = army.in_fort && world.holds(army.side, army.region);
  if (!army.detached && !keeps_its_fort && (has_lost || world.has_enemy_of(army.side, army.region))) {
    army.in_fort = false;
    // The war has moved on since, so it takes any way that is clear.
    if (const RegionId refuge = way_out(world, army, true)) {
      fall_back(change, army, refuge, What::falls_back);
    } else if (has_lost) {
      return lose_army(change, now, army, What::cornered);
    }
  }
  reopen_what_was_won_over(change, army);
}

}  // namespace vedette
