#include "saves/migration/identities.hpp"

#include <cmath>

#include "campaign/rules/forces/casualties.hpp"

namespace vedette {
namespace {

template <class AnyWorld>
auto armies_anywhere(AnyWorld& world) {
  std::map<ArmyId, decltype(&world.army({}))> armies;
  for (auto& [id, army] : world.armies) armies[id] = &army;
  for (auto& side : world.sides) {
    for (auto& due : side.expected) armies[due.id] = &due;
  }
  return armies;
}

const Unit* unit_in(const World& world, const ArmyId& army, const std::string& id) {
  return world.armies.contains(army) ? find_by(world.army(army).units, &Unit::id, id) : nullptr;
}

// Its new men have come from whichever like-named unit of the same place or tour has just given some up.
void inherit_service(const World& before, const World& after, const Army& army, Unit& unit) {
  const bool is_new = !before.armies.contains(army.id);
  for (const auto& [id, other] : before.armies) {
    const bool is_near = other.region == army.region || (other.tour != 0 && other.tour == army.tour);
    if (other.side != army.side || !is_near || (!is_new && after.armies.contains(id))) continue;
    for (const Unit& donor : other.units) {
      const Unit* left = unit_in(after, id, donor.id);
      if (donor.name != unit.name || (left != nullptr && left->strength() >= donor.strength())) continue;
      std::ranges::copy_if(donor.service, std::back_inserter(unit.service),
                           [&](const Service& each) { return !has(unit.service, each); });
    }
  }
}

void carry_armies(const World& before, World& after) {
  const auto old = armies_anywhere(before);
  for (const auto& [id, army] : armies_anywhere(after)) {
    if (army->serial != Serial{}) continue;
    const Army* was = old.contains(id) ? old.at(id) : nullptr;
    if (was != nullptr) army->serial = was->serial;
    for (Unit& unit : army->units) {
      const Unit* same = was != nullptr ? find_by(was->units, &Unit::id, unit.id) : nullptr;
      if (same != nullptr) unit.serial = same->serial;
      if (unit.battles == 0) continue;  // as in an army that is raised again
      if (same != nullptr) unit.service = same->service;
      if (same == nullptr || unit.strength() > same->strength()) inherit_service(before, after, *army, unit);
    }
  }
}

// Each with his side, and where in it he is.
template <class AnyWorld>
auto commanders_in(AnyWorld& world) {
  std::vector<std::tuple<SideId, std::string, decltype(&world.army({}).commander)>> all;
  for (auto& side : world.sides) {
    for (auto& career : side.careers) all.emplace_back(side.id, "past", &career.commander);
    for (auto& successor : side.successors) all.emplace_back(side.id, "waiting", &successor);
  }
  for (const auto& [id, army] : armies_anywhere(world)) {
    if (!army->commander.name.empty()) all.emplace_back(army->side, "over " + id.text, &army->commander);
    for (auto& leader : army->leaders) all.emplace_back(army->side, "in " + id.text, &leader);
  }
  for (auto& tour : world.tours) all.emplace_back(tour.pool.side, fmt::format("tour {}", tour.id), &tour.pool.leader);
  return all;
}

// A man has stayed where he was, or else has moved, or else has been renamed.
void carry_commanders(const World& before, World& after) {
  const auto now = commanders_in(after);
  for (const auto& [side, post, commander] : now) commander->serial = {};
  std::set<Serial> claimed;
  for (const auto& [by_post, by_name] : {std::pair(true, true), {false, true}, {true, false}}) {
    std::multimap<std::tuple<SideId, std::string, std::string>, Serial> old;
    for (const auto& [side, post, commander] : commanders_in(before))
      old.emplace(std::tuple(side, by_post ? post : "", by_name ? commander->name : ""), commander->serial);
    for (const auto& [side, post, commander] : now) {
      if (!by_name && post.starts_with("tour ")) continue;
      const auto [first, last] = old.equal_range({side, by_post ? post : "", by_name ? commander->name : ""});
      for (auto each = first; each != last && commander->serial == Serial{}; ++each) {
        if (claimed.insert(each->second).second) commander->serial = each->second;
      }
    }
  }
  for (const auto& [side, post, commander] : now) after.give_serial(*commander);
  for (auto& [id, army] : after.armies) {
    if (after.is_band(army) && army.commander.name == after.tour(army.tour).pool.leader.name)
      army.commander.serial = after.tour(army.tour).pool.leader.serial;
  }
}

// The army's own commander if it is he, or else the latest of the name to have left a command.
Serial commander_called(const World& world, const std::string& name, const ArmyId& army, const SideId& side) {
  if (world.armies.contains(army) && world.army(army).commander.name == name) return world.army(army).commander.serial;
  Serial found{};
  for (const auto& [own, post, commander] : commanders_in(world)) {
    if (own == side && commander->name == name && (found == Serial{} || post == "past")) found = commander->serial;
  }
  return found;
}

void enter_service(Army& army, const Battle& battle) {
  for (Unit& unit : army.units) {
    const Service service{battle.id, troops_id(battle.encounter, army, unit)};
    const auto has_it = [&](BattleSide role) {
      return find_by(battle.field->forces[role].units, &Troops::id, service.unit) != nullptr;
    };
    if (std::ranges::any_of(both_sides, has_it) && !has(unit.service, service)) unit.service.push_back(service);
  }
}

}  // namespace

void carry_identities(const World& before, World& after) {
  carry_armies(before, after);
  carry_commanders(before, after);
  after.give_serials();
  for (Tour& tour : after.tours) {
    const Tour* was = find_by(before.tours, &Tour::id, tour.id);
    for (std::size_t i = 0; i < tour.commanders.size(); ++i) {
      Commander& commander = tour.commanders[i];
      commander.serial = was != nullptr && i < was->commanders.size()
                             ? was->commanders[i].serial
                             : commander_called(after, commander.name, tour.garrison, tour.side);
    }
  }
}

void enter_service(World& world, const Battle& battle) {
  for (auto& [id, army] : world.armies) {
    const bool was_there = has(battle.armies[glory::colonial], id) || has(battle.armies[glory::native], id);
    // A detachment may be back in its fort already.
    if (was_there || (battle.tour != 0 && id == world.tour(battle.tour).garrison)) enter_service(army, battle);
  }
}

void identify_commanders(const World& world, Battle& battle, const PerSide<std::string>& left_in_command) {
  for (const BattleSide role : both_sides) {
    auto& led = battle.outcome.led[role];
    if (!led) continue;
    const SideId side{battle.encounter.forces[role].side};
    led->serial = commander_called(world, led->name, battle.armies[role].front(), side);
    battle.outcome.left_in_command[role] =
        commander_called(world, left_in_command[role], battle.armies[role].front(), side);
  }
}

// Where the dice divided the losses, only the whole army's wounded are on record, so they are shared out.
Army as_it_was_lost(Army army, const Battle& battle, int left) {
  enter_service(army, battle);
  if (std::exchange(army.region, battle.region) != battle.region) army.came_from = {};
  army.orders = {};
  std::vector<int> unsorted;
  for (Unit& unit : army.units) {
    const std::string id = troops_id(battle.encounter, army, unit);
    const Troops* fielded = find_by(battle.field->forces[role_of(battle, army)].units, &Troops::id, id);
    const Losses losses = battle.result->losses_of(id);
    const auto scaled = [&](int count) {
      return fielded == nullptr ? 0 : static_cast<int>(std::lround(count * fielded->per_element));
    };
    unit.figures = std::clamp(unit.figures - scaled(losses.total()), 0, left);
    unit.wounded = std::min(unit.wounded + scaled(losses.wounded), left - unit.figures);
    unit.returning = 0;
    unit.battles += fielded != nullptr ? 1 : 0;
    unit.men.clear();
    left -= unit.strength();
    unsorted.push_back(scaled(losses.unsorted));
  }
  int all_unsorted = sum_of(unsorted, std::identity{});
  for (std::size_t i = 0; i < unsorted.size() && all_unsorted > 0; all_unsorted -= unsorted[i++]) {
    const int share = static_cast<int>(static_cast<std::int64_t>(left) * unsorted[i] / all_unsorted);
    army.units[i].wounded += share;
    left -= share;
  }
  return army;
}

}  // namespace vedette
