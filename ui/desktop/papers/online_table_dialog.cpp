// Papers > Online Table: the battlefield as a file for a virtual tabletop.
#include "saves/outputs.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/papers/online_table.hpp"

namespace vedette::desktop {

void open_online_table_dialog(wxWindow* parent, Desk& desk, BattleId battle) {
  const auto shown = std::make_shared<const Battle>(desk.seat().battle(battle));
  const Table table = shown->field->table;
  auto* dialog = new CommandDialog(parent, "Online table", 460);
  dialog->add_advice(
      "The ground and its scenery, with no grid, labels or troops. A Universal VTT also holds the buildings, walls and "
      "heavy woods that block sight. One square of the tabletop's grid is one inch. For Foundry, keep to 100 pixels.");
  auto* kind = make_choice(dialog, "online-format",
                           {"Universal VTT, for Foundry and MapTool", "PNG, for Roll20 and Tabletop Simulator"}, 0);
  // It goes past the most that can be made, so that the dialog can say why that is the most.
  auto* density = make_number(dialog, "online-ppi", least_pixels_per_inch, 9999, usual_pixels_per_inch(table));
  dialog->add(form_of({{"Kind of file", kind}, {"Pixels to the inch", density}}));

  const auto format = [kind] { return static_cast<TableFormat>(kind->GetSelection()); };
  const auto show_size = [=](int pixels_per_inch) {
    dialog->tell([&] {
      const Point size = online_table_pixels(table, format(), pixels_per_inch);
      return fmt::format("The table is {}, and the picture {} × {} pixels.", TableSize{table.width, table.depth}.text(),
                         size.x, size.y);
    });
  };
  kind->Bind(wxEVT_CHOICE, [=](wxCommandEvent& /*unused*/) { show_size(density->GetValue()); });
  density->Bind(wxEVT_TEXT, [=](wxCommandEvent& /*unused*/) { show_size(density->GetValue()); });
  show_size(density->GetValue());

  const View& view = desk.view();
  const std::string title = view.settings.one_off
                                ? view.settings.name
                                : fmt::format("{}, battle {}", view.name_of(shown->region), number(battle));
  dialog->open("Save…", [=, &desk] {
    online_table_pixels(table, format(), density->GetValue());  // refuses before a name is asked for
    using FileKind = std::pair<std::string, std::string>;
    const FileKind wanted =
        format() == TableFormat::png ? FileKind{"PNG picture", ".png"} : FileKind{"Universal VTT", ".dd2vtt"};
    const Path suggested = desk.beside(online_table_stem(title) + wanted.second);
    const auto path = ask_file_to_write(dialog, "Save the online table", suggested, {wanted});
    if (!path) refuse("nothing has been saved yet");  // which keeps the dialog open
    with_progress("Drawing the table",
                  [&] { write_output(*path, online_table_file(*shown, *path, density->GetValue())); });
    desk.notice("Wrote " + text_of(*path), false);
  });
}

}  // namespace vedette::desktop
