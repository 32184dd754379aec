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
  if (!seat_.take_call_for_backup()) return;
  making_ = std::async(std::launch::async, [path = seat_.path()] { make_backup(path); });
}

}  // namespace vedette::desktop
