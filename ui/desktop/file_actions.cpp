#include "ui/desktop/file_actions.hpp"

#include "base/system/file_names.hpp"
#include "ui/desktop/club/club_dialogs.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/editor/editor_screen.hpp"
#include "ui/desktop/editor/world_dialog.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/papers/sheet_printing.hpp"
#include "ui/desktop/table/battle_screen.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"

namespace vedette::desktop {

void take_files(Desk& desk, Screens& screens, const std::vector<Path>& files) {
  if (files.empty()) return;
  const Path& first = files.front();
  const auto is_one_of = [kind = folded(text_of(first.extension()))](std::initializer_list<const char*> kinds) {
    return has(kinds, kind);
  };
  const Screen screen = desk.screen();
  const bool is_a_table = is_one_of({".csv", ".tsv", ".xlsx", ".ods", ".xls"});
  if (is_one_of({".yaml", ".yml"})) {
    desk.start_theatre(first);
  } else if (is_one_of({".ros", ".rosz"}) || (is_a_table && screen != Screen::start) ||
             (is_one_of({".json"}) && screen == Screen::editor)) {
    if (screen == Screen::editor) return screens.editor().import_units(first);
    if (screen == Screen::battle) return open_profiles(desk, screens, first);
    desk.notice("To add an army list, open Campaign > Edit the Theatre, select an army, and drop the file again.",
                true);
  } else if (screen == Screen::battle && is_one_of({".png", ".jpg", ".jpeg", ".heic"})) {
    open_report_dialog(&screens, desk, *desk.battle_in_view(), files);
  } else if (is_a_table || is_one_of({".geojson", ".json", ".map", ".png", ".jpg", ".jpeg", ".heic"})) {
    open_world_dialog(&screens, desk, files);
  } else if (is_one_of({".txt", ".eml"})) {
    if (screen == Screen::map || screen == Screen::records) return open_replies_dialog(&screens, desk, files);
    desk.notice("To read a player's reply, go to the campaign's map, and drop the file again.", true);
  } else {
    desk.open(first);
  }
}

void open_profiles(Desk& desk, Screens& screens, const Path& list) {
  const bool is_at_a_battle = desk.screen() == Screen::battle;
  const bool is_umpiring = is_at_a_battle && screens.battle().viewer() == Viewer::umpire;
  open_profiles_dialog(&screens, desk, is_umpiring ? desk.umpire() : desk.seat(),
                       is_at_a_battle ? desk.battle_in_view() : std::nullopt, list);
}

void save_a_copy(wxWindow* parent, Desk& desk) {
  const auto path = ask_file_to_write(parent, "Save a copy", desk.beside(text_of(desk.seat().path().stem()) + " copy"),
                                      {{"Vedette file", ".vedette"}}, false);
  if (!path) return;
  desk.attempt([&] {
    desk.seat().save_copy(*path);
    desk.notice("Saved a copy as " + text_of(*path), false);
  });
}

void export_screen(Desk& desk, Screens& screens) {
  const Screen screen = desk.screen();
  if (screen == Screen::editor) return screens.editor().export_file();
  desk.attempt([&] {
    std::string title = screen == Screen::map ? desk.view().settings.name + " map" : screens.sheet().title;
    if (screen != Screen::battle) title += fmt::format(", turn {}", desk.view().turn);
    std::erase(title, ':');
    const auto path = ask_file_to_write(&screens, "Export", desk.beside(file_name_from(title)),
                                        {{"PDF, to print", ".pdf"}, {"PNG picture", ".png"}, {"SVG drawing", ".svg"}});
    // Another program may have changed the campaign meanwhile.
    if (!path || !screens.has_a_sheet()) return;
    with_progress("Drawing it", [&] { write_sheet(screens.sheet(), *path); });
    desk.notice("Wrote " + text_of(*path), false);
  });
}

void print_screen(Desk& desk, Screens& screens) {
  desk.attempt([&] {
    if (print_sheet(&screens, screens.sheet(), Paper::a4)) desk.notice("Sent to the printer.", false);
  });
}

}  // namespace vedette::desktop
