// The built program as a process of its own, to be killed or kept short of something.
#pragma once

#include <chrono>

#include "tests/ui/cli/shell.hpp"

namespace vedette::test {

struct Hardship {
  std::optional<std::chrono::microseconds> killed_after;
  std::optional<std::size_t> largest_file;  // as on a disk that is nearly full; only for tests marked [posix]
};

// It heeds files' permissions, even if the tests are run as root.
class Process {
 public:
  Process(const Path& folder, const std::vector<std::string>& arguments, Hardship hardship = {},
          const std::string& input = {});

  // The status is -1 if it was killed.
  Outcome wait();

 private:
  // These differ between systems.
  void start(const Path& folder, const std::vector<std::string>& words);
  void kill() const;
  int status() const;

  ScratchFolder streams_;
  Hardship hardship_;
  std::intptr_t id_ = 0;
};

}  // namespace vedette::test
