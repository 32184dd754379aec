#include "base/system/terminal.hpp"

#include <unistd.h>

#include <cstdio>

namespace vedette {

void clear_terminal() {
  if (isatty(STDOUT_FILENO) != 0) std::fputs("\033[H\033[2J\033[3J", stdout);
}

bool errors_go_to_a_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace vedette
