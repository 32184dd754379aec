// What the umpire of a club waits for each week: the turn, and each player's pack.
#include "benchmarks/campaigns.hpp"
#include "saves/library.hpp"
#include "ui/papers/pack_files.hpp"

namespace vedette {
namespace {

// The Sudan with all eight commands taken, after four turns, and with a letter from each player on the road.
const Path& club_at_war() {
  static const Path path = [] {
    CampaignFile file(saved(load_theatre("sudan", 1)));
    const std::vector<Player> commands = file.world().players;
    for (const Player& each : commands) file.submit(ChangePlayer{.player = each.id, .name = "As " + each.title});
    for (int turn = 0; turn < 4; ++turn) file.submit(PlayTurn{});
    for (std::size_t i = 0; i < commands.size(); ++i)
      file.submit(WriteLetter{commands[i].actor(), commands[(i + 1) % commands.size()].actor(), "Come at once."});
    return file.path();
  }();
  return path;
}

void club_turn(benchmark::State& state) {
  CampaignFile file(club_at_war());
  Laps turns;
  Laps unwanted;
  while (state.KeepRunning()) {
    state.SetIterationTime(time_command(turns, file, EndTurn{}));
    time_undo(unwanted, file);
  }
  turns.report(state);
}

void club_pack(benchmark::State& state) {
  const Seat seat(club_at_war());
  const std::vector<Actor> people = seat.view().people();
  Laps laps;
  for (std::size_t next = 0; state.KeepRunning(); ++next)
    state.SetIterationTime(
        laps.time([&] { write_player_packs(seat, {people[next % people.size()]}, scratch_folder() / "packs"); }));
  laps.report(state);
}

BENCHMARK(club_turn)->Apply(in_laps<40>);
BENCHMARK(club_pack)->Apply(in_laps<16>);

}  // namespace
}  // namespace vedette
