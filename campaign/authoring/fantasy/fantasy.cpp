#include "campaign/authoring/fantasy/fantasy.hpp"

#include <cmath>

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/fantasy/hosts.hpp"
#include "campaign/authoring/theatre/founding.hpp"
#include "campaign/rules/diplomacy/treaties.hpp"

namespace vedette {
namespace {

int land_held_by(const World& world, const SideId& side) {
  return static_cast<int>(std::ranges::count(world.regions, side, &RegionState::owner));
}

// Whatever the scale of the map, an army crosses so many of its borders in a month.
void fit_the_rules(World& world, const Yaml& recipe) {
  auto lengths = mapped(world.map->survey().borders, &Border::length);
  std::ranges::sort(lengths);
  const double border = lengths.empty() ? 60 : std::max(5.0, lengths[lengths.size() / 2]);
  const auto paces = [&](const char* key) {
    return joined(mapped(recipe[key].entries(),
                         [&](const Yaml& pace) {
                           return fmt::format("{}: {}", pace.key(),
                                              figure(std::min(5000.0, pace.number(0.5, 100) * border / 30)));
                         }),
                  ", ");
  };
  const std::string scaled =
      fmt::format("campaign: {{march: {{km_a_day: {{{}}}, km_a_day_by: {{{}}}}}, supply: {{reach_km: {}}}}}",
                  paces("borders_a_month"), paces("borders_a_month_by"),
                  std::lround(std::min(100'000.0, border * recipe["supply_reach"].number(1, 100))));
  world.rules = world.rules->with(recipe["rules"])->with(Yaml::parse(scaled, ""));
}

void set_the_age(World& world, const Yaml& recipe, const Lore* lore) {
  Settings& settings = world.settings;
  Chance chance = world.dice("age");
  if (lore == nullptr) settings.start = std::chrono::year(chance.whole(300, 1400)) / 3 / 1;
  settings.turn_months = 1;
  settings.end = months_after(settings.start, recipe["months_of_war"].whole(1, 600));
  settings.method = "hott";
  settings.scoring = Scoring::elements;
  settings.story.insert(StoryPart::fantasy);
  const auto& calendars = recipe["calendars"].items();
  settings.calendar = {mapped(calendars.at(chance.whole(0, count_of(calendars) - 1)).items(), &Yaml::text),
                       lore != nullptr && !lore->era.empty() ? lore->era : drawn_from(recipe["eras"], chance)};
  if (lore != nullptr && !world.sides.empty()) {
    const Side& greatest =
        *std::ranges::max_element(world.sides, {}, [&](const Side& side) { return land_held_by(world, side.id); });
    if (!lore->has_a_name) settings.name = fitted_name("", phrase_with(recipe["title"], greatest.name));
    settings.background = phrase_with(recipe["quarrel"], with_article(greatest.name));
  }
  settings.background = trimmed(settings.background + " " + drawn_from(recipe["omens"], chance, settings.name));
}

// How many borders each pair of realms has in common.
std::map<SideId, std::map<SideId, int>> marches_between(const World& world) {
  std::map<SideId, std::map<SideId, int>> shared;
  for (int border = 0; border < count_of(world.map->survey().borders); ++border) {
    const SideId& a = world.regions[world.map->link(border).a].owner;
    const SideId& b = world.regions[world.map->link(border).b].owner;
    if (!a || !b || a == b) continue;
    ++shared[a][b];
    ++shared[b][a];
  }
  return shared;
}

// The map's allies need not be each other's, so a realm joins an alliance only if it is the enemy of nobody in it.
void ally(World& world, const Lore& lore, const SideId& one, const SideId& other) {
  const auto in_its_bloc = [&](const SideId& id) {
    return filtered(mapped(world.sides, &Side::id), [&](const SideId& each) { return world.allied(each, id); });
  };
  const auto ones = in_its_bloc(one);
  const auto others = in_its_bloc(other);
  for (const SideId& a : ones) {
    for (const SideId& b : others) {
      const auto tie = lore.ties.find({a, b});
      if (tie != lore.ties.end() && tie->second == Relation::war)
        return write_treaty(world, one, other, Treaty{Relation::passage});
    }
  }
  Side& host = world.side(one);
  if (host.alliance.empty()) host.alliance = fitted_name("The League of ", with_article(host.name));
  for (const SideId& each : others) world.side(each).alliance = host.alliance;
}

// Allies make war together.
void go_to_war(World& world, const SideId& one, const SideId& other) {
  for (const Side& a : world.sides) {
    for (const Side& b : world.allied(a.id, one) ? std::span(world.sides) : std::span<Side>{}) {
      if (world.allied(b.id, other)) write_treaty(world, a.id, b.id, std::nullopt);
    }
  }
}

void keep_the_ties(World& world, const Lore& lore) {
  for (const Side& one : world.sides) {
    for (const Side& other : world.sides) {
      const auto tie = lore.ties.find({one.id, other.id});
      const bool are_friendly = tie != lore.ties.end() && tie->second == Relation::passage;
      if (one.id < other.id)
        write_treaty(world, one.id, other.id, Treaty{are_friendly ? Relation::passage : Relation::peace});
    }
  }
  for (const Relation relation : {Relation::vassalage, Relation::alliance}) {
    for (const auto& [sides, tie] : lore.ties) {
      if (tie != relation) continue;
      ally(world, lore, sides.first, sides.second);
      const bool is_free =
          !world.side(sides.first).overlord && find_by(world.sides, &Side::overlord, sides.second) == nullptr;
      if (tie == Relation::vassalage && is_free) world.side(sides.second).overlord = sides.first;
    }
  }
  for (const auto& [sides, tie] : lore.ties) {
    if (tie == Relation::war) go_to_war(world, sides.first, sides.second);
  }
  tidy_treaties(world);
}

// An enemy on its borders, if it has one; or else the neighbour that is most of its own size.
SideId rival_of(const World& world, const SideId& side, const std::map<SideId, int>& neighbours) {
  SideId rival;
  const auto merit = [&](const SideId& other) {
    const double sizes = std::abs(std::log(1.0 * land_held_by(world, other) / land_held_by(world, side)));
    return std::pair(world.hostile(side, other), std::sqrt(neighbours.at(other)) / (1 + sizes));
  };
  for (const auto& [other, borders] : neighbours) {
    if (!world.allied(side, other) && (!rival || merit(other) > merit(rival))) rival = other;
  }
  return rival;
}

void set_realms_at_odds(World& world, const Yaml& recipe, const Lore& lore) {
  keep_the_ties(world, lore);
  auto marches = marches_between(world);
  const double usual = 1.0 * count_of(world.regions) / std::max(1, count_of(world.sides));
  const bool has_its_own_wars =
      std::ranges::any_of(lore.ties, [](const auto& tie) { return tie.second == Relation::war; });
  for (Side& side : world.sides) {
    const int land = land_held_by(world, side.id);
    const SideId rival = rival_of(world, side.id, marches[side.id]);
    Chance chance = world.dice("temper").branch(side.id.text);
    side.minor = world.sides.size() > 3 && land < usual * recipe["minor_under_percent"].number(0, 100) / 100;
    side.temperament =
        side.minor ? Temperament::cautious : (chance.happens(0.5) ? Temperament::bold : Temperament::steady);
    if (rival && !has_its_own_wars && !side.minor) go_to_war(world, side.id, rival);
    const auto add = [&](bool so, Objective objective, const char* key) {
      objective.points = recipe["objectives"][key].whole(0, 1000);
      if (so) side.objectives.push_back(std::move(objective));
    };
    const auto seat_of = [&](const SideId& id) {
      return Objective{.aim = id == side.id ? Aim::hold : Aim::take,
                       .places = {lore.capitals.contains(id) ? lore.capitals.at(id) : RegionId{}}};
    };
    add(lore.capitals.contains(side.id), seat_of(side.id), "own_capital");
    add(lore.capitals.contains(rival), seat_of(rival), "rival_capital");
    for (const Yaml& gain : recipe["gains"].items()) {
      const int level = land + gain.whole(1, 10'000);
      add(level <= count_of(world.regions), {.aim = Aim::regions, .level = level}, "more_regions");
    }
  }
}

// Empty, if it is better named after its region.
std::string name_of_marker(const Lore::Marker& marker, const Yaml& recipe) {
  if (marker.name.empty() || has(mapped(recipe.items_of("nameless_markers"), &Yaml::text), marker.type)) return {};
  const Yaml* phrase = recipe["marker_names"].find(marker.type);
  return phrase != nullptr ? phrase_with(*phrase, marker.name) : marker.name;
}

void place_sites(World& world, const Yaml& recipe, const Lore* lore) {
  Chance chance = world.dice("sites");
  auto relics = mapped(recipe["relics"].items(), [](const Yaml& relic) { return &relic; });
  chance.shuffle(relics);
  const auto& kinds = recipe["sites"].items();
  std::set<RegionId> taken;
  const auto add = [&](const Yaml& kind, const RegionId& region, const std::string& name) {
    const Yaml* relic = world.saga.sites.size() < relics.size() ? relics[world.saga.sites.size()] : nullptr;
    const int danger = kind["danger"].whole(0, 5);
    world.saga.sites[++world.saga.last_number] = {
        fitted_name("", name.empty() ? drawn_from(kind["names"], chance, world.name_of(region)) : name),
        region,
        kind["kind"].as<SiteKind>(),
        kind["guardians"].text(),
        kind["element"].as<Element>(),
        danger,
        danger + (relic != nullptr ? 0 : 2),
        relic != nullptr ? (*relic)["name"].text() : "",
        relic != nullptr ? (*relic)["gift"].text() : ""};
    taken.insert(region);
  };
  const int wanted = std::clamp(count_of(world.regions) / recipe["regions_to_a_site"].whole(1, 10'000), 4, 40);
  for (const Lore::Marker& marker : lore != nullptr ? lore->markers : std::vector<Lore::Marker>{}) {
    const auto is_its = [&](const Yaml& kind) {
      return has(mapped(kind.items_of("markers"), &Yaml::text), marker.type);
    };
    if (const Yaml* kind = find_by(kinds, is_its, true); kind != nullptr && world.saga.sites.size() < 200)
      add(*kind, marker.region, name_of_marker(marker, recipe));
  }
  auto places = mapped(world.map->regions(), [](const Region& region) { return &region; });
  chance.shuffle(places);
  std::ranges::stable_partition(places, [](const Region* region) { return !region->fort; });
  for (std::size_t next = chance.whole(0, 99); const Region* region : places) {
    if (count_of(world.saga.sites) >= wanted) break;
    const auto is_taken = [&](const RegionId& id) { return taken.contains(id); };
    if (!is_taken(region->id) && std::ranges::none_of(world.map->neighbours(region->id), is_taken))
      add(kinds.at(next++ % kinds.size()), region->id, {});
  }
}

}  // namespace

World as_fantasy(World world, const Yaml& recipe, const Lore* lore) {
  if (lore == nullptr) {
    Survey survey = world.map->survey();
    for (Region& region : survey.regions)
      std::tie(region.glory_region, region.landscape) = std::pair(GloryRegion::i, "");
    lay_map(world, std::move(survey));
  }
  fit_the_rules(world, recipe);
  set_the_age(world, recipe, lore);
  for (Side& side : world.sides) {
    side.sightings.clear();
    side.forces_seen = 0;
    side.currency = recipe["currency"].text();
    side.treasury = recipe["treasury"].whole(0, 1000);
  }
  if (lore != nullptr) set_realms_at_odds(world, recipe, *lore);
  raise_hosts(world, recipe, lore != nullptr ? lore->capitals : std::map<SideId, RegionId>{}, lore != nullptr);
  place_sites(world, recipe, lore);
  return opened(std::move(world));
}

}  // namespace vedette
