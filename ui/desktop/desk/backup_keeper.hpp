// Makes an open campaign's backups on a thread of their own, so that nobody waits for them.
#pragma once

#include <future>

#include "saves/seat.hpp"

namespace vedette::desktop {

// When it goes, it waits for any backup that is being made.
class BackupKeeper {
 public:
  explicit BackupKeeper(Seat seat) : seat_(std::move(seat)) {}

  // Call it now and then. It starts a backup if one is due, and refuses, once, if they cannot be made.
  void look();

 private:
  Seat seat_;
  bool failed_ = false;
  std::future<void> making_;
};

}  // namespace vedette::desktop
