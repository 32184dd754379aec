#include "campaign/model/world.hpp"

namespace vedette {

Date Settings::date_of(int turn) const {
  if (turn > 1 && turn - 2 < count_of(turns)) return turns[turn - 2].date;
  // Months are counted from one date, so that a short month does not shorten all the rest.
  const int first = turn > length_since ? length_since : 1;
  const Date from = first > 1 ? turns.at(first - 2).date : start;
  return turn_months > 0 ? months_after(from, (turn - first) * turn_months) : from + Days((turn - first) * turn_days);
}

void Settings::set_turn_length(int turn, int days, int months) {
  if (months != turn_months || (months == 0 && days != turn_days)) length_since = turn;
  turn_days = days;
  turn_months = months;
}

bool World::operator==(const World& other) const {
  const auto values = [](const World& world) {
    return std::tie(world.settings, world.rules->text, world.turn, world.contacts_made, world.regions, world.sides,
                    world.armies, world.battles, world.tours, world.grounds, world.upkeep_due, world.verdict,
                    world.last_serial, world.players, world.post, world.saga);
  };
  return values(*this) == values(other) && (map == other.map || map->survey() == other.map->survey());
}

const Side& World::side(const SideId& id) const {
  const Side* found = find_by(sides, &Side::id, id);
  if (found == nullptr) refuse("there is no side \"{}\"", id.text);
  return *found;
}

const Army& World::army(const ArmyId& id) const {
  if (!armies.contains(id)) refuse("there is no army \"{}\"", id.text);
  return armies.at(id);
}

Side& World::side(const SideId& id) { return const_cast<Side&>(std::as_const(*this).side(id)); }
Army& World::army(const ArmyId& id) { return const_cast<Army&>(std::as_const(*this).army(id)); }

const Player& World::player(const PlayerId& id) const {
  const Player* found = find_by(players, &Player::id, id);
  if (found == nullptr) refuse("there is no player \"{}\"", id.text);
  return *found;
}

Player& World::player(const PlayerId& id) { return const_cast<Player&>(std::as_const(*this).player(id)); }

std::string World::name_of_actor(const Actor& actor) const {
  if (actor.is_umpire()) return "the umpire";
  return actor.player ? player(actor.player).full_name() : side(actor.side).name;
}

Battle& World::open_battle(BattleId id) {
  if (battles.contains(id)) return battles.at(id);
  if (number(id) >= 1 && number(id) <= contacts_made)
    refuse("battle {} is over; amend its result, or undo it", number(id));
  refuse("there is no battle {}{}", number(id), contacts_made == 0 ? "; no armies have met yet" : "");
}

Tour& World::tour(int id) { return const_cast<Tour&>(std::as_const(*this).tour(id)); }

const Tour& World::tour(int id) const {
  if (id < 1 || id > count_of(tours)) refuse("there is no tour {}", id);
  return tours[id - 1];
}

bool World::has_enemy_of(const SideId& side, const RegionId& region) const {
  return std::ranges::any_of(armies, [&](const auto& entry) {
    const Army& other = entry.second;
    return other.region == region && !other.detached && hostile(other.side, side);
  });
}

const Battle* World::battle_of(const ArmyId& army) const {
  for (const auto& [id, battle] : battles) {
    if (has(battle.armies[glory::colonial], army) || has(battle.armies[glory::native], army)) return &battle;
  }
  return nullptr;
}

bool World::has_contact_waiting() const {
  return std::ranges::any_of(battles, [](const auto& entry) { return entry.second.holds_up_the_turn(); });
}

double World::stability_in(const std::vector<RegionId>& places, const SideId& side) const {
  const Friends friends = friends_of(side);
  const auto counts = [&](const RegionId& id) {
    return friends.include(state_of(id).owner) ? state_of(id).stability : 0;
  };
  return std::round(100.0 * sum_of(places, counts) / count_of(places)) / 100;
}

std::set<RegionId> World::battlegrounds() const {
  std::set<RegionId> places;
  for (const auto& [id, battle] : battles) {
    if (!battle.armies[glory::colonial].empty() && !army(battle.armies[glory::colonial].front()).detached)
      places.insert(battle.region);
  }
  return places;
}

double World::usual_army() const {
  if (settings.usual_army > 0) return settings.usual_army;
  const auto field_armies = filtered(mapped(armies, [](const auto& entry) { return &entry.second; }),
                                     [](const Army* each) { return !each->detached; });
  if (field_armies.empty()) return 0;
  // To two figures, as everybody knows it.
  const double mean = sum_of(field_armies, &Army::worth) / count_of(field_armies);
  const double step = std::pow(10, std::floor(std::log10(std::max(mean, 1.0))) - 1);
  return std::round(mean / step) * step;
}

ArmyId World::fresh_army_id(const std::string& stem) const {
  const auto is_taken = [&](const ArmyId& id) {
    const auto expects_it = [&](const Side& each) { return find_by(each.expected, &Army::id, id) != nullptr; };
    return armies.contains(id) || std::ranges::any_of(sides, expects_it);
  };
  ArmyId id{fitted_name("", stem)};
  for (int copy = 2; is_taken(id); ++copy) id.text = fitted_name("", stem, fmt::format("-{}", copy));
  return id;
}

void World::give_serial(Commander& commander) {
  if (commander.serial == Serial{}) commander.serial = Serial{++last_serial};
}

void World::give_serials(Army& army) {
  if (army.serial == Serial{}) army.serial = Serial{++last_serial};
  for (Unit& unit : army.units) {
    if (unit.serial == Serial{}) unit.serial = Serial{++last_serial};
  }
  if (!army.commander.name.empty()) give_serial(army.commander);
  for (Commander& leader : army.leaders) give_serial(leader);
}

void World::give_serials() {
  for (auto& [id, each] : armies) give_serials(each);
  for (Side& each : sides) {
    for (Army& due : each.expected) give_serials(due);
    for (Commander& successor : each.successors) give_serial(successor);
  }
}

const Army* army_anywhere(const World& world, const ArmyId& id) {
  if (world.armies.contains(id)) return &world.army(id);
  for (const Side& side : world.sides) {
    for (const Army& due : side.expected) {
      if (due.id == id) return &due;
    }
  }
  return nullptr;
}

bool takes_part(const World& world, const Actor& actor) {
  const Player* player = find_by(world.players, &Player::id, actor.player);
  return actor.player ? player != nullptr && player->is_seated()
                      : find_by(world.sides, &Side::id, actor.side) != nullptr;
}

std::set<StoryPart> usual_story() {
  using enum StoryPart;
  return {events, tours, veterans, treasury, diplomacy, table};
}

}  // namespace vedette
