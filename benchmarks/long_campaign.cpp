// Opening, a turn and undo at turn 1,000, beside the same campaign at turn 10.
#include "benchmarks/campaigns.hpp"
#include "saves/library.hpp"

namespace vedette {
namespace {

struct Ages {
  Path young;
  Path old;
};

// Left to themselves, the sides would stop fighting soon after the verdict. A tour brings battles of its own.
void post_a_garrison(CampaignFile& file) {
  if (std::ranges::count_if(file.world().tours, [](const Tour& tour) { return !tour.ended; }) >= 3) return;
  for (const ArmyView& army : file.view(0).armies) {
    try {
      file.submit(PostGarrison{.army = army.id, .months = 3});
      return;
    } catch (const Refusal&) {
      continue;
    }
  }
}

const Ages& played_out() {
  static const Ages ages = [] {
    World world = with_automatic_sides(load_theatre("sudan", 1));
    for (const std::string& part : all_words<StoryPart>()) world.settings.story.insert(*find_word<StoryPart>(part));
    CampaignFile file(saved(world));
    const Path young = scratch_folder() / "young.vedette";
    while (file.world().turn < 1000) {
      if (file.world().turn == 10) file.save_copy(young);
      if (file.world().turn % 2 == 0)
        file.submit(WriteLetter{{world.sides[0].id}, {world.sides[1].id}, "Will you treat?"});
      post_a_garrison(file);
      file.submit(PlayTurn{});
    }
    return Ages{young, file.path()};
  }();
  return ages;
}

void long_opening(benchmark::State& state) {
  Laps old;
  Laps young;
  while (state.KeepRunning()) {
    state.SetIterationTime(time_opening(old, played_out().old));
    time_opening(young, played_out().young);
  }
  old.report_beside(state, "turn_10", young);
  CampaignFile file(played_out().old);
  const auto journal = file.journal(file.view(), 1'000'000);
  const auto entries_of = [&](What what) {
    return static_cast<double>(std::ranges::count(journal, what, &Event::what));
  };
  state.counters["battles"] = file.world().contacts_made;
  state.counters["tours"] = count_of(file.world().tours);
  state.counters["letters"] = entries_of(What::letter_sent);
  state.counters["events"] = entries_of(What::story);
  state.counters["journal"] = count_of(journal);
}

enum class Timed { turn, undo };

void long_step(benchmark::State& state, Timed timed) {
  const auto there_and_back = [timed](Laps& laps, CampaignFile& file) {
    Laps unwanted;
    const double turn = time_command(timed == Timed::turn ? laps : unwanted, file, EndTurn{});
    const double undo = time_undo(timed == Timed::undo ? laps : unwanted, file);
    return timed == Timed::turn ? turn : undo;
  };
  CampaignFile old_file(played_out().old);
  CampaignFile young_file(played_out().young);
  Laps old;
  Laps young;
  while (state.KeepRunning()) {
    state.SetIterationTime(there_and_back(old, old_file));
    there_and_back(young, young_file);
  }
  old.report_beside(state, "turn_10", young);
}

BENCHMARK(long_opening)->Apply(in_laps<40>);
BENCHMARK_CAPTURE(long_step, turn, Timed::turn)->Apply(in_laps<40>);
BENCHMARK_CAPTURE(long_step, undo, Timed::undo)->Apply(in_laps<40>);

}  // namespace
}  // namespace vedette
