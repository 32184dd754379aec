#include "saves/backups.hpp"

#include <set>

#include "base/lists.hpp"
#include "base/system/locks.hpp"
#include "base/text/pattern.hpp"
#include "base/text/prose.hpp"
#include "saves/faults.hpp"
#include "saves/report_rows.hpp"
#include "saves/tables/database.hpp"
#include "saves/verify.hpp"

namespace vedette {
namespace {

namespace fs = std::filesystem;
using FileClock = fs::file_time_type::clock;

constexpr int latest_kept = 6;
constexpr int days_kept = 10;  // besides those, the last of each of so many days on which there was one
constexpr int most_steps_between_backups = 25;
constexpr std::chrono::minutes longest_between_backups{10};
// A larger file waits for this many seconds a megabyte, so that copying it never takes much of the time.
constexpr std::uintmax_t small_file = 4U << 20U;
constexpr int seconds_a_megabyte = 10;

Path with_ending(const Path& path, const std::string& ending) { return path_from(text_of(path) + ending); }

Path unused_path(const std::function<Path(int)>& numbered) {
  std::error_code ignored;
  int copy = 1;
  while (fs::exists(numbered(copy), ignored)) ++copy;
  return numbered(copy);
}

void make_folder(const Path& folder) {
  std::error_code fault;
  fs::create_directory(folder, fault);
  if (fault) refuse("the folder {} cannot be made: {}", text_of(folder), fault.message());
}

Path photographs_beside(const Path& backups) { return backups / "photographs"; }

void copy_without_photographs(const Path& campaign, const Path& to) {
  Database copy(to);
  copy_but_for_photographs(campaign, copy, photographs_beside(backups_folder(campaign)));
}

// MinGW's copy_file takes any two files of a drive for the same one, and so overwrites nothing.
void copy_over(const Path& from, const Path& to) {
  std::error_code fault;
  patiently([&] {
    fs::remove(to, fault);
    return fs::copy_file(from, to, fault);
  });
  if (!fault) return;
  const std::string cause = cause_of_failure(from);
  refuse("cannot copy {}: {}; nothing was changed", text_of(from), cause);
}

void thin_out(const Path& campaign) {
  std::error_code ignored;
  std::set<std::int64_t> days;
  for (int place = 0; const Backup& backup : backups_of(campaign)) {
    if (backup.kind != BackupKind::automatic) continue;
    const bool ends_its_day =
        days.insert(std::chrono::floor<std::chrono::days>(backup.made.time_since_epoch()).count()).second;
    if (++place > latest_kept && (!ends_its_day || count_of(days) > days_kept)) fs::remove(backup.path, ignored);
  }
  // What a program that was killed had half written.
  for (const auto& entry : fs::directory_iterator(backups_folder(campaign), ignored)) {
    if (text_of(entry.path().filename()).starts_with(".vedette-") &&
        FileClock::now() - entry.last_write_time(ignored) > std::chrono::hours(1))
      fs::remove(entry.path(), ignored);
  }
}

}  // namespace

std::string Backup::age() const {
  const auto minutes = static_cast<double>(std::chrono::floor<std::chrono::minutes>(FileClock::now() - made).count());
  if (minutes < 1) return "just now";
  if (minutes < 120) return counted(minutes, "minute") + " ago";
  return (minutes < 48 * 60 ? counted(std::round(minutes / 60), "hour")
                            : counted(std::round(minutes / 60 / 24), "day")) +
         " ago";
}

std::string Backup::text() const { return fmt::format("backup {}, of turn {}, made {}", number, turn, age()); }

Path backups_folder(const Path& campaign) { return with_ending(campaign, ".backups"); }

std::vector<Backup> backups_of(const Path& campaign) {
  static const Pattern pattern(R"(^(\d{1,9}) turn (\d{1,9}) step (\d{1,9})( automatic| with-redo)?\.vedette$)");
  std::vector<Backup> found;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(backups_folder(campaign), ignored)) {
    const std::string name = text_of(entry.path().filename());
    if (const auto part = pattern.find(name); !part.empty())
      found.push_back({entry.path(), std::stoi(part[1]), std::stoi(part[2]), std::stoi(part[3]),
                       entry.last_write_time(ignored), find_word<BackupKind>(part[4]).value_or(BackupKind::by_hand)});
  }
  std::ranges::sort(found, std::greater{}, [](const Backup& each) { return std::pair(each.number, each.revision); });
  return found;
}

