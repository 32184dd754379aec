#include "campaign/story/conditions.hpp"

#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/contact/sieges.hpp"
#include "campaign/rules/upkeep/treasury.hpp"
#include "campaign/story/numbers.hpp"
#include "campaign/story/subjects.hpp"
#include "campaign/story/table_incidents.hpp"

namespace vedette {
namespace {

int count_captives(const World& world, const SideId& side, SideId Captive::* as) {
  return sum_of(world.saga.captives,
                [&](const auto& entry) { return entry.second.*as == side ? entry.second.count() : 0; });
}

std::optional<int> amount_for_a_side(const World& world, Keyword keyword, const Side& side) {
  switch (keyword) {
    case Keyword::treasury: return side.treasury;
    case Keyword::regions: return std::ranges::count(world.regions, side.id, &RegionState::owner);
    case Keyword::victories: return side.victories;
    case Keyword::defeats: return side.battles - side.victories;
    case Keyword::prisoners: return count_captives(world, side.id, &Captive::side);
    default: return count_captives(world, side.id, &Captive::captor);
  }
}

std::optional<int> amount_for_a_tour(const World& world, Keyword keyword, const Tour& tour) {
  switch (keyword) {
    case Keyword::tour_month: return tour.months_closed + 1;
    case Keyword::tours_served:
      return std::ranges::count_if(world.tours,
                                   [&](const Tour& each) { return each.fort == tour.fort && each.id < tour.id; });
    default: return number_of_a_tour(tour, keyword);
  }
}

bool army_is(const World& world, const Army& army, const std::string& state) {
  if (state == "marching") return !army.orders.route.empty();
  if (state == "cut-off") return army.days_cut_off > 0;
  if (state == "shut-in") return army.in_fort;
  if (state == "shaken") return army.is_shaken(world.date());
  if (state == "under-strength")
    return 10 * gaps_in_the_ranks(world, army) >= std::max(1, sum_of(army.units, &Unit::full));
  if (state == "at-home") return world.region(army.region).home == army.side;
  // As far as its side has seen, or the event would give the enemy away.
  const auto near = world.map->neighbours(army.region);
  const auto is_near = [&](const auto& other) {
    return world.hostile(other.side, army.side) && (other.region == army.region || has(near, other.region));
  };
  if (!world.settings.fog)
    return std::ranges::any_of(world.armies, [&](const auto& entry) { return is_near(entry.second); });
  return std::ranges::any_of(world.side(army.side).sightings,
                             [&](const Sighting& seen) { return seen.in_sight && is_near(seen); });
}

bool side_is(const World& world, const Side& side, const std::string& state) {
  if (state == "behind") return is_behind(world.sides, side);
  if (state == "colonial") return side.role == glory::colonial;
  if (state == "minor") return side.minor;
  return state == "a-vassal" ? static_cast<bool>(side.overlord) : side.broken_word > 0;
}

bool side_has(const World& world, const SideId& side, const std::string& thing) {
  if (thing == "site") return !world.saga.sites.empty();
  const auto is_one = [&](const Commander& leader) { return thing == "quest" || word(leader.calling) == thing; };
  const auto is_away = [&](const auto& entry) { return entry.second.side == side && is_one(entry.second.hero); };
  const auto has_one = [&](const auto& entry) {
    const Army& army = entry.second;
    return army.side == side &&
           (std::ranges::any_of(army.leaders, is_one) || (thing == "magician" && is_one(army.commander)));
  };
  return std::ranges::any_of(world.saga.quests, is_away) ||
         (thing != "quest" && std::ranges::any_of(world.armies, has_one));
}

bool unit_is(const Unit& unit, const std::string& sort) {
  if (sort == "elements") return unit.element.has_value();
  if (sort == "guns") return unit.type == UnitType::artillery;
  return unit.type != UnitType::artillery && (unit.type <= UnitType::light_infantry) == (sort == "foot");
}

bool man_is(const Man& man, const std::string& sort) {
  if (sort == "an-officer") return man.rank <= Rank::lieutenant;
  if (sort == "an-nco") return man.rank > Rank::lieutenant && man.rank < Rank::ranker;
  return sort == "a-veteran" ? man.tours > 0 : man.rank == Rank::ranker;
}

// Of the unit or the leader that is cast, or else of the army.
bool has_gain(const World& world, const Army* army, const Cast& cast, const std::string& name) {
  if (const Unit* unit = unit_cast(world, cast)) return unit->gains.contains(name);
  if (const Commander* leader = leader_cast(world, cast)) return leader->gains.contains(name);
  return army != nullptr && army->boons.contains(name);
}

bool is_so_of_the_cast(const World& world, const Clause& clause, const Cast& cast) {
  const std::string& is = clause.text("is");
  const auto test = [](const auto* thing, const auto& so) { return thing != nullptr && so(*thing); };
  const Army* army = army_meant(world, clause, cast);
  switch (clause.keyword) {
    case Keyword::army_is: return army != nullptr && army_is(world, *army, is);
    case Keyword::army_at: return army != nullptr && army->region.text == clause.text("region");
    case Keyword::in_the_field: return army != nullptr;
    case Keyword::army_has:
      return army != nullptr && std::ranges::any_of(army->units, [&](const Unit& unit) {
               return unit.figures > 0 &&
                      (unit.element ? word(*unit.element) : word(unit.type)) == clause.text("troops");
             });
    case Keyword::unit_is: return test(unit_cast(world, cast), [&](const Unit& unit) { return unit_is(unit, is); });
    case Keyword::has_gain: return has_gain(world, army, cast, clause.text("name"));
    case Keyword::man_is: return test(man_cast(world, cast), [&](const Man& man) { return man_is(man, is); });
    case Keyword::has_trait:
      return test(man_cast(world, cast),
                  [&](const Man& man) { return man.traits.contains(folded(clause.text("name"))); });
    case Keyword::chief_is:
      return test(tour_cast(world, cast), [&](const Tour& tour) {
        return word(tour.story.fate) == is ||
               (word(tour.story.character) == is && tour.story.fate == ChiefsFate::at_large);
      });
    case Keyword::site_is:
      return test(site_cast(world, cast), [&](const QuestSite& site) { return word(site.kind) == is; });
    default: break;
  }
  const auto captive = world.saga.captives.find(cast.captive);
  return captive != world.saga.captives.end() &&
         (is == "a-leader" ? captive->second.leader.has_value() : captive->second.tour != 0);
}

bool is_so(const World& world, const Clause& clause, const Cast& cast) {
  if (clause.keyword < Keyword::holds) {
    const auto amount = amount_of(world, clause, cast);
    const int least = clause.gives("at_most") ? std::numeric_limits<int>::min() : 1;
    return amount >= clause.number("at_least", least) &&
           amount <= clause.number("at_most", std::numeric_limits<int>::max());
  }
  if (clause.keyword >= Keyword::troops_are) return is_so_on_the_table(world, clause, cast);
  const std::string& is = clause.text("is");
  const RegionId region = region_meant(world, clause, cast);
  const SideId side = side_meant(world, clause, cast);
  switch (clause.keyword) {
    case Keyword::holds: return region && world.holds(side, region);
    case Keyword::region_is: return region && region_is(world, region, clause.as<RegionTrait>("is"), side);
    case Keyword::after: return world.date() > read_stored_date(clause.text("date"));
    case Keyword::before: return world.date() < read_stored_date(clause.text("date"));
    case Keyword::season: return word(season_of(world.settings, world.date())) == is;
    case Keyword::landscape: {
      const Landscape* own = region ? &landscape_of(world.settings, *world.rules, world.region(region)) : nullptr;
      return own != nullptr && (own->id == folded(is) || (own->fantasy && folded(is) == "fantasy"));
    }
    case Keyword::happened: return world.saga.counter("#" + clause.text("event")) > 0;
    case Keyword::side_is: return side && side_is(world, world.side(side), is);
    case Keyword::side_has: return side && side_has(world, side, clause.text("a"));
    case Keyword::stands_at: {
      const SideId other = side_meant(world, clause, cast, "with");
      return side && other && world.side(side).relation_to(world.side(other)) == clause.as<Relation>("relation");
    }
    default: return is_so_of_the_cast(world, clause, cast);
  }
}

}  // namespace

bool region_is(const World& world, const RegionId& id, RegionTrait trait, const SideId& side) {
  const Region& region = world.region(id);
  const auto has_a = [&](Kind kind) {
    return std::ranges::any_of(world.map->survey().routes,
                               [&](const Route& route) { return route.kind == kind && has(route.through, id); });
  };
  switch (trait) {
    case RegionTrait::fort: return region.fort;
    case RegionTrait::town: return !region.city.empty();
    case RegionTrait::port: return region.port;
    case RegionTrait::depot: return region.depot;
    case RegionTrait::home: return region.home == side;
    case RegionTrait::frontier:
      return std::ranges::any_of(world.map->neighbours(id), [&](const RegionId& next) {
        return world.holds(side, next) != world.holds(side, id);
      });
    case RegionTrait::besieged: return world.state_of(id).besieged.has_value();
    case RegionTrait::conquered: return region.home != world.state_of(id).owner;
    case RegionTrait::garrisoned:
      return std::ranges::any_of(
          world.armies, [&](const auto& entry) { return entry.second.region == id && entry.second.side == side; });
    case RegionTrait::open: return !region.mountains && region.woods != Woods::heavy && region.ground != Ground::swamp;
    case RegionTrait::hills: return region.hills == Hills::high || region.mountains;
    case RegionTrait::mountains: return region.mountains;
    case RegionTrait::woods: return region.woods == Woods::heavy;
    case RegionTrait::desert: return region.ground == Ground::desert;
    case RegionTrait::swamp: return region.ground == Ground::swamp;
    case RegionTrait::river: return has_a(Kind::river);
    case RegionTrait::road: break;
  }
  return has_a(Kind::road);
}

std::optional<int> amount_of(const World& world, const Clause& clause, const Cast& cast) {
  using enum Keyword;
  const auto of = [](const auto* thing, const auto& amount) {
    return thing != nullptr ? std::optional<int>(std::invoke(amount, *thing)) : std::nullopt;
  };
  const RegionId region = region_meant(world, clause, cast);
  const SideId side = side_meant(world, clause, cast);
  switch (clause.keyword) {
    case turn: return world.turn;
    case game_turn: return of(table_cast(world, cast), [](const Battle& fought) { return fought.game.turn; });
    case counter: return world.saga.counter(counter_key(world, clause.text("name"), cast));
    case stability: return of(region ? &world.state_of(region) : nullptr, &RegionState::stability);
    case provisions:
      return of(region ? &world.state_of(region) : nullptr, [&](const RegionState& state) {
        return provisions_of(world.region(region), world.settings, world.campaign_rules().supply) - state.days_eaten;
      });
    case regard: {
      const SideId other = side_meant(world, clause, cast, "with");
      return other && side ? std::optional(world.side(other).regard_for(side)) : std::nullopt;
    }
    case leadership:
      return of(army_meant(world, clause, cast), [](const Army& army) { return army.commander.leadership; });
    case figures: return of(army_meant(world, clause, cast), &Army::figures);
    case wounded: return of(army_meant(world, clause, cast), &Army::wounded);
    case goodwill: return of(village_cast(world, cast), &Village::goodwill);
    case prowess:
      return of(site_cast(world, cast) != nullptr ? leader_cast(world, cast) : nullptr, [&](const Commander& leader) {
        return leader.leadership + count_of(leader.gains) - site_cast(world, cast)->danger;
      });
    case treasury:
    case regions:
    case victories:
    case defeats:
    case prisoners:
    case captives: return side ? amount_for_a_side(world, clause.keyword, world.side(side)) : std::nullopt;
    default: break;
  }
  const Tour* tour = tour_cast(world, cast);
  return tour != nullptr ? amount_for_a_tour(world, clause.keyword, *tour) : std::nullopt;
}

bool wants_a_foe(const World& world, const std::vector<Clause>& effects, const Cast& cast) {
  for (const Clause& effect : effects) {
    // Any of these may bring one.
    if (has(std::array{Keyword::raise, Keyword::monsters, Keyword::relation}, effect.keyword)) return false;
    const Army* army = effect.keyword == Keyword::battle ? army_meant(world, effect, cast) : nullptr;
    // A player who hears by courier knows of the enemy only by report.
    if (army != nullptr && foe_of(world, effect, *army) == nullptr &&
        !(world.hears_by_courier(army->side) && army_is(world, *army, "near-the-enemy")))
      return true;
  }
  return false;
}

bool is_met(const World& world, const Clause& condition, const Cast& cast) {
  return is_so(world, condition, cast) != condition.is_denied;
}

}  // namespace vedette
