// An umpire who does anything at all.
#pragma once

#include "tests/support/play.hpp"

namespace vedette::test {

// An edit, a staging, a declaration or the like. Most are legal, but not all.
Command random_umpires_command(const Play& play, Chance& chance);

}  // namespace vedette::test
