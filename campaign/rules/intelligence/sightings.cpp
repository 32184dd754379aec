#include "campaign/rules/intelligence/sightings.hpp"

#include "campaign/rules/forces/side_order.hpp"

namespace vedette {
namespace {

UnitType main_arm(const Army& army) {
  std::map<UnitType, double> worth;
  for (const Unit& unit : army.units) worth[unit.type] += unit.worth();
  return std::ranges::max_element(worth, {}, [](const auto& arm) { return arm.second; })->first;
}

// An ambush is seen only by scouts, and a column that is coming up to a battle only if it was being watched.
bool is_hidden(const World& world, const Friends& friends, const Army& army, double error) {
  if (const Battle* battle = world.battle_of(army.id)) {
    if (battle->tour != 0 && world.is_band(army)) return true;  // the incident has its own estimate
    return std::ranges::any_of(both_sides, [&](BattleSide role) {
      const Contingent* own = find_by(battle->encounter.forces[role].contingents, &Contingent::army, army.id.text);
      return own != nullptr && own->days_late > 0 && !own->seen;
    });
  }
  const auto is_beside_it = [&](const auto& entry) {
    return entry.second.region == army.region && friends.include(entry.second.side);
  };
  return army.is_to(OrderKind::ambush) && error > world.campaign_rules().orders.scouts_estimate_error &&
         std::ranges::none_of(world.armies, is_beside_it);
}

Sighting sighting_of(const World& world, const SideId& observer, const Army& army, double error) {
  // The error does not change while the army stays put, or watching it for a month would give its true size.
  const int figures = estimate_of(army.figures(), error,
                                  Chance(world.settings.seed)
                                      .branch("estimate")
                                      .branch(observer.text)
                                      .branch(army.id.text)
                                      .branch(army.region.text));
  return {.army = army.id,
          .side = army.side,
          .region = army.region,
          .figures = figures,
          .points = std::round(army.worth() * figures / army.figures()),
          .arm = main_arm(army),
          .in_fort = army.in_fort,
          .in_sight = true};
}

struct FreshSighting {
  SideId by;
  Sighting seen;
  bool with_own_eyes = false;
};

// Allies read one another's entries, so one of them tells of each force: for choice, one whose own troops saw it.
void tell_of_sightings(Change& change, const std::vector<FreshSighting>& fresh) {
  for (const FreshSighting& each : fresh) {
    const auto tells_it_instead = [&](const FreshSighting& other) {
      return other.seen.army == each.seen.army && other.by != each.by && change.world.allied(other.by, each.by) &&
             (other.with_own_eyes == each.with_own_eyes ? other.by < each.by : other.with_own_eyes);
    };
    if (std::ranges::none_of(fresh, tells_it_instead))
      change.tell(each.by, What::sighted, sighting_facts(change.world, each.seen), each.seen.region);
  }
}

}  // namespace

int estimate_of(int figures, double error, Chance chance) {
  const double guess = figures * chance.between(1 - error, 1 + error);
  const int step = guess < 20 ? 1 : (guess < 100 ? 5 : 10);
  return std::max(1, static_cast<int>(std::lround(guess / step)) * step);
}

Sight sight_of(const World& world, const std::vector<const Army*>& armies) {
  const OrderRules& rules = world.campaign_rules().orders;
  Sight errors;
  for (const Army* army : armies) {
    const bool scouts = army->orders.kind == OrderKind::scout;
    const auto seen = regions_within(*world.map, world.map->index_of(army->region), scouts ? rules.scouts_see : 1);
    const double error = scouts ? rules.scouts_estimate_error : rules.estimate_error;
    for (const int region : seen) errors[region] = errors.contains(region) ? std::min(errors[region], error) : error;
  }
  return errors;
}

std::vector<Sighting> enemies_in_sight(const World& world, const SideId& side, const std::vector<const Army*>& armies,
                                       const Sight& sight, Date today) {
  const Friends friends = world.friends_of(side);
  std::vector<Sighting> seen;
  for (const auto& [id, army] : world.armies) {
    if (army.detached || friends.include(army.side)) continue;
    if (const auto error = sight.find(world.map->index_of(army.region));
        error != sight.end() && !is_hidden(world, friends, army, error->second))
      seen.push_back(sighting_of(world, side, army, error->second));
  }
  for (const Phantom& phantom : world.post.phantoms) {
    const bool is_in_view = sight.contains(world.map->index_of(phantom.sighting.region)) ||
                            find_by(armies, &Army::id, phantom.observer) != nullptr;
    // Troops who have marched in find nobody there.
    const bool is_exposed = world.has_enemy_of(phantom.sighting.side, phantom.sighting.region);
    if (friends.include(phantom.seen_by) && friends.oppose(phantom.sighting.side) && is_in_view && !is_exposed &&
        phantom.sighting.date <= today && today <= phantom.until)
      seen.emplace_back(phantom.sighting).date = {};
  }
  // By what can be seen of them, so that their order gives nothing away.
  std::ranges::stable_sort(seen, {}, [](const Sighting& each) { return std::tie(each.region, each.figures); });
  return seen;
}

void enter_sighting(std::vector<Sighting>& known, int& forces_seen, Sighting seen, Date day) {
  Sighting* old = find_by(known, &Sighting::army, seen.army);
  if (old != nullptr && old->date > day) return;
  seen.number = old != nullptr ? old->number : ++forces_seen;
  seen.date = day;
  (old != nullptr ? *old : known.emplace_back()) = std::move(seen);
}

// The army may be gone, or a phantom, or unknown to a world that is only as heard. Then it goes by one that is like it.
bool is_in_elements(const World& world, const Sighting& seen) {
  const auto is_of_its_side = [&](const auto& entry) { return entry.second.side == seen.side; };
  auto like_it = world.armies.find(seen.army);
  if (like_it == world.armies.end()) like_it = std::ranges::find_if(world.armies, is_of_its_side);
  if (like_it == world.armies.end()) like_it = world.armies.begin();
  return like_it != world.armies.end() && like_it->second.counted_fact(1).sort == Fact::Sort::elements;
}

Facts sighting_facts(const World& world, const Sighting& seen) {
  return {{"figures", seen.figures, is_in_elements(world, seen) ? Fact::Sort::elements : Fact::Sort::figures},
          {"enemy", world.side(seen.side)}};
}

void observe(Change& change) {
  World& world = change.world;
  std::erase_if(world.post.phantoms, [&](const Phantom& each) { return each.until < world.date(); });
  if (!world.settings.fog) return;
  std::vector<FreshSighting> fresh;
  for (Side& side : sides_by_id(world)) {
    const Friends friends = world.friends_of(side.id);
    std::vector<const Army*> own;
    for (const auto& [id, army] : world.armies) {
      if (!army.detached && friends.include(army.side)) own.push_back(&army);
    }
    const Sight sight = sight_of(world, own);
    const auto unaided = filtered(own, [&](const Army* army) { return army->side == side.id; });
    const Sight own_eyes = unaided.size() == own.size() ? sight : sight_of(world, unaided);
    std::erase_if(side.sightings, [&](const Sighting& seen) { return friends.include(seen.side); });
    std::map<ArmyId, RegionId> watched;
    for (Sighting& seen : side.sightings) {
      if (std::exchange(seen.in_sight, false)) watched[seen.army] = seen.region;
      seen.moved_on = seen.moved_on || sight.contains(world.map->index_of(seen.region));
    }
    for (const Sighting& seen : enemies_in_sight(world, side.id, own, sight, world.date())) {
      enter_sighting(side.sightings, side.forces_seen, seen, world.date());
      if (watched[seen.army] == seen.region) continue;
      // With couriers, each army reports what it has seen for itself.
      if (!world.hears_by_courier(side.id))
        fresh.push_back({side.id, seen, own_eyes.contains(world.map->index_of(seen.region))});
      change.alerted.insert(side.id);
    }
  }
  tell_of_sightings(change, fresh);
}

std::set<int> regions_within(const Map& map, int region, int borders) {
  std::set<int> near{region};
  for (; borders > 0; --borders) {
    for (const int each : std::set(near)) std::ranges::copy(map.neighbours(each), std::inserter(near, near.end()));
  }
  return near;
}

}  // namespace vedette
