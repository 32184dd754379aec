#include "ui/desktop/controls/form_dialog.hpp"

#include "base/text/decode.hpp"
#include "base/text/names.hpp"
#include "base/text/prose.hpp"
#include "ui/desktop/controls/screen_room.hpp"
#include "ui/desktop/native/tab_order.hpp"

namespace vedette::desktop {
namespace {

constexpr int dialog_width = 1000;

}  // namespace

FormDialog::FormDialog(wxWindow* parent, const std::string& title, const std::string& advice)
    : wxDialog(wxGetTopLevelParent(parent), wxID_ANY, wx_text(title), wxDefaultPosition,
               parent->FromDIP(wxSize(dialog_width, 640)), wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
      panels_(new wxBoxSizer(wxHORIZONTAL)),
      note_(make_text(this, advice, Style::faint, dialog_width - 40)),
      buttons_(new wxBoxSizer(wxHORIZONTAL)) {
  buttons_->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), wxSizerFlags(1));
  FindWindow(wxID_OK)->SetName("accept");
  SetSizer(down({{panels_, filling(1)}, {note_, stacked()}, {buttons_, filling().Border(wxALL, dip(8))}}));
  fit_on_screen(*this);
  keep_tab_order_fresh(*this);
}

void FormDialog::show(const std::vector<wxWindow*>& panels) {
  panels_->Clear(true);
  for (wxWindow* panel : panels) panels_->Add(panel, filling(1));
  Layout();
}

void FormDialog::add_button(const std::string& name, const std::string& label, const std::function<void()>& clicked) {
  buttons_->Insert(buttons_->GetItemCount() - 1, make_button(this, name, label, [this, clicked] { attempt(clicked); }),
                   wxSizerFlags().Border(wxRIGHT, dip(6)));
}

void FormDialog::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& refusal) {
    note_->SetForegroundColour(colour_for(Tone::bad));
    set_text(note_, sentence(refusal.what()), dialog_width - 40);
    Layout();
  }
}

bool FormDialog::ask(const std::function<void()>& accept) {
  const auto on_ok = [&](wxCommandEvent& /*unused*/) {
    attempt([&] {
      accept();
      EndModal(wxID_OK);
    });
  };
  Bind(wxEVT_BUTTON, on_ok, wxID_OK);
  return ShowModal() == wxID_OK;
}

double number_in(const wxTextCtrl* entry, const std::string& what, double least, double most, bool whole) {
  const auto value = parse_number(trimmed(utf8(entry->GetValue())));
  if (!value || *value < least || *value > most || (whole && *value != std::floor(*value)))
    refuse("{} must be a {}number from {} to {}", what, whole ? "whole " : "", figure(least), figure(most));
  return *value;
}

}  // namespace vedette::desktop
