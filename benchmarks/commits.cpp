// What saving costs in a campaign of the usual size. Every time includes the disk.
#include "benchmarks/campaigns.hpp"
#include "saves/library.hpp"
#include "saves/tables/database.hpp"

namespace vedette {
namespace {

void sudan_turn(benchmark::State& state) {
  CampaignFile file(saved(with_automatic_sides(load_theatre("sudan", 1))));
  Laps laps;
  while (state.KeepRunning()) {
    while (!file.world().battles.empty()) file.submit(ResolveByDice{file.world().battles.begin()->first});
    state.SetIterationTime(time_command(laps, file, EndTurn{}));
  }
  laps.report(state);
}

// One order, with its journal entry and undo step, beside one row written as safely.
void commit_beside_sqlite(benchmark::State& state) {
  CampaignFile file(saved(load_theatre("sudan", 1)));
  const ArmyId army = file.world().armies.begin()->first;
  SQLite::Database bare(text_of(scratch_folder() / "bare.sqlite"), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  bare.exec("PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS orders (text TEXT)");
  Laps ours;
  Laps theirs;
  for (bool digs = true; state.KeepRunning(); digs = !digs) {
    state.SetIterationTime(ours.time([&] { file.submit(Order{army, digs ? OrderKind::fortify : OrderKind::hold}); }));
    theirs.time([&] { bare.exec("BEGIN IMMEDIATE; INSERT INTO orders VALUES ('hold'); COMMIT"); });
  }
  ours.report_beside(state, "sqlite", theirs);
}

BENCHMARK(sudan_turn)->Apply(in_laps<40>);
BENCHMARK(commit_beside_sqlite)->Apply(in_laps<200>);

}  // namespace
}  // namespace vedette
