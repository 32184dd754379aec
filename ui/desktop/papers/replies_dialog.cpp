// Reading the players' replies, and seeing what is understood of them before it is applied.
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/messages/mail.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/desktop/controls/report_view.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/papers/pack_files.hpp"
#include "ui/reports/club_report.hpp"
#include "ui/reports/message_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

// What needs the umpire comes first.
Report readings_of(const Message& message) {
  Report report{{"Understood"}, {"Ignored"}, {"Flagged, and left out"}};
  for (const MessageLine& line : message.lines)
    report.at(static_cast<std::size_t>(line.reading))
        .lines.push_back({std::to_string(line.number), line.meaning, line.text});
  std::ranges::rotate(report, report.end() - 1);
  return report;
}

class RepliesDialog : public CommandDialog {
 public:
  RepliesDialog(wxWindow* parent, Desk& desk, const std::vector<Path>& files)
      : CommandDialog(parent, fmt::format("Orders and results received for turn {}", desk.view().turn), 940),
        desk_(desk),
        text_(new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, FromDIP(wxSize(430, 400)), wxTE_MULTILINE)),
        any_turn_(make_check(this, "any-turn", "Take orders that were written for another turn", false,
                             [this](bool) { read(); })),
        again_(
            make_check(this, "again", "Take a message that has already been applied", false, [this](bool) { read(); })),
        readings_(new ReportView(this, "readings")),
        pause_(this) {
    const auto senders = viewers_of(desk.view());
    const auto label = [&](const Actor& each) {
      return each.is_umpire() ? "Whoever each message names" : desk.view().name_of_actor(each);
    };
    sender_ = make_choice(this, "sender", mapped(senders, label), 0, [this](int) { read(); });
    // A player at the screen speaks only for himself.
    if (desk.view().viewer) {
      sender_->SetSelection(static_cast<int>(std::ranges::find(senders, desk.view().actor()) - senders.begin()));
      offer(sender_, "only the umpire can take another side's orders");
    }
    text_->SetName("replies");
    text_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { pause_.StartOnce(300); });
    Bind(wxEVT_TIMER, [this](wxTimerEvent& /*unused*/) { read(); });
    readings_->set_label_percent(7);
    readings_->SetMinSize(FromDIP(wxSize(510, 400)));
    wxFlexGridSizer* grid = form_of({{"From", sender_}});
    wxSizer* left =
        down({{make_button(
                  this, "open-replies", "Open files…",
                  [this] { add_files(ask_files_to_open(this, "Replies", "Mails and text|*.eml;*.txt;*.EML;*.TXT")); })},
              {make_text(this, "Or paste the messages here. You can correct them too."),
               wxSizerFlags().Border(wxTOP | wxBOTTOM, dip(6))},
              {text_, filling(1)},
              {grid, filling().Border(wxTOP, dip(6))}});
    for (wxCheckBox* check : {any_turn_, again_}) left->Add(check, wxSizerFlags().Border(wxTOP, dip(6)));
    add(across({{left, filling().Border(wxRIGHT, dip(10))}, {readings_, filling(1)}}));
    open("Apply what is understood", [this] { apply_replies(); });
    add_files(files);
    text_->SetFocus();
  }

 private:
  Message message() const {
    return desk_.seat().read_message(
        decoded_prose(utf8(text_->GetValue()), "the text"),
        {viewers_of(desk_.view()).at(sender_->GetSelection()), any_turn_->GetValue(), again_->GetValue()}, event_text);
  }

  void read() {
    pause_.Stop();
    tell([this] {
      const Message read = message();
      readings_->show(readings_of(read));
      if (read.lines.empty()) return std::string();
      const std::string flagged =
          read.flagged() > 0 ? fmt::format(", and leave out {}", counted(read.flagged(), "flagged line")) : "";
      return fmt::format("This will apply {}{}. {}", read.summary(), flagged, silence_text(read));
    });
  }

  void add_files(const std::vector<Path>& paths) {
    const bool are_read = tell([&] {
      for (const Path& path : paths) {
        // Each starts afresh, whoever sent the last.
        const std::string text = trimmed(reply_in(path));
        text_->AppendText(wx_text(text_->IsEmpty() ? text + "\n" : fmt::format("\n{} ===\n{}\n", next_message, text)));
      }
      return std::string();
    });
    if (are_read) read();
  }

  void apply_replies() {
    if (pause_.IsRunning()) {
      read();
      refuse("look over what is understood, and then apply it");
    }
    const Message read = message();
    if (read.commands_to_apply().empty()) refuse("no order or result is understood yet");
    desk_.submit_together(read.commands_to_apply(), "Apply " + read.summary());
    desk_.notice(sentence("applied " + read.summary()), false);
  }

  Desk& desk_;
  wxTextCtrl* text_;
  wxChoice* sender_ = nullptr;
  wxCheckBox* any_turn_;
  wxCheckBox* again_;
  ReportView* readings_;
  wxTimer pause_;
};

}  // namespace

void open_replies_dialog(wxWindow* parent, Desk& desk, const std::vector<Path>& files) {
  new RepliesDialog(parent, desk, files);
}

}  // namespace vedette::desktop
