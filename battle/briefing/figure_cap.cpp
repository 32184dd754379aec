#include "battle/briefing/figure_cap.hpp"
#include <limits>
#include <map>
#include "battle/briefing/own_figures.hpp"

namespace vedette {
namespace {

bool has_elements(const Force& force) {
  return std::ranges::any_of(force.units, [](const Troops& unit) { return unit.element.has_value(); });
}

// One figure for each unit, and then each figure in turn to the unit that is furthest below its share.
void scale_down(const std::vector<Troops*>& units, double scale) {
  const auto full = mapped(units, &Troops::figures);
  const auto figures = static_cast<int>(std::lround((sum_of(full, std::identity{}) / scale) + 1e-9));
  auto kept = mapped(full, [](int count) { return std::min(count, 1); });
  for (int left = figures - sum_of(kept, std::identity{}); left > 0; --left) {
    std::size_t next = 0;
    const auto claim = [&](std::size_t unit) { return full[unit] / (kept[unit] + 0.5); };
    for (std::size_t unit = 1; unit < full.size(); ++unit) next = claim(unit) > claim(next) ? unit : next;
    ++kept[next];
  }
  for (std::size_t unit = 0; unit < full.size(); ++unit) {
    units[unit]->figures = kept[unit];
    if (kept[unit] > 0) units[unit]->per_element = static_cast<double>(full[unit]) / kept[unit];
  }
}

}  // namespace

void scale_contingents(Force& force, double scale, const Collection& owned, const BriefingRules& rules,
                       const std::function<bool(const Contingent&)>& wanted) {
  if (!owned.empty()) return field_from(owned, rules, scale, force, wanted);
  std::vector<Troops*> units;
  for (Troops& unit : force.units) {
    if (wanted(force.contingent_of(unit))) units.push_back(&unit);
  }
  scale_down(units, scale);
}

namespace {

// Whole units favour one side or the other, so each may take a scale of its own, from the least at which it fits.
// The best pair keeps the odds, and puts most on the table.
PerSide<double> scales_for_collections(const Setup& setup, PerSide<double> least) {
  constexpr double step = 1.04;
  constexpr double worth_of_a_full_table = 0.2;  // beside that of true odds
  const PerSide<Collection>& owned = setup.encounter.collections;
  for (const BattleSide side : both_sides)
    least[side] = scale_to_fit(setup.field.forces[side], owned[side], setup.rules.briefing, least[side]);
  const double most = 2 * std::max(least.first, least.second);
  PerSide<std::map<double, double>> fielded;  // at each scale, the logarithm of the share of its points
  for (const BattleSide side : both_sides) {
    const Force whole = setup.field.forces[side].as_known();
    for (double scale = least[side]; scale <= most;) {
      Force force = whole;
      scale_contingents(force, scale, owned[side], setup.rules.briefing,
                        [](const Contingent& /*unused*/) { return true; });
      fielded[side][scale] = whole.worth() > 0 ? std::log(force.worth() / whole.worth()) : 0;
      scale *= step;
    }
  }
  PerSide<double> best = least;
  double lowest = std::numeric_limits<double>::max();
  for (const auto& [one, its] : fielded.first) {
    for (const auto& [other, theirs] : fielded.second) {
      const double cost = std::abs(its - theirs) - (worth_of_a_full_table * (its + theirs));
      if (cost >= lowest - 1e-9) continue;
      lowest = cost;
      best = {one, other};
    }
  }
  return best;
}

}  // namespace

void cap_figures(Setup& setup) {
  PerSide<Force>& forces = setup.field.forces;
  const PerSide<Collection>& owned = setup.encounter.collections;
  const int cap = setup.encounter.figure_cap;
  if (setup.has_briefed(Topic::scale) || has_elements(forces.first) || has_elements(forces.second)) return;
  // A contingent that the enemy has not seen takes the scale but has no say in it, or the scale would betray it.
  const auto known = [&](BattleSide side) { return forces[side].as_known().figures(); };
  PerSide<double> scales{1, 1};
  for (const BattleSide side : both_sides) {
    if (cap > 0 && owned[side].empty()) scales[side] = std::max(1.0, static_cast<double>(known(side)) / cap);
  }
  const bool is_to_collections = !owned.first.empty() || !owned.second.empty();
  const double scale = std::max(scales.first, scales.second);
  if (scale == 1 && !is_to_collections) return;
  scales = is_to_collections ? scales_for_collections(setup, scales) : PerSide<double>{scale, scale};
  std::vector<double> numbers{std::max(scales.first, scales.second)};
  for (const BattleSide side : both_sides) {
    const int full = known(side);
    for (const bool hidden : {false, true})
      scale_contingents(forces[side], scales[side], owned[side], setup.rules.briefing,
                        [hidden](const Contingent& each) { return each.is_hidden() == hidden; });
    numbers.insert(numbers.end(), {1.0 * known(side), 1.0 * full});
  }
  const bool over = std::max(known(BattleSide::first), known(BattleSide::second)) > cap;
  setup.brief({.topic = Topic::scale,
               .numbers = numbers,
               .source = is_to_collections ? LineSource{Basis::collections}
                                           : LineSource{over ? Basis::cap_exceeded : Basis::cap, {1.0 * cap}}});
}

double uncapped_worth(const Force& force) {
  const auto in_its_army = [](const Troops& unit) {
    return unit.element ? unit.worth() : std::round(unit.figures * unit.per_element) * unit.points;
  };
  return sum_of(force.contingents, &Contingent::left_out) + sum_of(force.units, in_its_army) +
         sum_of(force.joined, in_its_army);
}

}  // namespace vedette
