#include "campaign/rules/aftermath/tallies.hpp"

#include "battle/briefing/fielding.hpp"
#include "campaign/rules/forces/casualties.hpp"

namespace vedette {

std::vector<ArmyTally> tallies_after(const World& world, const Battle& battle, BattleSide role) {
  const Force& force = battle.encounter.forces[role];
  const auto fielded = units_of_its_armies(battle.field->forces[role]);
  std::vector<ArmyTally> tallies;
  std::vector<Army> armies;
  for (const Contingent& contingent : force.contingents) {
    ArmyTally& tally = tallies.emplace_back(ArmyTally{{contingent.army}});
    Army& army = armies.emplace_back(Army{.id = tally.army, .side = {force.side}});
    for (const Troops& unit : force.units) {
      if (&force.contingent_of(unit) != &contingent) continue;
      const Troops* on_the_table = find_by(fielded, &Troops::id, unit.id);
      tally.brought += unit.figures;
      army.units.push_back({unit});
      if (on_the_table != nullptr)
        army.units.back().figures -=
            std::min(unit.figures, losses_behind(*world.rules, battle, role, *on_the_table).total());
    }
  }

  // The aftermath's own rules share them out, on these stand-ins.
  const auto note = [&](int Followers::* count, int sign) {
    for (std::size_t i = 0; i < armies.size(); ++i) {
      for (const Unit& unit : armies[i].units) tallies[i].units[unit.id].*count += sign * unit.figures;
    }
  };
  Change trial{world};
  std::vector<Army*> all;
  all.reserve(armies.size());
  for (Army& army : armies) all.push_back(&army);
  note(&Followers::deserters, 1);
  if (role == glory::native) desert(trial, all, battle.outcome.deserted);
  note(&Followers::deserters, -1);
  for (std::size_t i = 0; i < armies.size(); ++i) tallies[i].left = armies[i].figures();
  note(&Followers::recruits, -1);
  const auto first = std::ranges::find_if(all, [](const Army* army) { return army->figures() > 0; });
  if (role == glory::native && first != all.end()) gain_recruits(trial, **first, battle.outcome.recruits);
  note(&Followers::recruits, 1);
  return tallies;
}

}  // namespace vedette
