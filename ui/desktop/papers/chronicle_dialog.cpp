#include "base/system/file_names.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/papers/sheet_printing.hpp"
#include "ui/papers/chronicle.hpp"
#include "ui/reports/club_report.hpp"

namespace vedette::desktop {

void open_chronicle_dialog(wxWindow* parent, Desk& desk) {
  const View& view = desk.view();
  // A player may have only his own.
  const auto readers = view.viewer ? std::vector{view.actor()} : viewers_of(view);
  const auto names =
      mapped(readers, [&](const Actor& each) { return each.is_umpire() ? "The umpire" : view.name_of_actor(each); });

  auto* dialog = new CommandDialog(parent, "Chronicle", 460);
  dialog->add_advice(
      "The story of the campaign so far, with maps, battle plans, charts and tour reports. A side's chronicle has "
      "only what that side knows.");
  wxChoice* reader = make_choice(dialog, "chronicle-reader", names, 0);
  wxChoice* form = make_choice(dialog, "chronicle-form", {"PDF", "Web page"}, 0);
  dialog->add(form_of(
      {{"As known to", reader}, {"Written as", form}, {"Paper", make_paper_choice(dialog, "chronicle-paper")}}));
  dialog->open("Write…", [=, &desk] {
    const int chosen = reader->GetSelection();
    const bool is_a_page = form->GetSelection() == 1;
    const std::string title =
        desk.view().settings.name + " chronicle" + (readers[chosen].side ? ", " + names[chosen] : "");
    const auto path = ask_file_to_write(dialog, "Chronicle", desk.beside(file_name_from(title)),
                                        {{is_a_page ? "Web page" : "PDF, to print", is_a_page ? ".html" : ".pdf"}});
    if (!path) return;
    with_progress("Writing the chronicle",
                  [&] { write_chronicle(desk.seat().as(readers[chosen]), usual_paper(), *path); });
    desk.notice("Wrote " + text_of(*path), false);
  });
}

}  // namespace vedette::desktop
