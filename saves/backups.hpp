// The backups of a campaign, in a folder beside its file. Each is a campaign file, checked when it was made, and whole
// but for its photographs: the folder has each of those once.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/system/files.hpp"

namespace vedette {

// Only automatic ones are ever thinned out.
enum class BackupKind { automatic, by_hand, with_redo };
constexpr auto words_for(BackupKind /*unused*/) { return std::array{"automatic", "by-hand", "with-redo"}; }

struct Backup {
  Path path;
  int number = 0;  // the later, the higher
  int turn = 0;
  int revision = 0;
  std::filesystem::file_time_type made;
  BackupKind kind = BackupKind::automatic;

  std::string age() const;   // "3 minutes ago"
  std::string text() const;  // "backup 12, of turn 7, made 3 minutes ago"
};

Path backups_folder(const Path& campaign);
std::vector<Backup> backups_of(const Path& campaign);  // the latest first
std::optional<Backup> last_good_backup(const Path& campaign);

// Whether enough has happened since the last. `revision` counts everything ever done, undone or redone.
bool backup_is_due(const Path& campaign, int turn, int revision);
// Older ones are thinned out only once this one has passed its check. It has a connection of its own, so any thread
// may call it.
Backup make_backup(const Path& campaign, BackupKind kind = BackupKind::automatic);

// Refuses a backup that fails its check. Gives where the file that it replaces is kept, if there was one.
std::optional<Path> restore_backup(const Path& campaign, const Backup& backup);

// Keeps a new campaign from inheriting the backups of an earlier one that had its name. If it cannot, it removes the
// new one and refuses.
void set_backups_aside(const Path& campaign);

}  // namespace vedette
