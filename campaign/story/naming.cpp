#include "campaign/story/naming.hpp"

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

void name_the_tour(const World& world, const Cast& cast, Facts& names) {
  if (cast.tour == 0) return;
  const Tour& tour = world.tour(cast.tour);
  names.insert(names.end(),
               {{"fort", world.region(tour.fort)}, {"band", tour.pool.name}, {"chief", tour.pool.leader.name}});
  if (const Village* village = village_cast(world, cast))
    names.insert(names.end(), {{"village", world.region(village->region)}, {"headman", village->headman}});
  if (const Man* man = man_cast(world, cast)) names.emplace_back("man", man->title());
}

}  // namespace

Facts names_in(const World& world, const Cast& cast) {
  Facts names;
  const auto name_side = [&](const char* key, const SideId& id) {
    if (const Side* side = find_by(world.sides, &Side::id, id)) names.emplace_back(key, *side);
  };
  name_side("side", cast.side);
  name_side("enemy", cast.enemy);
  for (const auto& [key, id] : {std::pair{"region", cast.region}, {"beyond", cast.beyond}}) {
    if (world.map->contains(id)) names.emplace_back(key, world.region(id));
  }
  if (const Army* army = army_meant(world, {}, cast))
    names.insert(names.end(), {{"army", *army}, {"commander", army->commander.name}});
  if (const Unit* unit = unit_cast(world, cast)) names.emplace_back("unit", unit->name);
  if (const Commander* leader = leader_cast(world, cast))
    names.insert(names.end(), {{"leader", leader->name}, {"hero", leader->name}, {"magician", leader->name}});
  if (const QuestSite* site = site_cast(world, cast)) {
    names.insert(names.end(), {{"site", site->name},
                               {"guardians", site->guardians.empty() ? "things" : site->guardians},
                               {"relic", site->relic.empty() ? "the hoard" : site->relic}});
  }
  if (const auto found = world.saga.captives.find(cast.captive); found != world.saga.captives.end()) {
    const Captive& captive = found->second;
    names.emplace_back("captive", captive.leader
                                      ? captive.leader->name
                                      : (captive.man.empty() ? (captive.count() == 1 ? "the prisoner" : "the prisoners")
                                                             : captive.man));
  }
  if (const auto levies = cast.levy.empty() ? std::map<std::string, Levy>{} : levies_of(world, cast.side);
      levies.contains(cast.levy))
    names.emplace_back("levy", troops_from(world, levies.at(cast.levy), cast.region).name);
  name_the_tour(world, cast, names);
  std::ranges::move(names_on_the_table(world, cast), std::back_inserter(names));
  if (cast.side) {
    Chance chance = world.dice("stranger").branch(cast.side.text).branch(cast.region.text);
    names.emplace_back("stranger",
                       invented_name(world, cast.tour != 0 ? world.tour(cast.tour).pool.side : cast.side, chance));
  }
  return names;
}

Target target_in(const World& world, CastRole role, const Cast& cast) {
  const auto named = [](const std::string& name, const std::string& note) {
    return Target{slug(name).empty() ? folded(name) : slug(name), name, note};
  };
  const auto stability = [&] { return fmt::format("stability {}", world.state_of(cast.region).stability); };
  switch (role) {
    case CastRole::region:
      return {cast.region.text, world.name_of(cast.region), world.holds(cast.side, cast.region) ? stability() : ""};
    case CastRole::village:
      return {cast.region.text, world.name_of(cast.region), village_cast(world, cast)->attitude() + ", " + stability()};
    case CastRole::enemy: return {cast.enemy.text, world.side(cast.enemy).name};
    case CastRole::army:
      return {cast.army.text, world.army(cast.army).name, "at " + world.name_of(world.army(cast.army).region)};
    case CastRole::road:
      return named(fmt::format("{} to {}", world.name_of(cast.region), world.name_of(cast.beyond)), "");
    case CastRole::site: {
      const QuestSite& site = *site_cast(world, cast);
      return named(site.name, fmt::format("at {}, danger {}", world.name_of(site.region), site.danger));
    }
    case CastRole::levy: {
      const Troops troops = troops_from(world, levies_of(world, cast.side).at(cast.levy), cast.region);
      return named(fmt::format("{} at {}", troops.name, world.name_of(cast.region)),
                   troops.element ? fmt::format("{} × {}", troops.figures, spaced(word(*troops.element)))
                                  : fmt::format("{} {}", troops.figures, spaced(word(troops.type))));
    }
    default: break;
  }
  const Facts names = names_in(world, cast);
  return named(fact_in(names, word(role))->text, "");
}

Fact tale_of(const World& world, const Cast& cast, const Facts& remembered, const std::string& text) {
  Facts parts{{"says", text}};
  std::optional<Facts> today;
  for (const std::string& gap : gaps_in(text)) {
    if (fact_in(parts, gap) != nullptr) continue;
    const Fact* name = fact_in(remembered, gap);
    if (name == nullptr) name = fact_in(today ? *today : today.emplace(names_in(world, cast)), gap);
    if (name != nullptr) {
      parts.push_back(*name);
    } else if (gap == "month") {
      parts.emplace_back(gap, world.settings.calendar.month(world.date()));
    } else {
      parts.emplace_back(gap, local_word(world,
                                         cast.tour != 0 ? world.tour(cast.tour).fort
                                                        : (world.map->contains(cast.region) ? cast.region : RegionId{}),
                                         gap));
    }
  }
  return {"tale", What::tale, parts};
}

std::string plain_words(const Fact& tale) {
  return with_gaps_filled(tale.parts.front().text,
                          [&](const std::string& gap) { return fact_in(tale.parts, gap)->text; });
}

}  // namespace vedette
