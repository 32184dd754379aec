#include "campaign/authoring/editing/references.hpp"

namespace vedette::editing {
namespace {

void pass_on(std::vector<RegionId>& places, const RegionId& gone, const RegionId& heir) {
  if (heir && !has(places, heir)) std::ranges::replace(places, gone, heir);
  std::erase(places, gone);
}

// Gives whether it has lost its orders.
bool rehouse(const World& world, Army& army, const RegionId& gone, const RegionId& heir) {
  if (army.region == gone && !heir) refuse("{} is at {}; move or remove it first", army.name, world.name_of(gone));
  if (army.came_from == gone) army.came_from = heir;
  const bool upset = has(army.orders.route, gone) || has(army.orders.onward, gone) ||
                     (army.region == gone && !army.orders.route.empty());
  if (army.region == gone) army.region = heir;
  if (army.came_from == army.region) army.came_from = {};
  for (Unit& unit : army.units) {
    for (Draft& draft : unit.drafts) draft.base = draft.base != gone ? draft.base : (heir ? heir : army.region);
  }
  if (upset) army.orders = {};
  const auto goes_there = [&](const Sequel& order) { return has(order.places, gone) || order.avoiding.contains(gone); };
  if (std::ranges::any_of(army.orders.then, goes_there)) army.orders.then.clear();
  if (army.condition && goes_there(army.condition->order)) army.condition.reset();
  if (army.call && army.call->region == gone) army.call.reset();
  return upset;
}

}  // namespace

void forget_region(Change& change, const RegionId& gone, const RegionId& heir) {
  World& world = change.world;
  const std::string& name = world.name_of(gone);
  for (const auto& [id, battle] : world.battles) {
    if (battle.region == gone) refuse("battle {} is still to be fought at {}", number(id), name);
  }
  for (Tour& tour : world.tours) {
    if (tour.fort == gone) refuse("tour {} belongs to the fort at {}, so that stays on the map", tour.id, name);
    pass_on(tour.district, gone, heir);
  }
  for (auto& [id, army] : world.armies) {
    if (rehouse(world, army, gone, heir)) change.alert(What::loses_its_way, army, {{"gone", name}});
  }
  for (Side& side : world.sides) {
    for (Army& due : side.expected) rehouse(world, due, gone, heir);
    for (Sighting& seen : side.sightings) seen.region = seen.region == gone ? heir : seen.region;
    std::erase_if(side.sightings, [](const Sighting& seen) { return !seen.region; });
    std::erase_if(side.objectives,
                  [&](const Objective& objective) { return !heir && objective.places == std::vector{gone}; });
    for (Objective& objective : side.objectives) pass_on(objective.places, gone, heir);
  }
  for (Player& player : world.players) {
    std::erase_if(player.aims, [&](const Objective& aim) { return !heir && aim.places == std::vector{gone}; });
    for (Objective& aim : player.aims) pass_on(aim.places, gone, heir);
  }
  world.grounds.erase(gone);
}

}  // namespace vedette::editing
