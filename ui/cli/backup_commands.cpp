// Checking a campaign file, and going back to a backup of it.
#include "saves/backups.hpp"
#include "saves/verify.hpp"
#include "ui/cli/program.hpp"
#include "ui/reports/backup_report.hpp"

namespace vedette::cli {
namespace {

struct BackupArguments {
  std::string file;
  std::optional<int> number;
  bool list = false;
  bool json = false;
};

void restore_campaign(const BackupArguments& given) {
  const Path path = path_from(given.file);
  const auto backups = backups_of(path);
  if (given.list) return print_listing(backups_listing(backups), given.json);
  const Backup* named = given.number ? find_by(backups, &Backup::number, *given.number) : nullptr;
  if (given.number && named == nullptr)
    refuse("{} has no backup {}; --list shows those that it has", given.file, *given.number);
  const auto backup = named != nullptr ? std::optional(*named) : last_good_backup(path);
  if (!backup) refuse("there is no good backup of {} in {}", given.file, text_of(backups_folder(path)));
  std::cout << restored_text(*backup, restore_backup(path, *backup)) << '\n';
}

}  // namespace

void add_backup_commands(CLI::App& program) {
  const auto given = std::make_shared<BackupArguments>();
  const auto add = [&](const char* name, const char* purpose, const std::vector<std::string>& examples) -> CLI::App& {
    CLI::App& command = add_command(program, name, purpose, examples);
    command.add_option("FILE", given->file, "The campaign")->required();
    return command;
  };
  add("verify", "Check a campaign file from end to end, without changing it", {"verify nile.vedette"})
      .callback([given] {
        const Verified found = verify_campaign(path_from(given->file), Depth::history);
        std::cout << given->file << " is sound. " << verified_text(found) << '\n';
      });
  add("backup", "Make a backup now, which is kept until you delete it", {"backup nile.vedette"}).callback([given] {
    const Backup backup = make_backup(Seat(path_from(given->file)).path(), BackupKind::by_hand);
    std::cout << "Wrote " << text_of(backup.path) << '\n';
  });
  CLI::App& restore =
      add("restore", "Put the last good backup in the file's place. The file itself is kept among the backups",
          {"restore nile.vedette", "restore nile.vedette --list", "restore nile.vedette --backup 12"});
  CLI::Option* list = restore.add_flag("--list", given->list, "Only list the backups");
  restore.add_option("--backup", given->number, "This one instead")->type_name("N")->excludes(list);
  restore.add_flag("--json", given->json, "For scripts")->needs(list);
  restore.callback([given] { restore_campaign(*given); });
}

}  // namespace vedette::cli
