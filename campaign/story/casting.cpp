#include "campaign/story/casting.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/forces/roster.hpp"
#include "campaign/rules/intelligence/sightings.hpp"
#include "campaign/rules/tour/district.hpp"
#include "campaign/story/conditions.hpp"
#include "campaign/story/subjects.hpp"
#include "campaign/story/table_incidents.hpp"
#include "campaign/story/works.hpp"

namespace vedette {
namespace {

constexpr std::size_t places_for_a_levy = 4;
constexpr std::size_t places_for_a_road = 12;

class CastingCall {
 public:
  CastingCall(const World& world, const Cast& cast, std::optional<Where> where)
      : world_(world), cast_(cast), where_(where) {}

  std::vector<Cast> of(CastRole role) {
    switch (role) {
      case CastRole::side: break;
      case CastRole::tour: tours(); break;
      case CastRole::enemy: other_sides(); break;
      case CastRole::hero:
      case CastRole::magician: heroes(role == CastRole::magician); break;
      case CastRole::village: villages(); break;
      case CastRole::site: sites(); break;
      case CastRole::captive: captives(); break;
      case CastRole::levy: levies(); break;
      case CastRole::road: roads(); break;
      case CastRole::army: armies(); break;
      case CastRole::region:
        for (const RegionId& id : regions()) add().region = id;
        break;
      case CastRole::troops:
      case CastRole::group:
      case CastRole::piece: return candidates_on_the_table(world_, role, cast_);
      default: members(role);
    }
    return std::move(found_);
  }

 private:
  Cast& add() { return found_.emplace_back(cast_); }

  std::vector<const Army*> own_armies() const {
    std::vector<const Army*> all;
    for (const auto& [id, army] : world_.armies) {
      if (army.side == cast_.side && army.tour == 0 && is_at_hand(world_, army)) all.push_back(&army);
    }
    std::ranges::stable_sort(all, std::greater{}, &Army::worth);
    return all;
  }

  void tours() {
    for (const Tour& tour : world_.tours) {
      if (tour.side == cast_.side && !tour.ended) add().tour = tour.id;
    }
  }

  // Its neighbours, if it has any.
  void other_sides() {
    std::set<SideId> near;
    for (int border = 0; border < count_of(world_.map->survey().borders); ++border) {
      const SideId& a = world_.regions[world_.map->link(border).a].owner;
      const SideId& b = world_.regions[world_.map->link(border).b].owner;
      if (a != b && a && b && (a == cast_.side || b == cast_.side)) near.insert(a == cast_.side ? b : a);
    }
    constexpr std::size_t few = 5;
    for (const Side& side : world_.sides) {
      const bool counts = near.contains(side.id) || world_.sides.size() <= few || world_.allied(side.id, cast_.side);
      if (side.id != cast_.side && !side.wild && counts) add().enemy = side.id;
    }
    std::ranges::sort(found_, {}, &Cast::enemy);
  }

  // A commander may work magic, but he cannot go off on a quest.
  void heroes(bool magicians) {
    for (const Army* army : own_armies()) {
      auto leaders = army->in_fort && !magicians ? std::vector<Commander>{} : army->leaders;
      if (magicians) leaders.push_back(army->commander);
      for (const Commander& leader : leaders) {
        if (magicians ? leader.calling != Calling::magician : leader.calling == Calling::soldier) continue;
        Cast& cast = add();
        std::tie(cast.leader, cast.army) = std::tie(leader.serial, army->id);
      }
    }
  }

  void villages() {
    const Tour* tour = tour_cast(world_, cast_);
    auto all = tour != nullptr ? tour->story.villages : std::vector<Village>{};
    std::ranges::stable_sort(
        all, {}, [&](const Village& each) { return world_.state_of(each.region).stability + each.goodwill; });
    for (const Village& village : all) {
      if (world_.holds(cast_.side, village.region)) add().region = village.region;
    }
  }

  // The side's nearest open country to a site, if it has any within two borders. Monsters will try one army, but not a
  // host.
  RegionId prey_of(const QuestSite& site) const {
    const double most_guards = world_.usual_army();
    std::map<RegionId, double> guards;
    for (const auto& [id, army] : world_.armies) guards[army.region] += world_.side(army.side).wild ? 0 : army.worth();
    for (const int borders : {1, 2}) {
      for (const int index : regions_within(*world_.map, world_.map->index_of(site.region), borders)) {
        const Region& region = world_.map->regions()[index];
        if (world_.regions[index].owner == cast_.side && !region.fort && guards[region.id] <= most_guards &&
            !world_.battlegrounds().contains(region.id))
          return region.id;
      }
    }
    return {};
  }

