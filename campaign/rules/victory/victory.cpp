#include "campaign/rules/victory/victory.hpp"

#include "base/text/prose.hpp"
#include "campaign/rules/forces/side_order.hpp"
#include "campaign/rules/victory/objective_text.hpp"

namespace vedette {
namespace {

int regions_of(const World& world, const SideId& side) {
  return static_cast<int>(std::ranges::count(world.regions, side, &RegionState::owner));
}

// Over `places`, or else over all that the side holds.
double mean_stability(const World& world, const SideId& side, const std::vector<RegionId>& places) {
  if (!places.empty()) return world.stability_in(places, side);
  const int total =
      sum_of(world.regions, [&](const RegionState& state) { return state.owner == side ? state.stability : 0; });
  return static_cast<double>(total) / std::max(1, regions_of(world, side));
}

Progress progress_of_relief(const World& world, const Friends& friends, const RegionId& fort) {
  const RegionState& state = world.state_of(fort);
  if (!friends.include(state.owner)) return Progress::failed;
  const auto has_come = [&](const auto& entry) {
    const Army& army = entry.second;
    return army.region == fort && friends.include(army.side) && army.came_from && !army.detached;
  };
  return !state.besieged && std::ranges::any_of(world.armies, has_come) ? Progress::met : Progress::open;
}

bool is_broken(const World& world, const Objective& objective) {
  if (const auto found = world.armies.find(objective.army); found != world.armies.end())
    return std::int64_t{100} * found->second.strength() <=
           static_cast<std::int64_t>(objective.level) * sum_of(found->second.units, &Unit::full);
  return std::ranges::none_of(world.sides, [&](const Side& side) {
    return std::ranges::any_of(side.expected, [&](const Army& due) { return due.arrives && due.id == objective.army; });
  });
}

// The garrison's side wins by a good report, and its enemy by anything less.
Progress progress_of_tour(const World& world, const SideId& side) {
  for (const Tour& tour : world.tours) {
    if (!tour.grade || (tour.side != side && tour.pool.side != side)) continue;
    return (*tour.grade >= world.campaign_rules().tours.wins_with) == (tour.side == side) ? Progress::met
                                                                                          : Progress::failed;
  }
  return Progress::open;
}

// `owner` is a side, or the player whose private aim it is.
void update(Change& change, const Actor& owner, Objective& objective, bool time_is_up) {
  const World& world = change.world;
  objective.progress = progress_of(world, owner.side, objective);
  if (time_is_up && !objective.is_settled()) objective.progress = objective.scores() ? Progress::met : Progress::failed;
  if (!objective.is_settled()) return;

  change.alerted.insert(owner.side);
  if (owner.player) {
    change.confide(owner, objective.scores() ? What::aim_met : What::aim_missed,
                   {{"player", world.name_of_actor(owner)}, objective_fact(world, objective)}, {}, world.date(),
                   world.date());
    return;
  }
  Event& event = change.tell(owner.side, objective.scores() ? What::objective_met : What::objective_missed,
                             {objective_fact(change.world, objective)});
  if (objective.is_public()) event.publish({"side", "objective"});
}

bool is_in_the_war(const World& world, const Side& side) {
  const auto keeps_it_up = [&](const Tour& tour) { return tour.pool.side == side.id && !tour.ended; };
  return std::ranges::any_of(world.armies, [&](const auto& entry) { return entry.second.side == side.id; }) ||
         find_by(world.regions, &RegionState::owner, side.id) != nullptr ||
         std::ranges::any_of(world.tours, keeps_it_up) ||
         std::ranges::any_of(side.expected, [](const Army& due) { return due.arrives.has_value(); });
}

// Points decide, then victories, then regions.
Verdict verdict_on(const World& world, std::vector<const Side*> sides, What occasion, Facts decided_by = {}) {
  const auto merit = [&](const Side* side) {
    return std::tuple(side->points(), side->victories, regions_of(world, side->id));
  };
  std::ranges::stable_sort(sides, std::greater{}, merit);
  Facts facts{{"occasion", occasion, std::move(decided_by)}};
  const bool is_contested = sides.size() > 1;
  if (is_contested && std::ranges::any_of(sides, [](const Side* side) { return !side->objectives.empty(); })) {
    for (const Side* side : sides)
      facts.push_back({"scores", What::score, {{"side", *side}, {"points", side->points()}}});
  }
  if (is_contested && merit(sides[0]) == merit(sides[1])) return {world.date(), {}, facts};
  facts.emplace_back("side", *sides[0]);
  if (is_contested && sides[0]->points() == sides[1]->points())
    facts.push_back(mark(sides[0]->victories > sides[1]->victories ? "on-battles" : "on-regions", true));
  return {world.date(), sides[0]->id, facts};
}

std::optional<Verdict> verdict_due(const World& world, bool time_is_up) {
  std::vector<const Side*> all;
  std::vector<const Side*> decided;
  Fact objective;
  for (const Side& side : world.sides) {
    if (side.wild) continue;
    all.push_back(&side);
    const auto found = std::ranges::find_if(
        side.objectives, [](const Objective& each) { return each.decisive && each.progress == Progress::met; });
    if (found == side.objectives.end()) continue;
    decided.push_back(&side);
    objective = objective_fact(world, *found);
  }
  if (!decided.empty()) return verdict_on(world, decided, What::decided, {only_if(decided.size() == 1, objective)});
  if (time_is_up && !all.empty()) return verdict_on(world, all, What::time_is_up);
  const auto left = filtered(all, [&](const Side* side) { return is_in_the_war(world, *side); });
  const auto has_enemy_in = [&](const auto& sides) {
    return std::ranges::any_of(sides, [&](const Side* side) { return !world.allied(side->id, left.front()->id); });
  };
  const auto beaten = filtered(all, [&](const Side* side) { return !has(left, side) && side->ledger.start > 0; });
  if (left.empty() || has_enemy_in(left) || !has_enemy_in(beaten)) return std::nullopt;
  return verdict_on(world, left, What::no_enemy_left);
}

}  // namespace

Progress progress_of(const World& world, const SideId& side, const Objective& objective) {
  // Making peace with whoever holds a place is not taking it.
  const auto comrades =
      filtered(world.sides, [&](const Side& each) { return !world.side(side).former_enemies.contains(each.id); });
  const Friends friends(comrades, side);
  const bool holds_all = std::ranges::all_of(
      objective.places, [&](const RegionId& id) { return friends.include(world.state_of(id).owner); });
  const auto holding_if = [](bool so) { return so ? Progress::holding : Progress::open; };
  switch (objective.aim) {
    case Aim::hold: return holding_if(holds_all);
    case Aim::take: return holds_all ? Progress::met : Progress::open;
    case Aim::relieve: return progress_of_relief(world, friends, objective.places.front());
    case Aim::regions: return holding_if(regions_of(world, side) >= objective.level);
    case Aim::stability: return holding_if(mean_stability(world, side, objective.places) >= objective.level);
    case Aim::break_army: return is_broken(world, objective) ? Progress::met : Progress::open;
    case Aim::tour: return progress_of_tour(world, side);
  }
  return Progress::open;
}

void judge(Change& change) {
  World& world = change.world;
  if (world.verdict) return;
  // A deferred battle may yet change things.
  const bool time_is_up = world.settings.end && world.date() >= *world.settings.end && world.battles.empty();
  const auto fought_over = world.battlegrounds();
  const auto weigh = [&](const Actor& owner, std::vector<Objective>& objectives) {
    for (Objective& objective : objectives) {
      const bool in_doubt =
          std::ranges::any_of(objective.places, [&](const RegionId& id) { return fought_over.contains(id); });
      if (!objective.is_settled() && !in_doubt)
        update(change, owner, objective, time_is_up || (objective.by && world.date() >= *objective.by));
    }
  };
  for (Side& side : sides_by_id(world)) weigh({side.id}, side.objectives);
  for (Player& player : world.players) {
    if (player.is_seated()) weigh(player.actor(), player.aims);
  }
  world.verdict = verdict_due(world, time_is_up);
  if (world.verdict) change.announce(What::verdict, world.verdict->facts);
}

void take_stock_of_objectives(World& world) {
  const auto weigh = [&](const SideId& side, std::vector<Objective>& objectives) {
    for (Objective& objective : objectives) {
      if (world.verdict || objective.is_settled()) continue;
      const Progress progress = progress_of(world, side, objective);
      const bool holds = progress == Progress::holding || (objective.aim == Aim::take && progress == Progress::met);
      objective.progress = holds ? Progress::holding : Progress::open;
    }
  };
  for (Side& side : world.sides) weigh(side.id, side.objectives);
  for (Player& player : world.players) {
    if (player.is_seated()) weigh(player.side, player.aims);
  }
}

void review_verdict(Change& change) {
  World& world = change.world;
  const auto due = verdict_due(world, world.settings.end && world.date() >= *world.settings.end);
  if (!world.verdict || (due && due->winner == world.verdict->winner)) return;
  world.verdict.reset();
  change.announce(What::verdict_withdrawn);
}

std::vector<Standing> standings_of(const World& world) {
  return mapped(world.sides, [&](const Side& side) {
    const int figures = sum_of(
        world.armies, [&](const auto& entry) { return entry.second.side == side.id ? entry.second.figures() : 0; });
    return Standing{world.turn,
                    world.date(),
                    side.id,
                    regions_of(world, side.id),
                    side.points(),
                    figures,
                    mean_stability(world, side.id, {})};
  });
}

void remember_enemies(const World& before, World& now) {
  for (Side& side : now.sides) {
    const Side* was = find_by(before.sides, &Side::id, side.id);
    if (was == nullptr) continue;
    for (const Side& other : before.sides) {
      const Side* is = find_by(now.sides, &Side::id, other.id);
      if (is != nullptr && side.relation_to(*is) == Relation::alliance && !was->is_friend_of(other))
        side.former_enemies.insert(other.id);
    }
  }
}

}  // namespace vedette
