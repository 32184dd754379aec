#include "campaign/story/works.hpp"

#include <cmath>

#include "base/text/prose.hpp"
#include "campaign/rules/forces/careers.hpp"
#include "campaign/rules/forces/muster.hpp"
#include "campaign/story/conditions.hpp"
#include "campaign/story/subjects.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_kinds_of_levy = 8;

bool has_a_unit_called(const World& world, const SideId& side, const std::string& name) {
  const auto has_it = [&](const Army& army) {
    return army.side == side && find_by(army.units, &Unit::name, name) != nullptr;
  };
  return std::ranges::any_of(world.armies, [&](const auto& entry) { return has_it(entry.second); }) ||
         std::ranges::any_of(world.side(side).expected, has_it);
}

Army* army_to_join(World& world, const SideId& side, const RegionId& region, const Troops& troops) {
  Army* weakest = nullptr;
  for (auto& [id, army] : world.armies) {
    const bool suits = army.side == side && army.region == region && army.tour == 0 && is_at_hand(world, army) &&
                       army.units.front().element.has_value() == troops.element.has_value();
    if (suits && (weakest == nullptr || army.worth() < weakest->worth())) weakest = &army;
  }
  return weakest;
}

}  // namespace

std::map<std::string, Levy> levies_of(const World& world, const SideId& side) {
  std::map<std::string, Levy> levies = world.side(side).levies;
  if (!levies.empty()) return levies;
  const double worth = world.usual_army() * world.story_rules().treasury.levy;
  for (const auto& [id, army] : world.armies) {
    for (const Unit& unit : army.units) {
      const bool is_one_of_a_kind = unit.element == Element::hero || unit.element == Element::magician ||
                                    unit.element == Element::aerial_hero || unit.element == Element::god ||
                                    find_by(army.leaders, &Commander::name, unit.name) != nullptr;
      if (army.side != side || world.is_band(army) || !unit.ranks.empty() || is_one_of_a_kind ||
          !world.campaign_rules().recovery.replaces(unit) || unit.points > 1.25 * worth ||
          levies.size() == most_kinds_of_levy)
        continue;
      const std::string kind = unit.element ? word(*unit.element) : word(unit.type);
      const int figures = std::max(1, static_cast<int>(std::lround(worth / unit.points)));
      levies.try_emplace(kind, Levy{{unit.element ? unit.id : "", unit.element ? unit.name : "", unit.type, figures,
                                     unit.points, unit.element, 1, unit.profile}});
    }
  }
  return levies;
}

Troops troops_from(const World& world, const Levy& levy, const RegionId& region) {
  Troops troops = levy;
  if (troops.name.empty()) troops.name = fitted_name("", world.name_of(region), " " + spaced(word(levy.type)));
  if (troops.id.empty()) troops.id = slug(troops.name).empty() ? "levy" : slug(troops.name);
  return troops;
}

bool can_raise(const World& world, const SideId& side, const Levy& levy, const RegionId& region) {
  using enum RegionTrait;
  const RegionState& state = world.state_of(region);
  const auto is = [&](RegionTrait trait) { return region_is(world, region, trait, side); };
  if (state.owner != side || state.besieged || state.stability < world.story_rules().treasury.least_stability ||
      (!levy.element && has_a_unit_called(world, side, troops_from(world, levy, region).name)))
    return false;
  if (!levy.needs.empty()) return is(stored_word<RegionTrait>(levy.needs)) && (is(home) || is(garrisoned));
  if (!levy.element && levy.type > UnitType::light_infantry && !is(open)) return false;
  return world.side(side).role == glory::colonial ? is(home) && (is(port) || is(town)) : is(home) || is(town);
}

void raise_troops(Change& change, const SideId& side, const RegionId& region, const Troops& troops) {
  World& world = change.world;
  if (world.has_enemy_of(side, region) && !world.state_of(region).besieged) {
    // They muster at the depot instead.
    world.side(side).replacements += troops.worth();
    return;
  }
  Unit unit{troops};
  unit.full = unit.figures;
  Army* army = army_to_join(world, side, region, troops);
  if (army == nullptr) {
    Army fresh{.id = world.fresh_army_id(unit.id),
               .name = unit.name,
               .side = side,
               .region = region,
               .units = {unit},
               .is_a_party = true};
    if (find_by(world.armies, [](const auto& entry) { return entry.second.name; }, fresh.name) != nullptr)
      fresh.name = fitted_name("", unit.name, " of " + world.name_of(region));
    fresh.commander = next_commander(world, fresh, world.dice("levy").branch(fresh.id.text));
    bring_on(world, std::move(fresh));
    return;
  }
  Unit* same = find_by(army->units, &Unit::name, unit.name);
  if (same == nullptr || same->element != unit.element || same->points != unit.points) {
    for (int copy = 2; find_by(army->units, &Unit::id, unit.id) != nullptr; ++copy)
      unit.id = fitted_name("", troops.id, fmt::format("-{}", copy));
    unit.figures = unit.full = 0;
    same = &army->units.emplace_back(std::move(unit));
  }
  enlist(world, *army, *same, troops.figures);
  same->full = std::max(same->full, same->strength());
  world.give_serials(*army);
}

void build_at(World& world, const std::string& what, const RegionId& region, const RegionId& beyond) {
  Survey survey = world.map->survey();
  Region& place = survey.regions[world.map->index_of(region)];
  if (what == "road") {
    if (!world.map->contains(beyond) || !has(world.map->neighbours(region), beyond)) return;
    survey.routes.insert(std::ranges::find(survey.routes, Kind::railroad, &Route::kind),
                         {Kind::road, "", {region, beyond}, {place.at, world.region(beyond).at}});
  }
  place.fort = place.fort || what == "fort";
  place.depot = place.depot || what == "depot";
  if (survey == world.map->survey()) return;
  world.map = std::make_shared<const Map>(std::move(survey));
  // The table of the last battle there has no such work on it.
  std::erase_if(world.grounds,
                [&](const auto& kept) { return kept.first == region && what != "depot" && !kept.second.is_own; });
}

}  // namespace vedette
