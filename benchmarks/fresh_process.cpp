#include "benchmarks/fresh_process.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "benchmarks/screen.hpp"
#include "ui/desktop/main_window.hpp"
#include "ui/desktop/map/campaign_screen.hpp"

namespace vedette {
namespace {

Path peak_file(const Path& campaign) { return Path(campaign).replace_extension("peak"); }

// Not getrusage, whose peak starts from that of the parent.
double own_peak_mb() {
  std::ifstream status("/proc/self/status");
  std::string field;
  while (status >> field && field != "VmHWM:") {
  }
  double kilobytes = 0;
  status >> kilobytes;
  return kilobytes * 1024 / 1e6;
}

// There is no tidying up, which would count as part of a launch.
[[noreturn]] void end_job(const Path& campaign) {
  std::ofstream(peak_file(campaign)) << own_peak_mb();
  std::_Exit(EXIT_SUCCESS);
}

}  // namespace

double peak_mb_of(Job job, const Path& campaign) {
  std::array<std::string, 4> words{text_of(program_folder() / "benchmarks"), "--job", word(job), text_of(campaign)};
  std::array<char*, 5> arguments{words[0].data(), words[1].data(), words[2].data(), words[3].data(), nullptr};
  pid_t copy = 0;
  int status = 0;
  if (posix_spawn(&copy, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0 ||
      waitpid(copy, &status, 0) != copy || status != 0)
    refuse("the job \"{}\" failed", word(job));
  return std::stod(read_file(peak_file(campaign)));
}

void run_job(Job job, const Path& campaign) {
  if (job == Job::turn) {
    CampaignFile file(campaign);
    file.submit(EndTurn{});
    const View view = file.view();
    file.undo();
    end_job(campaign);
  }
  start_toolkit(campaign.parent_path());
  // As ui/desktop/main.cpp does.
  auto* window = new desktop::MainWindow;
  desktop::Desk& desk = window->desk();
  if (!desk.open(campaign)) refuse("{} did not open", text_of(campaign));
  window->Show();
  if (desk.screen() == desktop::Screen::hand_over) desk.take_over(desk.awaited());
  Paintings map(window->screens().campaign().map());
  map.await_next();
  if (job == Job::window_turn) {
    desk.end_turn(false);
    map.await_next();
    desk.undo();
  }
  end_job(campaign);
}

}  // namespace vedette
