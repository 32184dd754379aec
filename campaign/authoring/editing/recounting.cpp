#include "campaign/authoring/editing/recounting.hpp"

namespace vedette::editing {

void recount(World& world, const CountingRules& before) {
  const CountingRules& now = world.campaign_rules().counting;
  if (!world.battles.empty()) refuse("it cannot change until battle {} is over", number(world.battles.begin()->first));
  const auto convert = [&](int& count, UnitType type) {
    count = now.counted(count * before.figures_in_one(type), type);
  };
  const auto convert_army = [&](Army& army) {
    for (Unit& unit : army.units) {
      if (army.tour != 0 || !unit.ranks.empty())
        refuse("{} has men who are followed by name, so this campaign counts in figures", army.name);
      if (unit.element) continue;
      const double worth = unit.points * unit.full;
      int strength = unit.strength();
      for (int* count : {&strength, &unit.figures, &unit.full, &unit.returning}) convert(*count, unit.type);
      unit.wounded = strength - unit.figures;
      unit.returning = std::min(unit.returning, unit.wounded);
      if (unit.full > 0) unit.points = std::max(0.01, std::round(100 * worth / unit.full) / 100);
      for (Draft& draft : unit.drafts) convert(draft.figures, unit.type);
    }
  };
  for (auto& [id, army] : world.armies) convert_army(army);
  for (Side& side : world.sides) {
    for (Army& due : side.expected) convert_army(due);
    for (Sighting& seen : side.sightings) convert(seen.figures, seen.arm);
    for (Owned& owned : side.collection) {
      convert(owned.figures, owned.type);
      convert(owned.unit, owned.type);
    }
    Ledger& ledger = side.ledger;
    for (int* count : {&ledger.start, &ledger.arrived, &ledger.killed, &ledger.missing, &ledger.departed})
      convert(*count, UnitType::infantry);
  }
}

}  // namespace vedette::editing
