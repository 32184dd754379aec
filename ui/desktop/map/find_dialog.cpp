// Finding a region or an army by typing.
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/desktop/native/key_grab.hpp"

namespace vedette::desktop {

void open_find_dialog(wxWindow* parent, const Desk& desk, const std::function<void(const Finding&)>& chosen,
                      const wxString& first_letters) {
  constexpr std::size_t most_listed = 200;
  auto* dialog = new CommandDialog(parent, "Find", 520);
  wxTextCtrl* letters = make_entry(dialog, "find", "", 520);
  letters->SetHint("A region, city, army, commander or unit");
  auto* list = new wxListBox(dialog, wxID_ANY);
  list->SetName("findings");
  list->SetMinSize(dialog->FromDIP(wxSize(520, 260)));
  dialog->add(letters);
  dialog->add(list);

  const auto found = std::make_shared<std::vector<Finding>>();
  letters->Bind(wxEVT_TEXT, [=, view = desk.view()](wxCommandEvent& /*unused*/) {
    *found = find_in(view, utf8(letters->GetValue()));
    found->resize(std::min(found->size(), most_listed));
    relabel(*list, mapped(*found, &Finding::text));
    if (!found->empty()) list->SetSelection(0);
    dialog->tell([&] { return unless(!found->empty(), "Nothing that you know of has that name."); });
  });
  letters->Bind(wxEVT_KEY_DOWN, [list](wxKeyEvent& event) {
    const int step = event.GetKeyCode() == WXK_DOWN ? 1 : (event.GetKeyCode() == WXK_UP ? -1 : 0);
    if (step == 0 || list->IsEmpty()) return event.Skip();
    list->SetSelection(std::clamp(list->GetSelection() + step, 0, static_cast<int>(list->GetCount()) - 1));
  });
  list->Bind(wxEVT_LISTBOX_DCLICK, [dialog](wxCommandEvent& /*unused*/) { dialog->accept(); });
  take_the_keys_at_once(*dialog);
  dialog->open("Go to it", [=] {
    if (list->GetSelection() == wxNOT_FOUND) refuse("nothing that you know of has that name");
    chosen(found->at(list->GetSelection()));
  });
  letters->SetValue(first_letters);
  letters->SetFocus();
  letters->SetInsertionPointEnd();
}

}  // namespace vedette::desktop
