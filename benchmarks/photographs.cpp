// Opening, a turn and a backup with 200 photographs, beside the same campaign with none.
#include "base/pictures/image.hpp"
#include "benchmarks/campaigns.hpp"
#include "campaign/umpire/reports.hpp"
#include "saves/backups.hpp"
#include "saves/library.hpp"

namespace vedette {
namespace {

struct Albums {
  Path empty;
  Path full;
};

// Grainy enough to be as large as a real one.
Photograph grainy_photograph(Chance& chance) {
  constexpr int width = 1600;
  std::vector<std::uint32_t> pixels(std::size_t{width} * 1200);
  auto grain = static_cast<std::uint32_t>(chance.whole(1, 1'000'000));
  for (std::uint32_t& rgb : pixels) {
    grain = (grain * 1'664'525U) + 1'013'904'223U;
    rgb = 0x706040U + (0x010101U * (grain >> 28U));
  }
  return photograph_from(as_jpeg(pixels, width), "grain.jpg");
}

const Albums& albums() {
  static const Albums both = [] {
    CampaignFile file(saved(with_automatic_sides(load_theatre("sudan", 1))));
    while (file.world().contacts_made < 10) file.submit(PlayTurn{});
    const Path empty = scratch_folder() / "no-photographs.vedette";
    file.save_copy(empty);
    Chance chance(1);
    for (int battle = 1; battle <= 10; ++battle) {
      BattleReport report{"A report."};
      while (report.photographs.size() < 20) report.photographs.push_back(grainy_photograph(chance));
      file.submit(WriteReport{std::make_shared<const Battle>(file.battle(BattleId{battle})), report});
    }
    return Albums{empty, file.path()};
  }();
  return both;
}

void photographs_opening(benchmark::State& state) {
  Laps full;
  Laps empty;
  while (state.KeepRunning()) {
    state.SetIterationTime(time_opening(full, albums().full));
    time_opening(empty, albums().empty);
  }
  full.report_beside(state, "none", empty);
}

void photographs_turn(benchmark::State& state) {
  CampaignFile full_file(albums().full);
  CampaignFile empty_file(albums().empty);
  Laps full;
  Laps empty;
  while (state.KeepRunning()) {
    state.SetIterationTime(time_command(full, full_file, EndTurn{}));
    time_command(empty, empty_file, EndTurn{});
    full_file.undo();
    empty_file.undo();
  }
  full.report_beside(state, "none", empty);
}

void photographs_backup(benchmark::State& state) {
  Laps full;
  Laps empty;
  while (state.KeepRunning()) {
    state.SetIterationTime(full.time([] { make_backup(albums().full); }));
    empty.time([] { make_backup(albums().empty); });
  }
  full.report_beside(state, "none", empty);
  double bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(backups_folder(albums().full)))
    bytes += entry.is_regular_file() ? static_cast<double>(entry.file_size()) : 0;
  state.counters["backups_mb"] = bytes / 1e6;
  state.counters["file_mb"] = static_cast<double>(std::filesystem::file_size(albums().full)) / 1e6;
}

BENCHMARK(photographs_opening)->Apply(in_laps<40>);
BENCHMARK(photographs_turn)->Apply(in_laps<40>);
BENCHMARK(photographs_backup)->Apply(in_laps<9>);

}  // namespace
}  // namespace vedette
