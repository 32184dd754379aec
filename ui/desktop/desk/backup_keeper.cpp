#include "ui/desktop/desk/backup_keeper.hpp"

#include "saves/backups.hpp"
#include "saves/faults.hpp"

namespace vedette::desktop {

void BackupKeeper::look() {
  if (making_.valid()) {
    if (making_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    try {
      making_.get();
      failed_ = false;
    } catch (const std::exception& fault) {
      if (!std::exchange(failed_, true))
        refuse("every step is saved, but no backup could be made: {}", cause_of(fault));
    }
  }
  const int revision = file_.revision();
  if (revision == settled_ || !backup_is_due(file_.path(), file_.world().turn, revision)) return;
  settled_ = revision;
  making_ = std::async(std::launch::async, [path = file_.path()] { make_backup(path); });
}

}  // namespace vedette::desktop
