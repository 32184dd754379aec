// What a user waits for with 10,000 regions and 500 armies, beside a world a tenth the size.
#include "benchmarks/campaigns.hpp"
#include "benchmarks/fresh_process.hpp"
#include "campaign/rules/marching/orders.hpp"

namespace vedette {
namespace {

void large_opening(benchmark::State& state) {
  Laps large;
  Laps tenth;
  while (state.KeepRunning()) {
    state.SetIterationTime(time_opening(large, campaign_at_war(10'000)));
    time_opening(tenth, campaign_at_war(1000));
  }
  large.report_beside(state, "tenth", tenth);
}

void large_automatic_turn(benchmark::State& state) {
  CampaignFile large_file(campaign_at_war(10'000));
  CampaignFile tenth_file(campaign_at_war(1000));
  Laps large;
  Laps tenth;
  while (state.KeepRunning()) {
    state.SetIterationTime(time_command(large, large_file, EndTurn{}));
    time_command(tenth, tenth_file, EndTurn{});
    large_file.undo();
    tenth_file.undo();
  }
  large.report_beside(state, "tenth", tenth);
}

// Each army makes for somewhere in the enemy's homeland.
World with_every_army_marching(World world) {
  Chance chance(1);
  Change change{std::move(world)};
  const auto& regions = change.world.map->regions();
  for (const auto& [id, army] : change.world.armies) {
    const Region* goal = nullptr;
    while (goal == nullptr || !goal->home || goal->home == army.side)
      goal = &regions[chance.whole(0, count_of(regions) - 1)];
    carry_out(change, Order{id, OrderKind::march, {goal->id}});
  }
  return change.world;
}

void large_marching_turn(benchmark::State& state) {
  World world = with_every_army_marching(generated_world(10'000));
  for (Side& side : world.sides) side.automatic = false;
  CampaignFile file(saved(world));
  Laps laps;
  while (state.KeepRunning()) {
    state.SetIterationTime(time_command(laps, file, EndTurn{}));
    file.undo();
  }
  laps.report(state);
}

// The time is that of a whole program, which opens the campaign, ends a turn and undoes it.
void large_peak_memory(benchmark::State& state) {
  const Path& large = campaign_at_war(10'000);
  Laps laps;
  double peak = 0;
  while (state.KeepRunning()) state.SetIterationTime(laps.time([&] { peak = peak_mb_of(Job::turn, large); }));
  const double tenth = peak_mb_of(Job::turn, campaign_at_war(1000));
  state.counters["peak_mb"] = peak;
  state.counters["tenth_mb"] = tenth;
  state.counters["ratio"] = peak / tenth;
}

BENCHMARK(large_opening)->Apply(in_laps<9>);
BENCHMARK(large_automatic_turn)->Apply(in_laps<9>);
BENCHMARK(large_marching_turn)->Apply(in_laps<9>);
BENCHMARK(large_peak_memory)->Apply(in_laps<1>);

}  // namespace
}  // namespace vedette
