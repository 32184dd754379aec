#include "campaign/story/quests.hpp"

#include <cmath>

#include "base/text/articles.hpp"
#include "base/text/prose.hpp"
#include "campaign/rules/contact/occupation.hpp"
#include "campaign/rules/forces/muster.hpp"
#include "campaign/story/subjects.hpp"

namespace vedette {
namespace {

auto quest_of(World& world, const Cast& cast) {
  return std::ranges::find(world.saga.quests, cast.leader, [](const auto& entry) { return entry.second.hero.serial; });
}

// His own if he can, or else the strongest that he can reach.
Army* army_to_come_back_to(World& world, const Quest& quest) {
  const auto merit = [&](const Army& army) { return std::pair(army.serial == quest.army, army.worth()); };
  Army* best = nullptr;
  for (auto& [id, army] : world.armies) {
    const bool suits = army.side == quest.side && army.tour == 0 && !army.in_fort && is_at_hand(world, army) &&
                       (!quest.element || army.units.front().element);
    if (suits && (best == nullptr || merit(army) > merit(*best))) best = &army;
  }
  return best;
}

bool come_home(Change& change, const Quest& quest) {
  Army* army = army_to_come_back_to(change.world, quest);
  if (army == nullptr) return false;
  army->leaders.push_back(quest.hero);
  if (quest.element) {
    Unit unit = *quest.element;
    for (int copy = 2; find_by(army->units, &Unit::id, unit.id) != nullptr; ++copy)
      unit.id = fitted_name("", quest.element->id, fmt::format("-{}", copy));
    change.world.side(quest.side).ledger.arrived += unit.figures;
    army->units.push_back(std::move(unit));
  }
  change.record(What::hero_returns, *army,
                {{"hero", quest.hero.name}, {"goal", quest.goal}, mark("forestalled", quest.site < 0)});
  return true;
}

SideId the_wild(World& world) {
  if (const Side* known = find_by(world.sides, &Side::wild, true)) return known->id;
  SideId id{"wild"};
  while (find_by(world.sides, &Side::id, id) != nullptr) id.text += "-things";
  world.sides.push_back({.id = id,
                         .name = "The Wild",
                         .colour = "#3d3a36",
                         .automatic = true,
                         .temperament = Temperament::bold,
                         .names = "invented",
                         .wild = true});
  return id;
}

Unit elements_of(const World& world, Element element, const std::string& name, int count) {
  const auto& sort = world.rules->battle.elements.sorts.at(element);
  Unit unit{{word(element), name, sort.marches_as, count, static_cast<double>(sort.cost), element}};
  unit.full = count;
  return unit;
}

}  // namespace

void begin_quest(World& world, const Cast& cast) {
  const QuestSite* site = site_cast(world, cast);
  for (auto& [id, army] : world.armies) {
    const Commander* hero = find_by(army.leaders, &Commander::serial, cast.leader);
    if (hero == nullptr || site == nullptr || !is_at_hand(world, army)) continue;
    const double km_a_day =
        world.campaign_rules().march.km_a_day.at(UnitType::light_cavalry) * world.story_rules().quest_pace;
    const double way = distance(world.region(army.region).at, world.region(site->region).at);
    Quest quest{.side = army.side,
                .hero = *hero,
                .army = army.serial,
                .site = cast.site,
                .goal = site->name,
                .days = static_cast<int>(std::clamp(std::ceil(way / km_a_day), 1.0, 3650.0))};
    quest.due = std::min(world.date() + Days(quest.days), last_day_of_the_calendar);
    std::erase(army.leaders, quest.hero);
    const auto his = std::ranges::find(army.units, quest.hero.element, &Unit::serial);
    if (his != army.units.end() && his->element && his->figures == 1 && his->strength() == 1 && army.figures() > 1 &&
        army.commander.element != his->serial) {
      quest.element = *his;
      army.units.erase(his);
      ++world.side(army.side).ledger.departed;
    } else {
      quest.hero.element = {};
    }
    world.saga.quests[++world.saga.last_number] = std::move(quest);
    return;
  }
}

void achieve_quest(World& world, const Cast& cast) {
  Commander* hero = changeable(world, leader_cast(world, cast));
  const QuestSite* site = site_cast(world, cast);
  if (hero == nullptr || site == nullptr) return;
  if (!site->relic.empty())
    hero->gains[capitalised(site->relic)] = {site->gift, static_cast<double>(world.story_rules().relic_percent),
                                             world.date()};
  if (world.tells(StoryPart::treasury)) world.side(cast.side).treasury += site->treasure;
  world.saga.sites.erase(cast.site);
}

void fall_on_quest(World& world, const Cast& cast) {
  const auto quest = quest_of(world, cast);
  if (quest == world.saga.quests.end()) return;
  world.side(quest->second.side)
      .careers.push_back({quest->second.hero,
                          {"army", "A quest to " + quest->second.goal},
                          world.date(),
                          {"end", What::struck, {{"fate", word(Fate::killed)}}}});
  world.saga.quests.erase(quest);
}

std::vector<Cast> follow_quests(Change& change) {
  World& world = change.world;
  std::erase_if(world.saga.quests, [&](const auto& entry) {
    return entry.second.is_homeward && entry.second.due <= world.date() && come_home(change, entry.second);
  });
  std::vector<Cast> arrivals;
  for (auto& [number, quest] : world.saga.quests) {
    if (quest.is_homeward || quest.due > world.date()) continue;
    quest.is_homeward = true;
    quest.due = std::clamp(quest.due + Days(quest.days), world.date() + Days(1),
                           std::max(world.date() + Days(1), last_day_of_the_calendar));
    const auto site = world.saga.sites.find(quest.site);
    const auto is_there_first = [&, goal = quest.site](const Cast& other) { return other.site == goal; };
    if (site == world.saga.sites.end() || std::ranges::any_of(arrivals, is_there_first)) {
      quest.site = -1;
    } else {
      arrivals.push_back(
          {.side = quest.side, .region = site->second.region, .leader = quest.hero.serial, .site = quest.site});
    }
  }
  return arrivals;
}

void send_monsters(World& world, const Cast& cast, int points, int days) {
  const QuestSite* site = site_cast(world, cast);
  if (site == nullptr || !world.map->contains(cast.region) || world.battlegrounds().contains(cast.region) || points < 1)
    return;
  const std::string kind = site->guardians.empty() ? "things" : site->guardians;
  const std::string name = fitted_name("The horde from ", in_a_sentence(site->name));
  const Date until = std::min(world.date() + Days(days), last_day_of_the_calendar);
  // A site has only the one brood. If that is out already, it moves on to its new prey.
  for (auto& [id, out] : world.armies) {
    if (out.name != name || !world.side(out.side).wild) continue;
    out.held_until = std::max(out.held_until, std::optional(until));
    if (world.battle_of(id) == nullptr && out.region != cast.region) {
      out.move_to(cast.region, world.date());
      out.came_from = {};
    }
    return;
  }
  Army host{.id = world.fresh_army_id(slug(kind).empty() ? "monsters" : slug(kind)),
            .name = name,
            .side = the_wild(world),
            .region = cast.region,
            .commander = {fitted_name("The eldest of the ", kind)},
            .is_a_party = true,
            .held_until = until};
  const int cost = world.rules->battle.elements.sorts.at(site->element).cost;
  const int chief = site->element == Element::horde ? points : std::max(1, 2 * points / 3 / cost);
  host.units.push_back(elements_of(world, site->element, capitalised(kind), chief));
  if (points > chief * cost)
    host.units.push_back(elements_of(world, Element::horde, "Hangers-on", points - (chief * cost)));
  bring_on(world, std::move(host));
}

void let_monsters_ravage(Change& change) {
  World& world = change.world;
  for (const auto& [id, army] : std::map(world.armies)) {
    if (!world.side(army.side).wild || world.battle_of(id) != nullptr) continue;
    const bool is_beaten = 3 * army.figures() <= 2 * sum_of(army.units, &Unit::full);
    if (is_beaten || army.held_until <= world.date()) {
      change.announce(What::monsters_gone,
                      {{"monsters", army.name}, {"place", world.region(army.region)}, mark("beaten", is_beaten)});
      strike_army(world, id, Health::departed);
      for (Side& side : world.sides)
        std::erase_if(side.sightings, [&, gone = id](const Sighting& seen) { return seen.army == gone; });
      continue;
    }
    RegionState& state = world.state_of(army.region);
    state.raided = world.date();
    state.stability = std::max(0, state.stability - 1);
    change.tell(state.owner, What::monsters_ravage, {{"monsters", army.name}, {"stability", state.stability}},
                army.region);
  }
}

}  // namespace vedette
