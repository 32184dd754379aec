// Writing the packs that go out to the players.
#include <wx/filepicker.h>

#include "base/text/prose.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/progress.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/papers/sheet_printing.hpp"
#include "ui/papers/pack_files.hpp"

namespace vedette::desktop {

namespace {

void make_packs(const Desk& desk, const std::vector<Actor>& readers, const Path& folder, bool as_mail) {
  const auto progress = [&](int done) { note_progress(done, count_of(readers)); };
  with_progress("Making the packs",
                [&] { write_player_packs(desk.seat(), readers, folder, {usual_paper(), as_mail, progress}); });
}

}  // namespace

void draft_mails(Desk& desk) {
  desk.attempt([&] {
    const auto people = desk.view().people();
    const Path folder =
        desk.beside(text_of(desk.seat().path().stem()) + " mail") / fmt::format("Turn {}", desk.view().turn);
    make_packs(desk, people, folder, true);
    desk.notice(
        fmt::format("Open each draft in your mail program, and send it. {} in {}",
                    count_of(people) == 1 ? "It is" : fmt::format("All {} are", people.size()), text_of(folder)),
        false);
    // Where the desktop has no way to show a folder, the notice has said where it is.
    const wxLogNull quietly;
    wxLaunchDefaultApplication(wx_text(text_of(folder)));
  });
}

void open_player_packs_dialog(wxWindow* parent, Desk& desk) {
  const View& view = desk.view();
  std::vector<Actor> readers{view.actor()};
  if (!view.viewer) {
    readers.clear();
    for (const Side& side : view.sides) std::ranges::copy(readers_of(view, side.id), std::back_inserter(readers));
  }
  const Path& campaign = desk.seat().path();
  auto* dialog = new CommandDialog(parent, fmt::format("Player packs for turn {}", desk.view().turn), 520);
  dialog->add_advice(
      "Each gets a web page, on which he gives his orders, and the same as PDF. It holds only what he knows.");
  wxCheckListBox* wanted = make_check_list(
      dialog, "pack-sides", mapped(readers, [&](const Actor& each) { return view.name_of_actor(each); }), {300, 140});
  for (std::size_t i = 0; i < readers.size(); ++i) wanted->Check(i);
  wxChoice* paper = make_paper_choice(dialog, "pack-paper");
  auto* folder = new wxDirPickerCtrl(dialog, wxID_ANY, wx_text(text_of(campaign.parent_path())), "Where the packs go",
                                     wxDefaultPosition, wxDefaultSize, wxDIRP_USE_TEXTCTRL | wxDIRP_SMALL);
  // The picker itself would show only a folder that exists.
  folder->GetTextCtrl()->ChangeValue(
      wx_text(text_of(campaign.parent_path() / path_from(text_of(campaign.stem()) + " packs"))));
  wxCheckBox* show = make_check(dialog, "pack-show", "Open the folder afterwards", false);
  dialog->add(form_of({{"For", wanted}, {"Paper", paper}, {"Folder", folder}}));
  dialog->add(show);
  dialog->open("Write the packs", [=, &desk] {
    const auto chosen = mapped(ticked_in(*wanted), [&](int index) { return readers[index]; });
    const Path where = path_from(utf8(folder->GetTextCtrl()->GetValue()));
    if (where.empty()) refuse("name a folder for the packs");
    make_packs(desk, chosen, where, false);
    desk.notice(fmt::format("Wrote {} in {}", counted(count_of(chosen), "pack"), text_of(where)), false);
    if (show->GetValue()) wxLaunchDefaultApplication(wx_text(text_of(where)));
  });
}

}  // namespace vedette::desktop
