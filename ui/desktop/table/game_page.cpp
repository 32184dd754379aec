#include "ui/desktop/table/game_page.hpp"

#include "ui/desktop/table/question_panel.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/situation_report.hpp"

namespace vedette::desktop {

GamePage::GamePage(wxWindow* parent, Desk& desk, TableView& table)
    : wxPanel(parent),
      desk_(desk),
      table_(table),
      turn_(make_text(this, "", Style::heading)),
      next_turn_(emphasised(
          make_button(this, "next-turn", "Start the game", [this] { desk_.submit(NextGameTurn{battle_}); }))),
      dispute_(make_button(this, "dispute", "Settle a dispute", [this] { desk_.submit(SettleDispute{battle_}); })),
      score_(make_text(this, "", Style::strong)),
      question_(new wxBoxSizer(wxVERTICAL)),
      news_(new ReportView(this, "game-news")),
      tally_(new TallyForm(this, desk, false)) {
  with_tip(dispute_, "Roll a d6 for who has his way");
  wxSizer* top =
      across({{turn_, centred(1)}, {next_turn_, wxSizerFlags().Border(wxRIGHT, dip(6))}, {dispute_, wxSizerFlags()}});
  SetSizer(down({{top, stacked()},
                 {question_},
                 {score_, stacked()},
                 {news_, filling(4).Border(wxTOP, dip(8))},
                 {tally_, filling(5)}}));
}

void GamePage::show(const Battle& battle, const std::optional<OpenQuestion>& open) {
  const BattleRules& rules = desk_.battle_rules();
  const bool in_play = battle.state == BattleState::ready;
  battle_ = battle.id;
  question_->Clear(true);
  for (wxWindow* control : std::vector<wxWindow*>{turn_, next_turn_, dispute_, score_, tally_}) control->Show(in_play);
  if (in_play) {
    const Battlefield& field = *battle.field;
    const auto length = game_length(field);
    const std::string of_all = length ? fmt::format(" of {}", *length) : "";
    set_text(turn_, battle.game.turn > 0 ? fmt::format("Turn {}{}", battle.game.turn, of_all) : "");
    next_turn_->SetLabel(battle.game.turn > 0 ? "Next turn" : "Start the game");
    offer(next_turn_, unless(!open, "first answer the question below"), "Rolls for any troops that are still to come");
    if (open) question_->Add(new QuestionPanel(this, desk_, table_, battle, *open), filling());
    set_text(score_, "If it ended now, " + score_line(field, score_battle(field, battle.game.tally, rules)),
             tally_width - 50);
    // This turn and who is still to come stand first, and earlier turns last.
    Report arrivals = arrivals_report(battle, rules);
    const auto earlier = arrivals.begin() + std::min(count_of(arrivals), 2);
    news_->show(Report(arrivals.begin(), earlier) + Report{score_report(field, battle.game.tally, rules).back()} +
                scenario_of(field, rules).rules_of_play() + Report(earlier, arrivals.end()));
    tally_->show(battle);
  } else if (battle.state == BattleState::done) {
    news_->show(Report{{"", {{.text = "The game is over."}}}} + arrivals_report(battle, rules));
  } else {
    news_->show({{"", {{.text = "The game starts when the table is set up."}}}});
  }
  Layout();
}

}  // namespace vedette::desktop