  void sites() {
    const Army* army = army_meant(world_, {}, cast_);
    std::vector<std::pair<double, int>> all;
    for (const auto& [number, site] : world_.saga.sites) {
      const auto is_bound_there = [&, goal = number](const auto& entry) {
        return entry.second.side == cast_.side && entry.second.site == goal;
      };
      if (std::ranges::none_of(world_.saga.quests, is_bound_there))
        all.emplace_back(army != nullptr ? distance(world_.region(army->region).at, world_.region(site.region).at) : 0,
                         number);
    }
    std::ranges::sort(all);
    for (const auto& [way, number] : all) {
      const QuestSite& site = world_.saga.sites.at(number);
      const RegionId region = where_ == Where::own ? prey_of(site) : site.region;
      if (!region) continue;
      Cast& cast = add();
      std::tie(cast.site, cast.region) = std::tie(number, region);
    }
  }

  void captives() {
    for (const auto& [number, captive] : world_.saga.captives) {
      if (captive.side != cast_.side) continue;
      Cast& cast = add();
      cast.captive = number;
      cast.enemy = captive.captor;
      if (!cast.region && cast.tour == 0) cast.region = captive.region;
    }
  }

  // Where it matters most comes first: with its armies, at its objectives, in its towns.
  std::vector<RegionId> regions() const {
    std::map<RegionId, int> merits;
    for (const Army* army : own_armies()) merits[army->region] += army->in_fort ? 0 : 4;
    for (const Objective& objective : world_.side(cast_.side).objectives) {
      for (const RegionId& place : objective.places) merits[place] += 2;
    }
    for (const Sighting& seen : where_ == Where::enemy ? world_.side(cast_.side).sightings : std::vector<Sighting>{})
      merits[seen.region] += seen.in_sight ? 6 : 0;
    std::vector<std::pair<int, int>> all;
    for (int index = 0; index < count_of(world_.regions); ++index) {
      const SideId& owner = world_.regions[index].owner;
      const Region& region = world_.map->regions()[index];
      const auto merit = merits.find(region.id);
      const bool is_contested = merit != merits.end() && merit->second >= 6 && owner != cast_.side;
      if (where_ == Where::anywhere ||
          (where_ == Where::enemy ? is_contested || (owner && world_.hostile(owner, cast_.side)) : owner == cast_.side))
        all.emplace_back(-(merit != merits.end() ? merit->second : 0) - (region.city.empty() ? 0 : 1), index);
    }
    std::ranges::sort(all);
    return mapped(all, [&](const auto& each) { return world_.map->regions()[each.second].id; });
  }

  void levies() {
    const auto places = regions();
    const auto armies = own_armies();
    std::vector<std::vector<Cast>> rounds(places_for_a_levy);
    for (const auto& [id, levy] : levies_of(world_, cast_.side)) {
      std::size_t round = 0;
      for (auto place = places.begin(); place != places.end() && round < rounds.size(); ++place) {
        if (!can_raise(world_, cast_.side, levy, *place)) continue;
        Cast& cast = rounds[round++].emplace_back(cast_);
        std::tie(cast.levy, cast.region) = std::tie(id, *place);
      }
    }
    for (std::vector<Cast>& round : rounds) {
      world_.dice("levies").branch(world_.side(cast_.side).treasury).shuffle(round);
      // Troops that are raised far from any army are of little use.
      std::ranges::stable_partition(round,
                                    [&](const Cast& cast) { return has(mapped(armies, &Army::region), cast.region); });
      std::ranges::move(round, std::back_inserter(found_));
    }
  }

  void roads() {
    auto places = regions();
    places.resize(std::min(places.size(), places_for_a_road));
    const Map& map = *world_.map;
    for (auto place = places.begin(); place != places.end(); ++place) {
      for (const RegionId& next : map.neighbours(*place)) {
        const bool has_one = map.link(map.border_between(map.index_of(*place), map.index_of(next)).value()).road;
        if (has_one || world_.state_of(next).owner != cast_.side || std::find(places.begin(), place, next) != place)
          continue;
        Cast& cast = add();
        std::tie(cast.region, cast.beyond) = std::tie(*place, next);
      }
    }
  }

  void armies() {
    const bool goes_by_its_place = cast_.region && cast_.site == 0 && cast_.captive == 0 && !where_;
    for (const Army* army : own_armies()) {
      if (goes_by_its_place && army->region != cast_.region) continue;
      Cast& cast = add();
      cast.army = army->id;
      if (!cast.region && !where_) cast.region = army->region;
    }
  }

