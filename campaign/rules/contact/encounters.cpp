#include "campaign/rules/contact/encounters.hpp"

#include "battle/ground/kept.hpp"
#include "battle/play/methods.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "campaign/rules/forces/veterans.hpp"

namespace vedette {
namespace {

std::vector<Course> courses_in(const Map& map, const Region& region) {
  const auto bearing_to = [&](const RegionId& id) {
    return bearing_of(map.survey().way_between(region, map.region(id)));
  };
  std::vector<Course> courses;
  for (const Route& route : map.survey().routes) {
    const auto here = std::ranges::find(route.through, region.id);
    if (here == route.through.end()) continue;
    std::vector<double> bearings;
    if (here != route.through.begin()) bearings.push_back(bearing_to(*(here - 1)));
    if (here + 1 != route.through.end()) bearings.push_back(bearing_to(*(here + 1)));
    // Roads that share a stretch are one road there.
    std::erase_if(bearings, [&](double bearing) {
      return std::ranges::any_of(courses, [&](const Course& other) {
        return other.kind == route.kind && (other.from == bearing || other.to == bearing);
      });
    });
    if (route.through.size() == 1) bearings.push_back(bearing_of(route.course.front() - route.course.back()));
    if (bearings.empty()) continue;
    Course course{.kind = route.kind, .name = route.name, .from = bearings.front(), .width = route.table_width};
    if (bearings.size() == 2) course.to = bearings.back();
    // One road that ends where another ends is a road that goes through.
    const auto loose =
        std::ranges::find_if(courses, [&](const Course& other) { return other.kind == route.kind && !other.to; });
    if (!course.to && loose != courses.end() && route.kind != Kind::river) {
      loose->to = course.from;
    } else {
      courses.push_back(course);
    }
  }
  return courses;
}

// Whoever was there from the start is taken to have come from his own country.
RegionId approach_of(const World& world, const Army& army) {
  const auto neighbours = world.map->neighbours(army.region);
  if (has(neighbours, army.came_from)) return army.came_from;
  const auto friendly =
      std::ranges::find(neighbours, army.side, [&](const RegionId& id) { return world.state_of(id).owner; });
  return friendly != neighbours.end() ? *friendly : RegionId{};
}

// The map's own word, where a border of the region has a crossing of it; otherwise the custom of the country.
bool has_a_bridge(const World& world, const Region& region, const Course& river) {
  const Map& map = *world.map;
  std::set<Crossing> crossings;
  for (const int other : map.neighbours(map.index_of(region.id))) {
    const Border& border = map.survey().borders[map.border_between(map.index_of(region.id), other).value()];
    if (border.crossing != Crossing::none && border.river == river.name) crossings.insert(border.crossing);
  }
  return crossings.empty() ? landscape_of(world.settings, *world.rules, region).bridges
                           : crossings.contains(Crossing::bridge);
}

std::optional<double> bearing_of_higher_ground(const Map& map, const Region& region) {
  const auto height = [](const Region& each) {
    return static_cast<int>(each.hills.value_or(Hills::low)) + (each.mountains ? 1 : 0);
  };
  Point uphill;
  for (const RegionId& id : map.neighbours(region.id))
    uphill += unit(map.survey().way_between(region, map.region(id))) * (height(map.region(id)) - height(region));
  return length(uphill) > 0.5 ? std::optional(std::round(bearing_of(uphill))) : std::nullopt;
}

// Wherever an army has come from, it goes straight over a river, from the far side of it.
double way_across(const Landmark& river, double march) {
  const double across = river.runs ? *river.runs + 90 : river.lies.value_or(march);
  const Point inland = on_bearing(river.lies ? *river.lies + 180 : march);
  return std::fmod(across + (dot(on_bearing(across), inland) >= 0 ? 0 : 180), 360);
}

Site site_of(const World& world, const Battle& battle, const Army& spearhead, BattleSide attacker) {
  const Map& map = *world.map;
  const Region& region = map.region(battle.region);
  const RegionState& state = world.state_of(region.id);
  Site site{.hills = state.rolled ? region.hills.value_or(state.rolled->hills) : region.hills,
            .woods = state.rolled ? region.woods.value_or(state.rolled->woods) : region.woods,
            .ground = region.ground,
            .courses = courses_in(map, region),
            .coast = region.coast,
            .city = region.city,
            .fort = region.fort,
            .landmarks = region.landmarks,
            .rises = bearing_of_higher_ground(map, region)};
  for (Course& course : site.courses)
    course.bridged = course.kind != Kind::river || has_a_bridge(world, region, course);
  if (world.holds(battle.attacker, region.id)) site.owner = attacker;
  if (world.holds(battle.defender, region.id)) site.owner = opponent(attacker);
  if (world.grounds.contains(region.id)) site.kept = world.grounds.at(region.id);
  const RegionId from = approach_of(world, spearhead);
  if (!from) return site;
  site.came_from = map.region(from).name;
  site.march = bearing_of(map.survey().way_between(map.region(from), region));
  const Border& border = map.survey().borders[map.border_between(map.index_of(from), map.index_of(region.id)).value()];
  if (border.crossing != Crossing::none) {
    auto river = std::ranges::find_if(site.courses, [&](const Course& course) {
      return course.kind == Kind::river && (border.river.empty() || course.name == border.river);
    });
    if (river == site.courses.end())
      river = site.courses.insert(river, {.name = border.river.empty() ? "river" : border.river});
    river->crossed = true;
    river->bridged = border.crossing == Crossing::bridge;
    if (const Landmark* known = site.landmark_for(*river)) site.march = way_across(*known, site.march);
  }
  return site;
}

}  // namespace

Season season_of(const Settings& settings, Date date, bool mountains) {
  const std::vector<int>& winter = settings.winter;
  const int month = month_of(date);
  const auto is_winter = [&](int ahead) { return has(winter, ((month + ahead + 11) % 12) + 1); };
  if (is_winter(0) || (mountains && (is_winter(1) || is_winter(11)))) return Season::winter;
  if (is_winter(6) || winter.empty()) return Season::summer;
  return is_winter(3) ? Season::autumn : Season::spring;
}

BattleSide attacker_role(const Side& attacker, const Side& defender, const Region& region) {
  if (attacker.role == defender.role) return region.home == attacker.id ? glory::native : glory::colonial;
  return attacker.role ? *attacker.role : opponent(*defender.role);
}

const Landscape& landscape_of(const Settings& settings, const Rulebook& rules, const Region& region) {
  return rules.battle.landscapes->of(region.landscape, region.surroundings(), method_named(settings.method).fantasy);
}

TableSize campaign_table(const Settings& settings, const BattleRules& rules) {
  return table_for(settings, {.method = settings.method, .options = settings.options, .scenery = settings.scenery},
                   rules);
}

TableSize table_for(const Settings& settings, const Encounter& encounter, const BattleRules& rules) {
  const bool named = settings.table && encounter.method == settings.method;
  const bool club_has_one = encounter.scenery && encounter.scenery->table;
  return named && !club_has_one ? *settings.table : usual_table(encounter, rules, settings.table.value_or(TableSize{}));
}

Force force_of(const World& world, const Battle& battle, BattleSide role) {
  std::multiset<std::string> ids;
  for (const BattleSide each : both_sides) {
    for (const ArmyId& army : battle.armies[each]) {
      for (const Unit& unit : world.army(army).units) ids.insert(unit.id);
    }
  }
  const Army& leading = world.army(battle.armies[role].front());
  const Side& side = world.side(leading.side);
  Force force{.side = side.id.text,
              .name = side.name,
              .colour = side.colour,
              .leadership = leading.commander.leadership,
              .counting = world.campaign_rules().counting.in};
  for (const ArmyId& id : battle.armies[role]) {
    const Army& army = world.army(id);
    // How it came to the battle does not change with its strength.
    const Contingent* known = find_by(battle.encounter.forces[role].contingents, &Contingent::army, id.text);
    Contingent contingent = known != nullptr ? *known : Contingent{.army = id.text, .side = army.side.text};
    contingent.name = army.name;
    contingent.side_name = world.side(army.side).name;
    contingent.leaders = {army.commander.name};
    contingent.boons = boons_in_battle(world, army, battle.tour);
    contingent.units.clear();
    contingent.commander_with.clear();
    for (const Commander& leader : army.leaders) contingent.leaders.push_back(leader.name);
    force.at_home = force.at_home || world.map->region(battle.region).home == army.side;
    force.fortifications += army.fortifications;
    force.fieldworks = std::max(force.fieldworks, world.campaign_rules().orders.fieldworks_of(army));
    for (const Unit& unit : army.units) {
      if (unit.figures == 0) continue;
      force.units.push_back(unit);
      // A unit keeps the id that it has on the table, whichever armies come or go.
      const auto had = [&](const std::string& its_id) { return known != nullptr && has(known->units, its_id); };
      if (had(qualified_id(army, unit)) || (ids.count(unit.id) > 1 && !had(unit.id)))
        force.units.back().id = qualified_id(army, unit);
      contingent.units.push_back(force.units.back().id);
      if (unit.serial == army.commander.element) contingent.commander_with = contingent.units.back();
    }
    force.contingents.push_back(std::move(contingent));
  }
  force.fortifications += force.fieldworks;
  return force;
}

PerSide<Collection> collections_for(const World& world, const Battle& battle, const Encounter& encounter) {
  PerSide<Collection> collections;
  if (battle.tour != 0) return collections;
  for (const BattleSide role : both_sides) {
    std::set<std::string> sides;
    for (const Contingent& each : encounter.forces[role].contingents) {
      // An ally's figures would tell of an ally who has not been seen.
      if (each.is_hidden() || !sides.insert(each.side).second) continue;
      for (Owned owned : world.side({each.side}).collection) {
        if (const Owned* known = find_by(collections[role], &Owned::type, owned.type))
          owned = {owned.type, std::min(owned.figures + known->figures, most_owned), known->unit};
        set_owned(collections[role], owned);
      }
    }
  }
  return collections;
}

Encounter encounter_for(const World& world, const Battle& battle, const Army& spearhead, BattleSide attacker) {
  const Region& region = world.map->region(battle.region);
  Encounter encounter{
      .method = world.settings.method,
      .seed = world.settings.seed,
      .identity = fmt::format("{}/{}/{}/{}", battle.turn, region.id.text, battle.attacker.text, battle.defender.text),
      .region = region.glory_region,
      .season = season_of(world.settings, battle.date, region.mountains),
      .mountains = region.mountains,
      .objectives = true,
      .scoring = world.settings.scoring,
      .attacker = attacker,
      .forces = {force_of(world, battle, BattleSide::first), force_of(world, battle, BattleSide::second)},
      .site = site_of(world, battle, spearhead, attacker),
      .options = world.settings.options,
      .scenery = world.settings.scenery,
      .figure_cap = world.settings.figure_cap,
      .landscape = landscape_of(world.settings, *world.rules, region).id};
  encounter.table = table_for(world.settings, encounter, world.rules->battle);
  return encounter;
}

KeptGround ground_after(const Battle& battle, bool is_own) {
  const Battlefield& field = battle.field.value();
  KeptGround ground{field.table, field.features, number(battle.id), is_own};
  for (Feature& feature : ground.features) {
    if (battle.result && battle.result->hold_of(field, feature) == Hold::destroyed) feature.tags.insert(Tag::destroyed);
  }
  return ground;
}

void keep_ground(World& world, const Battle& battle) {
  const Site& site = battle.encounter.site.value();
  const auto old = world.grounds.find(battle.region);
  const bool is_own = old != world.grounds.end() && old->second.is_own;
  const bool is_kept = is_own ? old->second.battle == number(battle.id) || on_kept_ground(*battle.field)
                              : !site.city.empty() || site.fort;
  if (is_kept && method_named(battle.field->method).keeps_ground)
    world.grounds[battle.region] = ground_after(battle, is_own);
}

World one_off_world(const Encounter& encounter, std::shared_ptr<const Rulebook> rules, const std::string& name) {
  const Region field{
      .id = {"field"}, .name = name, .shape = {Box{{-1, -1}, {1, 1}}.corners()}, .glory_region = encounter.region};
  World world{.settings = {.name = name,
                           .seed = encounter.seed,
                           .method = encounter.method,
                           .scoring = encounter.scoring,
                           .one_off = true,
                           .story = {StoryPart::table}},
              .rules = std::move(rules),
              .map = std::make_shared<const Map>(Survey{.regions = {field}}),
              .contacts_made = 1,
              .regions = {{}}};
  for (const BattleSide role : both_sides) {
    const Force& force = encounter.forces[role];
    world.sides.push_back({.id = {force.side}, .name = force.name, .role = role, .colour = force.colour});
  }
  Battle battle;
  battle.id = BattleId{1};
  battle.turn = 1;
  battle.region = field.id;
  battle.attacker = {encounter.forces[encounter.attacker].side};
  battle.defender = {encounter.forces[opponent(encounter.attacker)].side};
  battle.encounter = encounter;
  world.battles.emplace(battle.id, battle);
  return world;
}

}  // namespace vedette
