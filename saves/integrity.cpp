#include "saves/integrity.hpp"

#include "base/text/articles.hpp"

namespace vedette {
namespace {

// The world's own look-ups refuse what is not there.
void require_side(const World& world, const SideId& id) { world.side(id); }
void require_region(const World& world, const RegionId& id) { world.map->index_of(id); }

void require_army(const World& world, const Army& army) {
  require_side(world, army.side);
  require_region(world, army.region);
  for (const RegionId& region : army.orders.route) require_region(world, region);
  for (const RegionId& region : army.orders.onward) require_region(world, region);
  for (const Sequel& next : army.orders.then) {
    for (const RegionId& region : next.places) require_region(world, region);
  }
  if (army.tour != 0) world.tour(army.tour);
  // A detachment may have only wounded to bring home.
  if (army.units.empty() || (army.figures() == 0 && !army.detached)) refuse("{} has no figures", army.name);
  for (const Unit& unit : army.units) {
    if (unit.figures < 0 || unit.returning < 0 || unit.returning > unit.wounded)
      refuse("the figures of {} do not add up", unit.name);
    if (!unit.men.empty() && (count_of(unit.men) != unit.strength() ||
                              std::ranges::count(unit.men, Health::fit, &Man::health) != unit.figures))
      refuse("the roster of {} does not match its figures", unit.name);
  }
}

void require_whole_post(const World& world) {
  const auto require_return = [&](int number) {
    if (!world.post.returns.contains(number)) refuse("a report has lost its army");
  };
  for (const auto& [army, number] : world.post.latest) require_return(number);
  for (const auto& [number, state] : world.post.returns) {
    if (!state.army.arrives) require_army(world, state.army);
  }
  for (const auto& [id, dispatch] : world.post.road) {
    std::ranges::for_each(dispatch.news.returns, require_return);
    const bool has_its_words =
        dispatch.says || dispatch.kind == DispatchKind::report || dispatch.kind == DispatchKind::rumour;
    if (dispatch.riders.empty() || !has_its_words ||
        dispatch.errand.has_value() != (dispatch.kind == DispatchKind::order))
      refuse("dispatch {} is not whole", id);
  }
  for (const Player& player : world.players) {
    require_side(world, player.side);
    const Knowledge& knows = player.knows;
    if (!knows.regions.empty() &&
        !std::ranges::equal(knows.regions, world.map->regions(), {}, &RegionNews::region, &Region::id))
      refuse("the map of {} is not whole", player.full_name());
    for (const ArmyNews& news : knows.armies) {
      if (news.state != 0) require_return(news.state);
    }
    if (std::ranges::any_of(knows.sightings, [](const Sighting& seen) { return seen.figures < 1; }))
      refuse("{} has sighted an army of nobody", player.full_name());
  }
}

void require_whole_saga(const World& world) {
  const Saga& saga = world.saga;
  const auto require_cast = [&](const Cast& cast) {
    if (cast.side) require_side(world, cast.side);
    if (cast.tour != 0) world.tour(cast.tour);
  };
  for (const auto& [id, card] : saga.decisions) {
    require_side(world, card.cast.side);
    require_cast(card.cast);
    if (std::ranges::count(card.choices, true, &CardChoice::is_default) != 1)
      refuse("the decision {} is not whole", id);
  }
  for (const auto& [number, follow_up] : saga.follow_ups) require_cast(follow_up.cast);
  for (const auto& [number, site] : saga.sites) require_region(world, site.region);
  for (const auto& [number, quest] : saga.quests) require_side(world, quest.side);
  for (const auto& [number, captive] : saga.captives) {
    for (const SideId& side : {captive.side, captive.captor}) require_side(world, side);
    require_region(world, captive.region);
    if (captive.count() < 1) refuse("it has prisoners who are nobody");
  }
}

void require_tour(const World& world, const Tour& tour) {
  if (&world.tour(tour.id) != &tour || tour.district.empty() || tour.stability.empty() || tour.commanders.empty())
    refuse("tour {} is not whole", tour.id);
  require_side(world, tour.side);
  require_side(world, tour.pool.side);
  for (const RegionId& region : tour.district) require_region(world, region);
}

void require_battle(const World& world, const Battle& battle) {
  require_region(world, battle.region);
  if (battle.tour != 0 && find_by(world.tour(battle.tour).incidents, &Incident::battle, battle.id) == nullptr)
    refuse("tour {} has lost battle {}", battle.tour, number(battle.id));
  for (const BattleSide role : both_sides) {
    require_side(world, {battle.encounter.forces[role].side});
    if (world.settings.one_off) continue;
    if (battle.armies[role].empty()) refuse("battle {} has lost its armies", number(battle.id));
    const int figures = sum_of(battle.armies[role], [&](const ArmyId& id) { return world.army(id).figures(); });
    if (figures != battle.encounter.forces[role].figures()) {
      refuse("{} is not as it was when battle {} began", world.army(battle.armies[role].front()).name,
             number(battle.id));
    }
  }
}

}  // namespace

void require_whole(const World& world) {
  if (world.regions.size() != world.map->regions().size()) refuse("its map has changed");
  if (world.settings.turn_days < 1 || world.settings.length_since > count_of(world.settings.turns) + 1)
    refuse("its calendar is not whole");
  for (const Side& side : world.sides) {
    for (const Sighting& seen : side.sightings) {
      if (seen.figures < 1) refuse("{} sighted an army of nobody", with_verb(side.name, "has", "have"));
    }
  }
  for (std::size_t i = 0; i < world.regions.size(); ++i) {
    if (const int stability = world.regions[i].stability; stability < 0 || stability > most_stability)
      refuse("{} has a stability of {}", world.map->regions()[i].name, stability);
    for (const SideId* side : {&world.regions[i].owner, &world.map->regions()[i].home}) {
      if (*side) require_side(world, *side);
    }
  }
  require_whole_post(world);
  require_whole_saga(world);
  for (const Tour& tour : world.tours) require_tour(world, tour);
  for (const auto& [id, army] : world.armies) require_army(world, army);
  for (const auto& [id, battle] : world.battles) require_battle(world, battle);
}

void require_balanced(const World& world) {
  std::map<SideId, std::int64_t> serving;
  for (const auto& [id, army] : world.armies) serving[army.side] += army.strength();
  for (const Side& side : world.sides) {
    const Ledger& ledger = side.ledger;
    const std::int64_t had = std::int64_t{ledger.start} + ledger.arrived;
    const std::int64_t found = serving[side.id] + ledger.killed + ledger.missing + ledger.departed;
    if (had != found && !world.settings.one_off)
      refuse("{} had {} figures, but {} are accounted for", with_verb(side.name, "has", "have"), had, found);
  }
}

}  // namespace vedette