  void members(CastRole role) {
    const Army* army = army_meant(world_, {}, cast_);
    if (army == nullptr) return;
    if (role == CastRole::leader) {
      add().leader = army->commander.serial;
      for (const Commander& leader : army->leaders) add().leader = leader.serial;
      return;
    }
    for (const Unit& unit : army->units) {
      if (role == CastRole::unit && unit.figures > 0) add().unit = unit.serial;
      for (const Man& man : unit.men) {
        if (role == CastRole::man && man.health == Health::fit) add().man = man.name;
      }
    }
  }

  const World& world_;
  const Cast& cast_;
  std::optional<Where> where_;
  std::vector<Cast> found_;
};

// What follows from the roles that are filled: a tour's army is its garrison, and an army's region is where it stands.
void fill_in(const World& world, const EventList::Entry& entry, CastRole role, Cast& cast) {
  const Tour* tour = tour_cast(world, cast);
  if (tour != nullptr && !cast.army) cast.army = tour->garrison;
  if (role <= CastRole::village || cast.region || entry.event.where) return;
  if (const Army* army = army_meant(world, {}, cast); army != nullptr && role > CastRole::road)
    cast.region = army->region;
}

// Those who were cast before must still be there.
bool is_still_whole(const World& world, const EventList::Entry& entry, const Cast& cast) {
  // A sequel that only tells may tell of a site that is won, or a leader who is dead.
  const StoryEvent& event = entry.event;
  const bool only_tells = event.when == Moment::follows && event.choices.empty() && event.upshot.effects.empty();
  const auto needs = [&](CastRole role) {
    const bool may_be_gone =
        has(std::array{CastRole::site, CastRole::hero, CastRole::magician, CastRole::leader}, role);
    return entry.roles.contains(role) && cast.has(role) && !(only_tells && may_be_gone);
  };
  const Army* army = army_meant(world, {}, cast);
  return (cast.tour == 0 || tour_cast(world, cast) != nullptr) &&
         (!needs(CastRole::army) ||
          (army != nullptr && (is_at_hand(world, *army) || table_cast(world, cast) != nullptr))) &&
         (!cast.region || world.map->contains(cast.region)) &&
         (!needs(CastRole::village) || village_cast(world, cast) != nullptr) &&
         (!needs(CastRole::man) || (man_cast(world, cast) == nullptr) == cast.man_is_away) &&
         (!needs(CastRole::site) || site_cast(world, cast) != nullptr) &&
         (!needs(CastRole::captive) || world.saga.captives.contains(cast.captive)) &&
         (!needs(CastRole::unit) || unit_cast(world, cast) != nullptr) &&
         (!(needs(CastRole::hero) || needs(CastRole::leader) || needs(CastRole::magician)) ||
          leader_cast(world, cast) != nullptr);
}

}  // namespace

std::vector<Cast> candidates_for(const World& world, CastRole role, const Cast& cast, std::optional<Where> where) {
  return CastingCall(world, cast, where).of(role);
}

std::optional<Cast> cast_event(const World& world, const EventList::Entry& entry, Cast cast, Chance chance,
                               bool heeds_conditions) {
  const StoryEvent& event = entry.event;
  if (event.army && !cast.army) cast.army = event.army;
  if (event.region) cast.region = event.region;
  if (!is_still_whole(world, entry, cast)) return std::nullopt;
  // Each condition is tried as soon as all that it is about has been cast.
  const auto fits = [&](const Cast& trial) {
    for (std::size_t i = 0; heeds_conditions && i < event.conditions.size(); ++i) {
      const auto is_cast = [&](CastRole role) { return trial.has(role); };
      if (std::ranges::all_of(entry.roles_of_conditions[i], is_cast) && !is_met(world, event.conditions[i], trial))
        return false;
    }
    return !heeds_conditions || !wants_a_foe(world, event.upshot.effects, trial);
  };
  if (!fits(cast)) return std::nullopt;
  for (const CastRole role : entry.roles) {
    fill_in(world, entry, role, cast);
    if (cast.has(role) || (role == CastRole::army && cast.leader != Serial{} && event.when == Moment::quest)) continue;
    // Nobody's land is taken from no enemy.
    if (!cast.side || (role == CastRole::enemy && event.when == Moment::capture && heeds_conditions))
      return std::nullopt;
    auto all = candidates_for(world, role, cast, event.where);
    chance.shuffle(all);
    const auto chosen = std::ranges::find_if(all, fits);
    if (chosen == all.end()) return std::nullopt;
    cast = *chosen;
  }
  fill_in(world, entry, CastRole::leader, cast);
  return fits(cast) && is_still_whole(world, entry, cast) ? std::optional(cast) : std::nullopt;
}

}  // namespace vedette
