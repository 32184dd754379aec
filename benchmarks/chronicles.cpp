// The chronicle of each shipped theatre, played to its verdict.
#include "benchmarks/campaigns.hpp"
#include "saves/library.hpp"
#include "ui/papers/chronicle.hpp"

namespace vedette {
namespace {

const Path& played_to_the_verdict(const std::string& theatre) {
  static std::map<std::string, Path> files;
  if (!files.contains(theatre)) {
    CampaignFile file(saved(load_theatre(theatre, 1)));
    while (!file.world().verdict) file.submit(PlayTurn{});
    files[theatre] = file.path();
  }
  return files.at(theatre);
}

void chronicle(benchmark::State& state, const char* theatre, const char* kind) {
  const Path& campaign = played_to_the_verdict(theatre);
  const Path out = scratch_folder() / fmt::format("chronicle.{}", kind);
  Laps laps;
  while (state.KeepRunning())
    state.SetIterationTime(laps.time([&] { write_chronicle(Seat(campaign), Paper::a4, out); }));
  laps.report(state);
  state.counters["mb"] = static_cast<double>(std::filesystem::file_size(out)) / 1e6;
}

BENCHMARK_CAPTURE(chronicle, sudan_pdf, "sudan", "pdf")->Apply(in_laps<3>);
BENCHMARK_CAPTURE(chronicle, sudan_html, "sudan", "html")->Apply(in_laps<3>);
BENCHMARK_CAPTURE(chronicle, zululand_pdf, "zululand", "pdf")->Apply(in_laps<3>);
BENCHMARK_CAPTURE(chronicle, zululand_html, "zululand", "html")->Apply(in_laps<3>);
BENCHMARK_CAPTURE(chronicle, frontier_pdf, "frontier", "pdf")->Apply(in_laps<3>);
BENCHMARK_CAPTURE(chronicle, frontier_html, "frontier", "html")->Apply(in_laps<3>);
BENCHMARK_CAPTURE(chronicle, fantasy_pdf, "fantasy", "pdf")->Apply(in_laps<3>);
BENCHMARK_CAPTURE(chronicle, fantasy_html, "fantasy", "html")->Apply(in_laps<3>);

}  // namespace
}  // namespace vedette