std::optional<Backup> last_good_backup(const Path& campaign) {
  const auto is_good = [](const Backup& backup) {
    try {
      return verify_campaign(backup.path, Depth::present).turn > 0;
    } catch (const Refusal&) {
      return false;
    }
  };
  const auto backups = backups_of(campaign);
  const auto found = std::ranges::find_if(backups, is_good);
  return found != backups.end() ? std::optional(*found) : std::nullopt;
}

bool backup_is_due(const Path& campaign, int turn, int revision) {
  const auto backups = backups_of(campaign);
  if (backups.empty()) return revision > 0;
  const Backup& last = backups.front();
  if (last.revision == revision) return false;
  std::error_code fault;
  const auto size = fs::file_size(last.path, fault);
  const auto since = std::chrono::abs(FileClock::now() - last.made);
  if (fault || (size > small_file && since < std::chrono::seconds((size >> 20U) * seconds_a_megabyte))) return false;
  return last.turn != turn || std::abs(revision - last.revision) >= most_steps_between_backups ||
         since >= longest_between_backups;
}

Backup make_backup(const Path& campaign, BackupKind kind) {
  const Path folder = backups_folder(campaign);
  make_folder(folder);
  const auto earlier = backups_of(campaign);
  Backup backup{.number = earlier.empty() ? 1 : earlier.front().number + 1, .made = FileClock::now(), .kind = kind};
  try {
    Database database(campaign);
    backup.turn = database.one<int>("SELECT turn FROM campaign");
    backup.revision = database.one<int>("SELECT max(id) FROM audit");
    // A name with no mark is one to keep, so that whatever is in doubt is kept.
    backup.path = folder / fmt::format("{:04} turn {} step {}{}.vedette", backup.number, backup.turn, backup.revision,
                                       kind == BackupKind::by_hand ? "" : " " + word(kind));
    replace_file(backup.path, [&](const Path& aside) {
      copy_without_photographs(campaign, aside);
      try {
        verify_campaign(aside, Depth::present);
      } catch (const Unreadable&) {
        refuse("a copy of {} did not pass its check", text_of(campaign));
      }
    });
  } catch (const SQLite::Exception& error) {
    explain(error, campaign);
  }
  thin_out(campaign);
  return backup;
}

std::optional<Path> restore_backup(const Path& campaign, const Backup& backup) {
  verify_campaign(backup.path, Depth::present);
  const Path journal = with_ending(campaign, "-journal");
  const Path replaced =
      unused_path([&](int number) { return backups_folder(campaign) / fmt::format("replaced {}.vedette", number); });
  const Path replaced_journal = with_ending(replaced, "-journal");
  std::optional<Path> kept;
  std::error_code ignored;
  try {
    replace_file(campaign, [&](const Path& aside) {
      copy_over(backup.path, aside);
      try {
        Database restored(aside);
        take_back_photographs(restored, photographs_beside(backup.path.parent_path()));
      } catch (const SQLite::Exception& error) {
        explain(error, campaign);
      }
      if (fs::exists(campaign, ignored)) {
        create_file(replaced, [&](const Path& to) { copy_over(campaign, to); });
        kept = replaced;
      }
      // SQLite would play a journal that a crash has left into whatever file has the name.
      if (fs::exists(journal, ignored)) rename_file(journal, replaced_journal);
    });
  } catch (const Refusal&) {
    // The campaign stays, and without its journal it would stay half written.
    if (fs::exists(replaced_journal, ignored)) rename_file(replaced_journal, journal);
    if (kept) fs::remove(*kept, ignored);
    throw;
  }
  return kept;
}

void set_backups_aside(const Path& campaign) {
  const Path folder = backups_folder(campaign);
  std::error_code ignored;
  if (!fs::exists(folder, ignored)) return;
  try {
    rename_file(folder,
                unused_path([&](int number) { return with_ending(folder, fmt::format("-earlier-{}", number)); }));
  } catch (const Refusal& fault) {
    fs::remove(campaign, ignored);
    refuse("the backups of an earlier campaign of that name are in the way: {}", fault.what());
  }
}

}  // namespace vedette
