// Launching and peak memory belong to a whole process, so this program runs a fresh copy of itself for each.
#pragma once

#include "base/system/files.hpp"
#include "base/text/names.hpp"

namespace vedette {

enum class Job {
  turn,        // open the campaign, end a turn and undo it
  launch,      // open it in the window, until its map is painted
  window_turn  // both
};
constexpr auto words_for(Job /*unused*/) { return std::array{"turn", "launch", "window_turn"}; }

// Has a copy do the job, waits for it to end, and gives the most memory that it held.
double peak_mb_of(Job job, const Path& campaign);

// The copy's side of it.
[[noreturn]] void run_job(Job job, const Path& campaign);

}  // namespace vedette
