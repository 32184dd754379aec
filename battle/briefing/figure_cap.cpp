#include "battle/briefing/figure_cap.hpp"

namespace vedette {
namespace {

bool has_elements(const Force& force) {
  return std::ranges::any_of(force.units, [](const Troops& unit) { return unit.element.has_value(); });
}

// One figure for each unit, and then each figure in turn to the unit that is furthest below its share.
void scale_down(Force& force, int figures) {
  const auto full = mapped(force.units, &Troops::figures);
  auto kept = mapped(full, [](int count) { return std::min(count, 1); });
  for (int left = figures - sum_of(kept, std::identity{}); left > 0; --left) {
    std::size_t next = 0;
    const auto claim = [&](std::size_t unit) { return full[unit] / (kept[unit] + 0.5); };
    for (std::size_t unit = 1; unit < full.size(); ++unit) next = claim(unit) > claim(next) ? unit : next;
    ++kept[next];
  }
  for (std::size_t unit = 0; unit < full.size(); ++unit) {
    force.units[unit].figures = kept[unit];
    if (kept[unit] > 0) force.units[unit].per_element = static_cast<double>(full[unit]) / kept[unit];
  }
}

}  // namespace

void cap_figures(Setup& setup) {
  PerSide<Force>& forces = setup.field.forces;
  const int cap = setup.encounter.figure_cap;
  const int largest = std::max(forces.first.figures(), forces.second.figures());
  if (setup.has_briefed(Topic::scale)) return;
  if (cap == 0 || largest <= cap || has_elements(forces.first) || has_elements(forces.second)) return;
  std::vector<double> numbers{static_cast<double>(largest) / cap};
  for (const BattleSide side : both_sides) {
    const int full = forces[side].figures();
    scale_down(forces[side], static_cast<int>(std::lround(static_cast<double>(full) * cap / largest)));
    numbers.insert(numbers.end(), {1.0 * forces[side].figures(), 1.0 * full});
  }
  const bool over = std::max(forces.first.figures(), forces.second.figures()) > cap;
  setup.brief(
      {.topic = Topic::scale, .numbers = numbers, .source = {over ? Basis::cap_exceeded : Basis::cap, {1.0 * cap}}});
}

double uncapped_worth(const Force& force) {
  return sum_of(force.units, [](const Troops& unit) {
    return unit.element ? unit.worth() : std::round(unit.figures * unit.per_element) * unit.points;
  });
}

}  // namespace vedette
