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

// The automatic player keeps the army's proportions, once he has those that he must.
std::vector<int> fair_share(const std::vector<Troops>& units, std::vector<int> counts, int ap) {
  for (double left = ap - cost_of(units, counts);;) {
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

Fault wrong_choice(const std::vector<Troops>& units, const std::vector<int>& counts, const std::string& generals,
                   int allowed) {
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (counts[i] > units[i].figures)
      return fmt::format("{} has only {}", units[i].name, counted(units[i].figures, "element"));
    if (counts[i] == 0 && units[i].id == generals)
      return fmt::format("the general is with {}, so field at least one", units[i].name);
  }
  const double cost = cost_of(units, counts);
  if (cost == 0) return "field at least one element";
  return cost > allowed ? Fault(fmt::format("that is {} AP, and the game is for {}", figure(cost), allowed))
                        : std::nullopt;
}

// Among those who are there at the start, or else among the `late`.
void choose_elements(Setup& setup, BattleSide side, Force& force, bool late, int ap) {
  const std::vector<Troops> units = force.only([late](const Contingent& each) { return each.is_late() == late; }).units;
  if (sum_of(units, &Troops::worth) <= ap) return;
  const std::string generals = force.contingents.front().commander_with;
  const auto needed = mapped(units, [&](const Troops& unit) { return unit.id == generals ? 1 : 0; });
  // An army always fields something, even if house rules make its cheapest element dearer than the game.
  const int allowed = std::max({ap, static_cast<int>(std::ranges::min(mapped(units, &Troops::points))),
                                static_cast<int>(cost_of(units, needed))});
  Sharing sharing{
      .items = mapped(units,
                      [](const Troops& unit) {
                        return fmt::format("{} ({} {} at {} AP)", unit.name, unit.figures, spaced(word(*unit.element)),
                                           figure(unit.points));
                      }),
      .check = [=](const std::vector<int>& counts) { return wrong_choice(units, counts, generals, allowed); },
      .first_number = 0};
  for (int count = 0; count <= std::min(allowed, std::ranges::max(mapped(units, &Troops::figures))); ++count)
    sharing.groups.push_back(counted(count, "element"));
  const Question question =
      late
          ? Setup::ask_secretly("late-elements", side, fmt::format("Field up to {} AP of those who come late", allowed))
          : Setup::ask("elements", side, fmt::format("Field up to {} AP from your army", allowed));
  const auto counts =
      setup.dice.share(question, sharing, [&](Chance& /*unused*/) { return fair_share(units, needed, allowed); });
  setup.dice.note(figure(cost_of(units, counts)) + " AP");
  for (std::size_t i = 0; i < units.size(); ++i) {
    Contingent& own = force.contingents.at(&force.contingent_of(units[i]) - force.contingents.data());
    if (setup.encounter.site) own.left_out += (units[i].figures - counts[i]) * units[i].points;
    find_by(force.units, &Troops::id, units[i].id)->figures = counts[i];
  }
  std::erase_if(force.units, [](const Troops& unit) { return unit.figures == 0; });
}

// The automatic player takes a hero or a magician, or else the first on the army's list that is no beast or engine.
int fitness_to_lead(const Troops& unit) {
  using enum Element;
  if (has(std::array{hero, aerial_hero, magician}, unit.element)) return 2;
  return has(std::array{behemoth, beast, flyer, artillery, airboat, horde}, unit.element) ? 0 : 1;
}

void choose_general(Setup& setup, BattleSide side, Force& force) {
  Contingent& own = force.contingents.front();
  if (find_by(force.units, &Troops::id, own.commander_with) != nullptr) return;
  auto units = filtered(force.units, [&](const Troops& unit) { return &force.contingent_of(unit) == &own; });
  if (units.empty()) units = force.at_the_start().units;
  const auto is_barred = [&](const Troops& unit) { return has(setup.rules.elements.never_generals, *unit.element); };
  if (!std::ranges::all_of(units, is_barred)) std::erase_if(units, is_barred);
  const auto option_for = [](const Troops& unit) {
    return Option{unit.id, fmt::format("{} ({})", unit.name, spaced(word(*unit.element)))};
  };
  const Question question =
      Setup::ask("general", side, fmt::format("Which element is your general, {}?", force.leaders().front()));
  own.commander_with = setup
                           .pick(question, units, option_for,
                                 [&](Chance& /*unused*/) { return std::ranges::max(units, {}, fitness_to_lead); })
                           .id;
}

// So that a result can say whether it was his element that was lost, or another like it.
void give_general_his_own_line(Force& force, const Force& enemy) {
  Contingent& own = force.contingents.front();
  const auto unit = std::ranges::find(force.units, own.commander_with, &Troops::id);
  if (unit->figures == 1) return;
  Troops general = *unit;
  --unit->figures;
  general.figures = 1;
  general.name = capitalised(force.leaders().front());
  const auto is_taken = [&](const Force& each) { return find_by(each.units, &Troops::id, general.id) != nullptr; };
  while (is_taken(force) || is_taken(enemy)) general.id += "-general";
  own.drawn_from = std::exchange(own.commander_with, general.id);
  own.units.push_back(general.id);
  force.units.insert(unit + 1, general);
}

// In a campaign numbers count: the greater army keeps its lead, so far as the table can hold it.
int allowance(const Setup& setup, int ap, double own, double enemy) {
  if (!setup.encounter.site) return ap;
  return static_cast<int>(
      ap * std::clamp(own / std::max<double>(enemy, ap), 1.0, setup.rules.elements.most_ap_percent / 100) + 1e-9);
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

std::vector<Troops> units_of_its_armies(const Force& force) {
  const Contingent& own = force.contingents.at(0);
  auto units = filtered(force.units,
                        [&](const Troops& unit) { return own.drawn_from.empty() || unit.id != own.commander_with; });
  units.insert(units.end(), force.joined.begin(), force.joined.end());
  return units;
}

void field_elements(Setup& setup) {
  PerSide<Force> forces = setup.field.forces;
  const int ap = std::stoi(ap_option().in(setup.encounter));
  PerSide<double> present;
  for (const BattleSide side : both_sides) {
    forces[side] = in_elements(forces[side], setup.rules.elements);
    present[side] = forces[side].at_the_start().worth();
  }
  LineSource source{Basis::agreed_ap, {1.0 * ap}};
  for (const BattleSide side : both_sides) {
    const int allowed = allowance(setup, ap, present[side], present[opponent(side)]);
    if (allowed > ap)
      source = {Basis::greater_numbers, {1.0 * ap, std::floor(ap * setup.rules.elements.most_ap_percent / 100)}};
    if (setup.encounter.site) choose_general(setup, side, forces[side]);
    choose_elements(setup, side, forces[side], false, allowed);
    choose_elements(setup, side, forces[side], true, ap);
    if (setup.encounter.site) give_general_his_own_line(forces[side], forces[opponent(side)]);
  }
  setup.field.forces = forces;
  setup.brief({.topic = Topic::armies,
               .numbers = {forces.first.as_known().worth(), forces.second.as_known().worth()},
               .source = source});
}

}  // namespace vedette
