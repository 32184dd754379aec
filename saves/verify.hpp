// Checking a campaign file from end to end. Nothing here changes it, not even to bring it up to date.
#pragma once

#include "base/system/files.hpp"
#include "base/text/date.hpp"

namespace vedette {

struct Verified {
  std::string name;
  int turn = 0;
  Date date;
  int battles = 0;
  int steps = 0;  // that can be undone or redone
};

enum class Depth {
  present,  // SQLite's own checks, and the campaign as it stands
  history   // and every battle, and every step of undo and redo
};

// Refuses with the first fault.
Verified verify_campaign(const Path& path, Depth depth);

}  // namespace vedette
