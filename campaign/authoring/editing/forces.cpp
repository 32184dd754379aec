#include "campaign/authoring/editing/forces.hpp"

#include "base/text/articles.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "campaign/rules/forces/roster.hpp"

namespace vedette::editing {
namespace {

constexpr int usual_unit = 20;
constexpr int most_in_an_army = 10'000'000;

void require_free(const World& world, const Army& army) {
  if (const Battle* battle = world.battle_of(army.id))
    refuse("{} cannot be changed until battle {} is over", army.name, number(battle->id));
}

void lift_army(World& world, const ArmyId& id) {
  world.armies.erase(id);
  for (Side& side : world.sides) std::erase_if(side.expected, [&](const Army& due) { return due.id == id; });
}

void forget_sightings(World& world, const ArmyId& id) {
  for (Side& side : world.sides) std::erase_if(side.sightings, [&](const Sighting& seen) { return seen.army == id; });
}

// The last to join are the first to go.
void trim_roster(Unit& unit) {
  auto spare = std::ranges::count(unit.men, Health::fit, &Man::health) - unit.figures;
  for (auto man = unit.men.end(); spare > 0 && man != unit.men.begin();) {
    if ((--man)->health != Health::fit) continue;
    man = unit.men.erase(man);
    --spare;
  }
}

std::string unused_name(const World& world, Subject subject, const std::string& owner = {}) {
  const auto names = mapped(things_of(world, subject, owner), [&](const Thing& each) { return name_of(world, each); });
  for (std::size_t number = names.size() + 1;; ++number) {
    if (std::string name = fmt::format("{} {}", titled(word(subject)), number); !has(names, name)) return name;
  }
}

// A city of its own if it has one.
RegionId starting_place(const World& world, const SideId& side) {
  if (world.regions.empty()) refuse("add a region to the map first");
  const auto merit = [&](const Region& region) {
    return std::tuple(world.state_of(region.id).owner == side, !world.has_enemy_of(side, region.id),
                      !region.city.empty());
  };
  return std::ranges::max_element(world.map->regions(), {}, merit)->id;
}

Thing raise_army(World& world, const Values& values) {
  if (world.sides.empty()) refuse("add a side first, for the army to belong to");
  const std::string name = value_of(values, "name").value_or(unused_name(world, Subject::army));
  const SideId side{
      match_name(value_of(values, "side").value_or(world.sides.front().id.text), names_of(world.sides), "side")};
  const Army army{.id = world.fresh_army_id(FreshIds().take(name, "army")),
                  .name = name,
                  .side = side,
                  .region = starting_place(world, side),
                  .arrived = world.date(),
                  .commander = {"The commander"}};
  world.side(side).expected.push_back(army);
  return {Subject::army, army.id.text};
}

// Gives the id of the last.
std::string enrol(World& world, const ArmyId& id, const std::vector<Troops>& units) {
  if (!exists(world, {Subject::army, id.text})) refuse("there is no army \"{}\"", id.text);
  std::string last;
  edit_army(world, id, [&](Army& army) {
    FreshIds ids;
    for (const Unit& unit : army.units) ids.reserve(unit.id);
    for (const Troops& troops : units) {
      if (troops.figures < 1 || troops.points <= 0) refuse("{} needs some figures, and points for them", troops.name);
      Unit& unit = army.units.emplace_back(Unit{troops});
      unit.name = checked_name(unit.name);
      last = unit.id = ids.take(troops.id.empty() ? troops.name : troops.id, "unit");
      unit.full = unit.figures;
    }
  });
  return last;
}

void remove_side(World& world, const SideId& id) {
  const Side& side = world.side(id);
  for (const Thing& army : things_of(world, Subject::army)) {
    if (army_anywhere(world, {army.id})->side == id)
      refuse("{} {}; remove that or give it to another side first", with_verb(side.name, "still has", "still have"),
             name_of(world, army));
  }
  for (const Tour& tour : world.tours) {
    if (tour.side == id || tour.pool.side == id)
      refuse("{} a part in tour {}, so {}", with_verb(side.name, "has", "have"), tour.id,
             agreeing(side.name, "it stays", "they stay"));
  }
  Survey survey = world.map->survey();
  for (Region& region : survey.regions) region.home = region.home == id ? SideId{} : region.home;
  for (RegionState& state : world.regions) state.owner = state.owner == id ? SideId{} : state.owner;
  if (survey != world.map->survey()) lay_map(world, std::move(survey));
  for (Side& other : world.sides) std::erase_if(other.sightings, [&](const Sighting& seen) { return seen.side == id; });
  for (Side& other : world.sides) other.former_enemies.erase(id);
  if (const Player* player = senior_player(world.players, id))
    refuse("{} plays {}, so {} in the campaign", player->name, with_article(side.name),
           agreeing(side.name, "it stays", "they stay"));
  std::erase_if(world.players, [&](const Player& each) { return each.side == id; });
  std::erase_if(world.sides, [&](const Side& each) { return each.id == id; });
}

void remove_army(World& world, const ArmyId& id) {
  const Army& army = *army_anywhere(world, id);
  require_free(world, army);
  if (army.tour != 0) refuse("{} is serving in tour {}, so it stays", army.name, army.tour);
  lift_army(world, id);
  forget_sightings(world, id);
  for (Side& side : world.sides)
    std::erase_if(side.objectives, [&](const Objective& each) { return each.army == id && !each.is_settled(); });
}

}  // namespace

void edit_army(World& world, const ArmyId& id, const std::function<void(Army&)>& work) {
  const Army was = *army_anywhere(world, id);
  Army army = was;
  work(army);
  if (army == was) return;
  require_free(world, was);
  if (sum_of(army.units, [](const Unit& unit) { return static_cast<double>(unit.figures); }) > most_in_an_army)
    refuse("an army may have at most {} figures", most_in_an_army);
  for (Side& side : world.sides) {
    for (Objective& objective : side.objectives) {
      if (objective.army == id && objective.quarry == was.name) objective.quarry = army.name;
    }
  }
  for (Tour& tour : world.tours) {
    if (tour.garrison == id && tour.garrison_name == was.name) tour.garrison_name = army.name;
  }
  if (army.arrives <= world.date()) army.arrives.reset();
  const bool on_the_map = !army.arrives && army.figures() > 0;
  const bool displaced = army.side != was.side || army.region != was.region;
  if (army.tour != 0 && (displaced || !on_the_map))
    refuse("{} is serving in tour {}, so it stays at its post", was.name, army.tour);
  if (displaced || (!on_the_map && world.armies.contains(id))) {
    army.orders = {};
    army.came_from = {};
    army.in_fort = false;
    army.days_dug = army.days_cut_off = 0;
    army.arrived = world.date();
    forget_sightings(world, id);
  }
  // The wounded of an army that leaves the map go with it.
  for (Unit& unit : army.units) {
    if (!on_the_map) unit.wounded = unit.returning = 0;
    if (!on_the_map) unit.men.clear();
    trim_roster(unit);
  }
  lift_army(world, id);
  if (!on_the_map) return world.side(army.side).expected.push_back(army);
  Army& placed = world.armies.emplace(id, army).first->second;
  name_ranked_units(world, placed);
  follow_senior_man(placed);
}

Thing add_to_forces(World& world, const Thing& thing, const Values& values) {
  if (thing.subject == Subject::army) return raise_army(world, values);
  if (thing.subject == Subject::side)
    return {Subject::side,
            add_side(world, value_of(values, "name").value_or(unused_name(world, Subject::side))).id.text};
  if (thing.subject == Subject::unit) {
    const std::string name = value_of(values, "name").value_or(unused_name(world, Subject::unit, thing.id));
    return {Subject::unit, thing.id, enrol(world, {thing.id}, {{.name = name, .figures = usual_unit}})};
  }
  if (thing.subject != Subject::objective) refuse("a {} is not added in this way", word(thing.subject));
  auto& objectives = world.side({thing.id}).objectives;
  objectives.push_back({.places = {starting_place(world, {thing.id})}});
  return {Subject::objective, thing.id, std::to_string(objectives.size())};
}

void remove_from_forces(World& world, const Thing& thing) {
  if (thing.subject == Subject::side) return remove_side(world, {thing.id});
  if (thing.subject == Subject::army) return remove_army(world, {thing.id});
  if (thing.subject == Subject::unit) {
    return edit_army(world, {thing.id}, [&](Army& army) {
      std::erase_if(army.units, [&](const Unit& unit) { return unit.id == thing.part; });
    });
  }
  auto& objectives = world.side({thing.id}).objectives;
  objectives.erase(objectives.begin() + static_cast<std::ptrdiff_t>(place_of(thing.part)));
}

void make(Change& change, const AddUnits& edit) {
  enrol(change.world, edit.army, edit.units);
  change.title =
      fmt::format("Add {} to {}", counted(count_of(edit.units), "unit"), army_anywhere(change.world, edit.army)->name);
}

}  // namespace vedette::editing
