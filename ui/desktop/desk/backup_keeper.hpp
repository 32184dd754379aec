// Makes an open campaign's backups on a thread of their own, so that nobody waits for them.
#pragma once

#include <future>

#include "saves/campaign_file.hpp"

namespace vedette::desktop {

// When it goes, it waits for any backup that is being made.
class BackupKeeper {
 public:
  explicit BackupKeeper(CampaignFile& file) : file_(file), settled_(file.revision()) {}

  // Call it now and then. It starts a backup if one is due, and refuses, once, if they cannot be made.
  void look();

 private:
  CampaignFile& file_;
  int settled_;  // the revision at which it was opened, or last backed up or tried
  bool failed_ = false;
  std::future<void> making_;
};

}  // namespace vedette::desktop
