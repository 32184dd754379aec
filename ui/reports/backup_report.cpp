#include "ui/reports/backup_report.hpp"

#include <fmt/format.h>
#include "base/lists.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"

namespace vedette {

Listing backups_listing(const std::vector<Backup>& backups) {
  const auto row = [](const Backup& backup) {
    return Listing::Row{{backup.number, backup.turn, Cell(backup.age(), backup.number), titled(word(backup.kind)),
                         text_of(backup.path.filename())},
                        std::to_string(backup.number)};
  };
  return {"Backups", {"Backup", "Turn", "Made", "Kind", "File"}, mapped(backups, row), "There are none yet."};
}

std::string verified_text(const Verified& campaign) {
  return fmt::format("{} is at turn {}, with {} and {} of undo.", campaign.name, campaign.turn,
                     counted(campaign.battles, "battle"), counted(campaign.steps, "step"));
}

std::string restored_text(const Backup& backup, const std::optional<Path>& replaced) {
  return fmt::format("Restored {}.{}", backup.text(),
                     replaced ? " The file that it replaces is kept as " + text_of(*replaced) : "");
}

std::string redo_kept_text(const Backup& backup) {
  return fmt::format(
      "The turns that could have been redone are kept as backup {}: restore it and redo to have them back. It is {}",
      backup.number, text_of(backup.path));
}

}  // namespace vedette
