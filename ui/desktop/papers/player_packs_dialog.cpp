// Writing the packs that go out to the players.
#include <wx/filepicker.h>

#include "base/text/prose.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/papers/sheet_printing.hpp"
#include "ui/papers/player_pack.hpp"

namespace vedette::desktop {

void open_player_packs_dialog(wxWindow* parent, Desk& desk) {
  const auto sides = filtered(desk.view().sides, [&](const Side& side) { return desk.plays(side.id); });
  const Path& campaign = desk.seat().path();
  auto* dialog = new CommandDialog(parent, fmt::format("Player packs for turn {}", desk.view().turn), 520);
  dialog->add_advice(
      "Each side gets a web page, with a form for its orders, and the same as PDF. It holds only what that side "
      "knows.");
  wxCheckListBox* wanted = make_check_list(dialog, "pack-sides", mapped(sides, &Side::name), {300, 110});
  for (std::size_t i = 0; i < sides.size(); ++i) wanted->Check(i);
  wxChoice* paper = make_paper_choice(dialog, "pack-paper");
  auto* folder = new wxDirPickerCtrl(dialog, wxID_ANY, wx_text(text_of(campaign.parent_path())), "Where the packs go",
                                     wxDefaultPosition, wxDefaultSize, wxDIRP_USE_TEXTCTRL | wxDIRP_SMALL);
  // The picker itself would show only a folder that exists.
  folder->GetTextCtrl()->ChangeValue(
      wx_text(text_of(campaign.parent_path() / path_from(text_of(campaign.stem()) + " packs"))));
  wxCheckBox* show = make_check(dialog, "pack-show", "Open the folder afterwards", false);
  dialog->add(form_of({{"Sides", wanted}, {"Paper", paper}, {"Folder", folder}}));
  dialog->add(show);
  dialog->open("Write the packs", [=, &desk] {
    const auto chosen = mapped(ticked_in(*wanted), [&](int index) { return sides[index].id; });
    const Path where = path_from(utf8(folder->GetTextCtrl()->GetValue()));
    if (where.empty()) refuse("name a folder for the packs");
    with_progress("Making the packs", [&] { write_player_packs(desk.seat(), chosen, where, usual_paper()); });
    desk.notice(fmt::format("Wrote {} in {}", counted(count_of(chosen), "pack"), text_of(where)), false);
    if (show->GetValue()) wxLaunchDefaultApplication(wx_text(text_of(where)));
  });
}

}  // namespace vedette::desktop
