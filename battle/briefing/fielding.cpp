#include "battle/briefing/fielding.hpp"

#include "base/text/decode.hpp"
#include "base/text/prose.hpp"

namespace vedette {
namespace {

constexpr int least_ap = 6;
constexpr int most_ap = 240;

double cost_of(const std::vector<Troops>& units, const std::vector<int>& counts) {
  double cost = 0;
  for (std::size_t i = 0; i < units.size(); ++i) cost += counts[i] * units[i].points;
  return cost;
}

// The automatic player keeps the army's proportions.
std::vector<int> fair_share(const std::vector<Troops>& units, int ap) {
  std::vector<int> counts(units.size());
  for (double left = ap;;) {
    std::optional<std::size_t> next;
    const auto share = [&](std::size_t i) { return (counts[i] + 0.5) / units[i].figures; };
    for (std::size_t i = 0; i < units.size(); ++i) {
      if (counts[i] < units[i].figures && units[i].points <= left && (!next || share(i) < share(*next))) next = i;
    }
    if (!next) return counts;
    ++counts[*next];
    left -= units[*next].points;
  }
}

void choose_elements(Setup& setup, BattleSide side, std::vector<Troops>& units, int ap) {
  // An army always fields something, even if house rules make its cheapest element dearer than the game.
  const int allowed = std::max(ap, static_cast<int>(std::ranges::min(mapped(units, &Troops::points))));
  Sharing sharing{.items = mapped(units,
                                  [](const Troops& unit) {
                                    return fmt::format("{} ({} {} at {} AP)", unit.name, unit.figures,
                                                       spaced(word(*unit.element)), figure(unit.points));
                                  }),
                  .check = [units, allowed](const std::vector<int>& counts) -> Fault {
                    for (std::size_t i = 0; i < units.size(); ++i) {
                      if (counts[i] > units[i].figures)
                        return fmt::format("{} has only {}", units[i].name, counted(units[i].figures, "element"));
                    }
                    const double cost = cost_of(units, counts);
                    if (cost == 0) return "field at least one element";
                    return cost > allowed
                               ? Fault(fmt::format("that is {} AP, and the game is for {}", figure(cost), allowed))
                               : std::nullopt;
                  },
                  .first_number = 0};
  for (int count = 0; count <= std::min(allowed, std::ranges::max(mapped(units, &Troops::figures))); ++count)
    sharing.groups.push_back(counted(count, "element"));
  const auto counts =
      setup.dice.share(Setup::ask("elements", side, fmt::format("Field up to {} AP from your army", allowed)), sharing,
                       [&](Chance& /*unused*/) { return fair_share(units, allowed); });
  setup.dice.note(figure(cost_of(units, counts)) + " AP");
  for (std::size_t i = 0; i < units.size(); ++i) units[i].figures = counts[i];
  std::erase_if(units, [](const Troops& unit) { return unit.figures == 0; });
}

}  // namespace

const MethodOption& ap_option() {
  static const MethodOption option{"ap", "AP a side", {"24", "36", "48", "72", "96"}, [](const std::string& text) {
                                     const auto ap = parse_whole(text);
                                     if (!ap || *ap < least_ap || *ap > most_ap)
                                       refuse("a game is for {} to {} AP a side, not \"{}\"", least_ap, most_ap, text);
                                     return std::to_string(*ap);
                                   }};
  return option;
}

Force in_elements(Force force, const ElementRules& rules) {
  for (Troops& unit : force.units) {
    if (!unit.element) {
      const ElementRules::Basing& basing = rules.basing.at(unit.type);
      const int elements = std::max(1, (unit.figures + (basing.figures / 2)) / basing.figures);
      unit.element = basing.element;
      unit.per_element = static_cast<double>(unit.figures) / elements;
      unit.figures = elements;
    } else {
      unit.type = rules.sorts.at(*unit.element).marches_as;
    }
    unit.points = rules.sorts.at(*unit.element).cost;
  }
  return force;
}

void field_elements(Setup& setup) {
  PerSide<Force> forces = setup.field.forces;
  const int ap = std::stoi(ap_option().in(setup.encounter));
  for (const BattleSide side : both_sides) {
    forces[side] = in_elements(forces[side], setup.rules.elements);
    if (forces[side].worth() > ap) choose_elements(setup, side, forces[side].units, ap);
  }
  setup.field.forces = forces;
  setup.brief({.topic = Topic::armies,
               .numbers = {forces.first.worth(), forces.second.worth()},
               .source = {Basis::agreed_ap, {1.0 * ap}}});
}

}  // namespace vedette
