#include "ui/desktop/controls/command_dialog.hpp"

#include <wx/display.h>

#include "base/text/direction.hpp"
#include "base/text/prose.hpp"
#include "ui/desktop/controls/screen_room.hpp"
#include "ui/desktop/native/tab_order.hpp"

namespace vedette::desktop {

CommandDialog::CommandDialog(wxWindow* parent, const std::string& title, int width)
    : wxDialog(wxGetTopLevelParent(parent), wxID_ANY, wx_text(title)),
      width_(width),
      body_(new wxBoxSizer(wxVERTICAL)),
      note_(make_text(this, "", Style::plain, 0)) {
  note_->SetName("dialog-note");
  keep_tab_order_fresh(*this);
  Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& /*unused*/) { dismiss(); });
  Bind(wxEVT_BUTTON, [this](wxCommandEvent& /*unused*/) { dismiss(); }, wxID_CANCEL);
}

void CommandDialog::dismiss() {
  others_.reset();
  Hide();
  Destroy();
}

bool CommandDialog::tell(const std::function<std::string()>& work) {
  bool agreed = true;
  std::string text;
  try {
    text = work();
  } catch (const std::exception& refusal) {
    agreed = false;
    text = sentence(refusal.what());
  }
  note_->SetForegroundColour(colour_for(agreed ? Tone::plain : Tone::bad));
  note_->SetLabelText(wx_text(with_names_set_apart(text)));
  note_->Wrap(FromDIP(width_));
  Layout();
  return agreed;
}

void CommandDialog::accept() {
  const auto accepted = [this] {
    work_();
    return std::string();
  };
  if (tell(accepted) && !stays_open_) dismiss();
}

wxWindow* CommandDialog::body_in_a_scrolling_panel(int height) {
  const std::vector<wxWindow*> controls(GetChildren().begin(), GetChildren().end());
  auto* panel = new wxScrolledWindow(this);
  for (wxWindow* control : controls) {
    if (control != note_) control->Reparent(panel);
  }
  panel->SetSizer(body_);
  panel->SetScrollRate(0, dip(16));
  panel->SetMinSize({body_->GetMinSize().x + FromDIP(16), height});
  return panel;
}

void CommandDialog::open(const std::string& verb, const std::function<void()>& work) {
  work_ = work;
  auto* column = new wxBoxSizer(wxVERTICAL);
  // With a row for each side or unit, it could push its note and buttons off the screen.
  const int tallest_body = wxDisplay(GetParent()).GetClientArea().height - FromDIP(150);
  if (body_->GetMinSize().y > tallest_body) {
    column->Add(body_in_a_scrolling_panel(tallest_body), filling().Border(wxALL, dip(6)));
  } else {
    column->Add(body_, filling().Border(wxALL, dip(6)));
  }
  wxButton* ok = emphasised(make_button(this, "accept", verb, [this] { accept(); }));
  ok->SetDefault();
  auto* cancel = new wxButton(this, wxID_CANCEL, stays_open_ ? "Close" : "Cancel");
  cancel->SetName("cancel");
  note_->SetMinSize({FromDIP(width_), note_->GetCharHeight() * 2});
  column->Add(note_, filling().Border(wxLEFT | wxRIGHT, dip(14)));
  column->Add(answers(ok, cancel), filling().Border(wxALL, dip(8)));
  SetSizerAndFit(column);
  Show();
  fit_on_screen(*this);
  others_.emplace(this);
}

}  // namespace vedette::desktop
