#include "ui/desktop/backups_dialog.hpp"

#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/listing_view.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/reports/backup_report.hpp"

namespace vedette::desktop {

void open_backups_dialog(wxWindow* parent, Desk& desk, const Path& campaign, const std::string& trouble) {
  constexpr int width = 600;
  auto* dialog = new CommandDialog(parent, "Backups of " + text_of(campaign.stem()), width);
  if (!trouble.empty()) dialog->add(make_text(dialog, trouble + ". It has been left as it is.", Style::strong, width));
  dialog->add_advice(
      "Vedette makes these as you play, and checks each. One that you make yourself is kept until you delete it. If "
      "you restore one, the file that it replaces is kept with them, in " +
      text_of(backups_folder(campaign)));
  auto* list = new ListingView(dialog, "backups");
  list->SetMinSize(dialog->FromDIP(wxSize(width, 220)));
  const auto chosen = std::make_shared<std::optional<Backup>>();
  const auto choose = [=](const std::optional<Backup>& backup, const char* what) {
    *chosen = backup;
    return backup ? fmt::format("{} {}.", what, backup->text()) : "";
  };
  const auto show_all = [=] {
    list->show(backups_listing(backups_of(campaign)));
    return choose(last_good_backup(campaign), "Restore goes back to the last good one:");
  };
  list->picked = [=](const Listing::Row& row) {
    const auto backups = backups_of(campaign);
    if (const Backup* backup = find_by(backups, &Backup::number, std::stoi(row.link)))
      dialog->tell([&] { return choose(*backup, "Restore goes back to"); });
  };
  dialog->add(list);
  if (trouble.empty()) {
    const auto back_up = [=] {
      with_progress("Making a backup", [&] { make_backup(campaign, BackupKind::by_hand); });
      return show_all();
    };
    const auto check = [=] {
      Verified found;
      with_progress("Checking the file", [&] { found = verify_campaign(campaign, Depth::history); });
      return "The file is sound. " + verified_text(found);
    };
    dialog->add(row_of({make_button(dialog, "back-up", "Back up now", [=] { dialog->tell(back_up); }),
                        make_button(dialog, "verify", "Check the campaign file", [=] { dialog->tell(check); })}));
  }
  dialog->open("Restore", [=, &desk] {
    if (!*chosen) refuse("there is no good backup to restore");
    verify_campaign((*chosen)->path, Depth::present);
    // Some systems cannot replace a file that is open.
    if (desk.is_open() && desk.seat().path() == campaign) desk.close();
    const auto replaced = restore_backup(campaign, **chosen);
    if (desk.open(campaign)) desk.notice(restored_text(**chosen, replaced), false);
  });
  dialog->tell(show_all);
}

}  // namespace vedette::desktop
