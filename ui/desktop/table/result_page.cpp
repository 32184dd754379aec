#include "ui/desktop/table/result_page.hpp"

#include "base/text/prose.hpp"
#include "battle/scoring/checks.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/solo_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

constexpr int outlook_width = 440;
// More of a result's consequences are run together, so that they stay in sight on a small screen.
constexpr int most_lines_apart = 8;

// Such as a late contingent that the viewer has not seen.
bool tells_of_an_absent_army(const Battlefield& field, const Event& event) {
  return std::ranges::any_of(ids_in(event.facts, Fact::Sort::army), [&](const std::string& army) {
    return std::ranges::none_of(both_sides, [&](BattleSide side) {
      return find_by(field.forces[side].contingents, &Contingent::army, army) != nullptr;
    });
  });
}

// What the viewer would be told of it. It stops short of the rest of the turn, which a preview must not foretell.
Report trial_report(const Desk& desk, const Battle& battle, const std::string& title,
                    const std::variant<RecordResult, AmendResult>& command) {
  try {
    Report report{{title}, {"What it cannot change"}};
    for (const auto& entry : desk.seat().preview(command)) {
      if (!battle.result && battle.tour == 0 && tells_of_an_absent_army(*battle.field, entry)) continue;
      // The verdict has its own place on the page.
      if (entry.what != What::result && entry.what != What::amended)
        report[entry.what == What::not_amended ? 1 : 0].lines.push_back({.text = event_text(entry)});
    }
    for (Section& section : report) {
      if (!battle.result && count_of(section.lines) > most_lines_apart)
        section.lines = {{.text = joined(mapped(section.lines, &Line::text), " ")}};
    }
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
      more_below_(make_scrolling_advice()),
      verdict_(make_text(this, "", Style::heading)),
      reason_(make_text(this, "")),
      report_(new ReportView(this, "score")),
      turn_over_(emphasised(make_button(this, "end-game", "End the game, and see their plan",
                                        [this] { desk_.submit(PlaySolo{battle_, solo::End{}}); }))),
      record_(emphasised(make_button(this, "record", "Record the result", [this] { record(); }))),
      leave_(emphasised(make_button(this, "back-to-map", "Back to the campaign",
                                    [this] {
                                      desk_.view_records(false);
                                      desk_.view_battle({});
                                    }))),
      begin_amending_(make_button(this, "begin-amending", "Amend this result…",
                                  [this] { set_draft(desk_.seat().battle(battle_).result); })),
      amend_(emphasised(make_button(this, "amend", "Apply the amendment", [this] { amend(); }))),
      keep_(make_button(this, "keep-result", "Leave it as it was", [this] { set_draft({}); })),
      declare_(make_button(this, "declare", "Declare it as the umpire…",
                           [this] { desk_.attempt([&] { open_declaration_dialog(this, desk_, battle_); }); })),
      write_up_(make_button(this, "write-report", "Report and photographs…",
                            [this] { open_report_dialog(this, desk_, battle_); })) {
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  for (wxButton* button : {turn_over_, record_, declare_, leave_, begin_amending_, amend_, keep_})
    buttons->Add(button, wxSizerFlags(1).Border(wxALL, dip(4)))->Show(false);  // they do not all fit at once
  verdict_->SetName("verdict");
  reason_->SetName("reason");
  report_->set_label_percent(30);
  wxSizer* outlook = down({{verdict_, stacked()},
                           {reason_, filling().Border(wxLEFT | wxRIGHT | wxBOTTOM, dip(8))},
                           {report_, filling(1)},
                           {write_up_, filling().Border(wxALL, dip(4))},
                           {buttons, filling()}});
  outlook->SetMinSize({FromDIP(outlook_width), -1});
  form_->SetMinSize(FromDIP(wxSize(200, 100)));
  SetSizer(across({{down({{form_, filling(1)}, {more_below_, centred()}}), filling(2)}, {outlook, filling(1)}}));
}

// Several armies a side may not fit a small screen, and nothing may be overlooked.
wxWindow* ResultPage::make_scrolling_advice() {
  wxStaticText* advice = make_text(this, "▼  The form goes on below", Style::strong);
  advice->SetName("more-below");
  form_->Bind(wxEVT_UPDATE_UI, [this, advice, label = advice->GetLabel()](wxUpdateUIEvent& event) {
    if (event.GetEventObject() != form_) return event.Skip();
    // It has a line only while the form would not fit even without it.
    const int height = form_->GetSizer()->GetMinSize().y;
    if (advice->Show(form_->IsShown() && height > GetClientSize().y)) Layout();
    const int foot = form_->CalcUnscrolledPosition({0, form_->GetClientSize().y}).y;
    const wxString text = foot + FromDIP(8) < height ? label : wxString();
    if (text != advice->GetLabel()) advice->SetLabel(text);
  });
  return advice;
}

bool ResultPage::is_confirmed(const Battle& battle, const Result& result) {
  const auto doubts = objections_to(*battle.field, result, desk_.battle_rules()).doubts;
  if (doubts.empty()) return true;
  wxDialog question(wxGetTopLevelParent(this), wxID_ANY, "Is this right?");
  wxSizer* column = down({});
  for (const std::string& doubt : doubts)
    column->Add(make_text(&question, sentence(doubt), Style::plain, 460), stacked());
  wxButton* accept = make_button(&question, "accept", "It is right", [&] { question.EndModal(wxID_OK); });
  wxButton* back = make_button(&question, "back-to-form", "Back to the form", [&] { question.EndModal(wxID_CANCEL); });
  question.SetEscapeId(back->GetId());
  column->Add(answers(accept, back), filling().Border(wxALL, dip(10)));
  question.SetSizerAndFit(column);
  question.CentreOnParent();
  return question.ShowModal() == wxID_OK;
}

void ResultPage::record() {
  desk_.attempt([&] {
    const Battle battle = desk_.seat().battle(battle_);
    const Result result = battle.game.so_far();
    if (is_confirmed(battle, result)) desk_.submit(RecordResult{battle_, result});
  });
}

AmendResult ResultPage::amendment() const {
  return {std::make_shared<const Battle>(desk_.seat().battle(battle_)), draft_.value()};
}

void ResultPage::amend() {
  desk_.attempt([&] {
    const AmendResult command = amendment();
    if (is_confirmed(desk_.seat().battle(battle_), command.result) && desk_.submit(command)) draft_.reset();
  });
}

void ResultPage::set_draft(std::optional<Result> draft) {
  draft_ = std::move(draft);
  desk_.changed();
}

std::string ResultPage::show_outlook(const Battle& battle, const Result& result, const Report& consequences) {
  const Battlefield& field = *battle.field;
  const BattleRules& rules = desk_.battle_rules();
  const auto contradictions = objections_to(field, result, rules).contradictions;
  const Score score = draft_ && draft_ == battle.result ? *battle.score : score_battle(field, result, rules);
  std::vector<std::string> remarks = mapped(contradictions, sentence);
  if (contradictions.empty()) {
    if (const std::string reason = reason_text(field, score); !reason.empty()) remarks.push_back(reason);
    std::ranges::copy(early_leavers(field, score), std::back_inserter(remarks));
    if (draft_ && (score.victor != battle.score->victor || score.victory != battle.score->victory))
      remarks.push_back(fmt::format("As recorded: {}.", verdict_text(field, *battle.score)));
  }
  for (wxStaticText* text : {verdict_, reason_})
    text->SetForegroundColour(colour_for(contradictions.empty() ? Tone::plain : Tone::bad));
  set_text(verdict_, contradictions.empty() ? score_line(field, score) : "This cannot be so", outlook_width - 20);
  set_text(reason_, joined(remarks, " "), outlook_width - 20);
  // A form that is still blank is asked about only if it is handed in.
  const Section doubts = is_blank(field, result) ? Section{} : objections_report(field, result, rules).back();
  report_->show(Report{doubts, draft_ ? Section{} : caution_section(field)} +
                (contradictions.empty() ? consequences : Report{}) + working_report(field, result, rules) +
                Report{plan_section(field)});
  return joined(contradictions, "; and ");
}

void ResultPage::show(const Battle& battle) {
  // The form cannot list troops that are still under blinds.
  const bool has_blinds = battle.state == BattleState::ready && battle.field->solo && battle.field->solo->has_blinds &&
                          !battle.field->solo->is_over;
  const bool ready = battle.state == BattleState::ready && !has_blinds;
  turn_over_->Show(has_blinds);
  const bool done = battle.state == BattleState::done;
  if (std::exchange(battle_, battle.id) != battle.id || !battle.result) draft_.reset();
  for (wxWindow* control : std::vector<wxWindow*>{form_, verdict_, reason_}) control->Show(ready || draft_);
  if (!form_->IsShown()) more_below_->Hide();
  // The page is widened for the form only after this, and meanwhile no button may be crushed.
  SetVirtualSize(form_->IsShown() ? form_->GetMinWidth() + FromDIP(outlook_width) : wxDefaultCoord, wxDefaultCoord);
  record_->Show(ready);
  declare_->Show(!done && !has_blinds);
  write_up_->Show(done && !draft_);
  leave_->Show(done && !draft_ && !desk_.view().settings.one_off);
  begin_amending_->Show(battle.result && !draft_);
  for (wxButton* button : {amend_, keep_}) button->Show(draft_.has_value());
  if (ready) {
    const Result tally = battle.game.so_far();
    form_->show(battle);
    const bool has_consequences = !desk_.view().settings.one_off;
    offer(record_,
          show_outlook(battle, tally,
                       has_consequences ? trial_report(desk_, battle, "What it will do", RecordResult{battle.id, tally})
                                        : Report{}));
  } else if (draft_) {
    form_->show_draft(battle, *draft_, [this](const Result& draft) { set_draft(draft); });
    const bool changed = draft_ != battle.result;
    const std::string obstacle =
        show_outlook(battle, *draft_,
                     changed ? trial_report(desk_, battle, "What the amendment changes", amendment())
                             : Report{{"", {{.text = "Change the form to what the result should have been."}}}});
    offer(amend_, changed ? obstacle : "the form is as it was", "All that came after the battle is kept");
  } else if (has_blinds) {
    report_->show({{"",
                    {{.text = "The form lists all the enemy's troops, so it opens when the game is over and the blinds "
                              "are turned up."}}}});
  } else if (done) {
    report_->show(outcome_report(battle, desk_.battle_rules()));
  } else {
    report_->show(
        {{"",
          {{.text =
                "The result form is here once the table is set up. The umpire can declare a result without one."}}}});
  }
  Layout();
}

}  // namespace vedette::desktop
