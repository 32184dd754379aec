#include "ui/desktop/table/result_page.hpp"

#include "base/text/prose.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

// What the viewer would be told of it. It stops short of the rest of the turn, which a preview must not foretell.
Report trial_report(const Desk& desk, const std::string& title,
                    const std::variant<RecordResult, AmendResult>& command) {
  try {
    Report report{{title}, {"What it cannot change"}};
    for (const auto& entry : desk.seat().preview(command))
      report[entry.kind == EventKind::umpire ? 1 : 0].lines.push_back({.text = event_text(entry)});
    return report;
  } catch (const Refusal& refusal) {
    return {{title, {{.text = sentence(refusal.what())}}}};
  }
}

}  // namespace

ResultPage::ResultPage(wxWindow* parent, Desk& desk)
    : wxPanel(parent),
      desk_(desk),
      form_(new TallyForm(this, desk, true)),
      report_(new ReportView(this, "score")),
      preview_(new ReportView(this, "preview")),
      record_(emphasised(make_button(this, "record", "Record the result", [this] { record(); }))),
      leave_(emphasised(make_button(this, "back-to-map", "Back to the campaign",
                                    [this] {
                                      desk_.view_records(false);
                                      desk_.view_battle({});
                                    }))),
      begin_amending_(make_button(this, "begin-amending", "Amend this result…",
                                  [this] { set_draft(desk_.seat().battle(battle_).result); })),
      amend_(emphasised(make_button(this, "amend", "Apply the amendment", [this] { amend(); }))),
      keep_(make_button(this, "keep-result", "Leave it as it was", [this] { set_draft({}); })) {
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  for (wxButton* button : {record_, leave_, begin_amending_, amend_, keep_})
    buttons->Add(button, wxSizerFlags(1).Border(wxALL, 4));
  auto* reports = new wxBoxSizer(wxHORIZONTAL);
  for (ReportView* report : {report_, preview_}) reports->Add(report, filling(1));
  SetSizer(down({{form_, filling(5)},
                 {make_scrolling_advice(), centred().Border(wxALL, 2)},
                 {reports, filling(2)},
                 {buttons, filling().Border(wxALL, 4)}}));
}

// On a small screen the ground, which scores, is out of sight.
wxWindow* ResultPage::make_scrolling_advice() {
  wxStaticText* advice = make_text(this, "▼  The form goes on below", Style::strong);
  advice->SetName("more-below");
  advice->Bind(wxEVT_UPDATE_UI, [this, label = advice->GetLabel()](wxUpdateUIEvent& event) {
    const int foot = form_->CalcUnscrolledPosition({0, form_->GetClientSize().y}).y;
    event.SetText(form_->IsShown() && foot + FromDIP(20) < form_->GetVirtualSize().y ? label : wxString());
  });
  return advice;
}

void ResultPage::record() {
  desk_.attempt([&] { desk_.submit(RecordResult{battle_, desk_.seat().battle(battle_).game.tally}); });
}

AmendResult ResultPage::amendment() const {
  return {std::make_shared<const Battle>(desk_.seat().battle(battle_)), draft_.value()};
}

void ResultPage::amend() {
  desk_.attempt([&] {
    if (desk_.submit(amendment())) draft_.reset();
  });
}

void ResultPage::set_draft(std::optional<Result> draft) {
  draft_ = std::move(draft);
  desk_.changed();
}

Report ResultPage::preview_of_amendment(const Battle& battle) const {
  if (draft_ == battle.result) return {{"", {{.text = "Change the form to what the result should have been."}}}};
  return trial_report(desk_, "What the amendment changes", amendment());
}

void ResultPage::show(const Battle& battle) {
  const bool ready = battle.state == BattleState::ready;
  const bool done = battle.state == BattleState::done;
  if (std::exchange(battle_, battle.id) != battle.id || !battle.result) draft_.reset();
  form_->Show(ready || draft_);
  record_->Show(ready);
  preview_->Show(ready && !desk_.view().settings.one_off);
  leave_->Show(done && !draft_ && !desk_.view().settings.one_off);
  begin_amending_->Show(battle.result && !draft_);
  for (wxButton* button : {amend_, keep_}) button->Show(draft_.has_value());
  offer(amend_, unless(draft_ != battle.result, "the form is as it was"), "All that came after the battle is kept");
  if (ready) {
    form_->show(battle);
    report_->show(score_report(*battle.field, battle.game.tally, desk_.battle_rules()));
    if (preview_->IsShown())
      preview_->show(trial_report(desk_, "What it will do", RecordResult{battle.id, battle.game.tally}));
  } else if (draft_) {
    form_->show_draft(battle, *draft_, [this](const Result& draft) { set_draft(draft); });
    report_->show(preview_of_amendment(battle));
  } else if (done) {
    report_->show(outcome_report(battle, desk_.battle_rules()));
  } else {
    report_->show({{"", {{.text = "A result can be entered when the table is set up."}}}});
  }
  Layout();
}

}  // namespace vedette::desktop
