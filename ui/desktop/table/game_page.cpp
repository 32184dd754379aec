#include "ui/desktop/table/game_page.hpp"

#include "battle/methods/fantasygrid/board.hpp"
#include "ui/desktop/controls/action.hpp"
#include "ui/desktop/map/card_view.hpp"
#include "ui/desktop/table/question_panel.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/situation_report.hpp"
#include "ui/reports/solo_report.hpp"
#include "ui/words/instructions.hpp"

namespace vedette::desktop {

GamePage::GamePage(wxWindow* parent, Desk& desk, TableView& table)
    : wxPanel(parent),
      desk_(desk),
      table_(table),
      turn_(make_text(this, "", Style::heading)),
      next_turn_(emphasised(make_button(this, "next-turn", "Start the game",
                                        [this] {
                                          seen_.field->solo&& seen_.field->solo->is_over
                                              ? result_wanted()
                                              : void(desk_.submit(NextGameTurn{seen_.id}));
                                        }))),
      at_the_edge_(make_button(this, "at-the-edge", "Table's edge", [this] { go_to_the_edge(); })),
      dispute_(make_button(this, "dispute", "Settle a dispute", [this] { desk_.submit(SettleDispute{seen_.id}); })),
      score_(make_text(this, "", Style::strong)),
      question_(new wxBoxSizer(wxVERTICAL)),
      news_(new ReportView(this, "game-news")),
      tally_(new TallyForm(this, desk, false)) {
  with_tip(dispute_, "Roll a d6 for who has his way");
  with_tip(at_the_edge_, "Play on the whole screen, in large type, with a few keys");
  const auto spaced_out = wxSizerFlags().Border(wxRIGHT, dip(6));
  wxSizer* top =
      across({{turn_, centred(1)}, {next_turn_, spaced_out}, {at_the_edge_, spaced_out}, {dispute_, wxSizerFlags()}});
  SetSizer(down({{top, stacked()},
                 {question_},
                 {score_, stacked()},
                 {news_, filling(4).Border(wxTOP, dip(8))},
                 {tally_, filling(5)}}));
}

void GamePage::go_to_the_edge() {
  if (!edge_) edge_ = new EdgeWindow(wxGetTopLevelParent(this), desk_, seen_, result_wanted);
}

void GamePage::leave() {
  if (edge_) edge_->Close();
}

void GamePage::offer_reports(int group) {
  const auto telling = [this](const std::string& label, const solo::Deed& deed) {
    return Action{label, [this, deed] { desk_.submit(PlaySolo{seen_.id, deed}); }};
  };
  if (!seen_.field->solo->group(group)->spotted)
    return pop_up(&table_, {telling(fmt::format("Spot blind {}", group), solo::Spot{group})});
  std::vector<Action> actions;
  for (const std::string& mishap : all_words<solo::Mishap>())
    actions.push_back(telling(solo_words("reports", mishap), solo::Befall{group, stored_word<solo::Mishap>(mishap)}));
  pop_up(&table_, actions);
}

void GamePage::handle_mouse(wxMouseEvent& event, Point at) {
  const auto done = hand_.handle(event, table_, without_the_fallen(*seen_.field, seen_.game.tally), table_.lens(), at);
  if (done.has_moved) table_.redraw_overlay();
  if (done.dropped) desk_.submit(PlaySolo{seen_.id, *done.dropped});
  if (done.clicked && done.clicked->group != 0) offer_reports(done.clicked->group);
}

void GamePage::show_tally() {
  if (seen_.state != BattleState::ready) return;
  tally_->show(seen_);
  Layout();
}

void GamePage::show(const Battle& battle, const std::optional<OpenQuestion>& open) {
  const BattleRules& rules = desk_.battle_rules();
  const bool in_play = battle.state == BattleState::ready;
  seen_ = battle;
  const bool is_solo = in_play && battle.field->solo;
  const bool is_over = is_solo && battle.field->solo->is_over;
  has_markers_ = is_solo && fantasygrid::board_of(*battle.field) == nullptr;
  if (edge_) edge_->show(battle);
  question_->Clear(true);
  for (wxWindow* control : std::vector<wxWindow*>{turn_, next_turn_, dispute_, score_, tally_}) control->Show(in_play);
  at_the_edge_->Show(has_markers_ && !is_over);
  GetSizer()->GetItem(news_)->SetProportion(is_solo ? 8 : 4);
  if (in_play) {
    const Battlefield& field = *battle.field;
    const auto length = game_length(field);
    const std::string of_all = length ? fmt::format(" of {}", *length) : "";
    set_text(turn_, battle.game.turn > 0 ? fmt::format("Turn {}{}", battle.game.turn, of_all) : "");
    next_turn_->SetLabel(is_over ? "Enter the result" : (battle.game.turn > 0 ? "Next turn" : "Start the game"));
    offer(next_turn_, unless(!open, "first answer the question below"), "Rolls for any troops that are still to come");
    if (open) question_->Add(new QuestionPanel(this, desk_, table_, battle, *open), filling());
    if (const Decision* card = card_at(desk_, battle.id))
      question_->Add(make_card_view(this, desk_, *card, FromDIP(190)), stacked());
    set_text(score_, "If it ended now: " + score_line(field, score_battle(field, battle.game.tally, rules)),
             solo_tally_width - 50);
    // This turn and who is still to come stand first, and earlier turns last.
    Report arrivals = arrivals_report(battle, rules);
    const auto earlier = arrivals.begin() + std::min(count_of(arrivals), 2);
    Report enemy = solo_report(battle, rules);
    if (has_markers_ && !is_over)
      enemy.insert(
          enemy.begin() + 1,
          {"",
           {{.note = fmt::format(
                 "Click {} to say what has befallen it. Drag any marker to where it now stands.",
                 field.solo->has_blinds ? "a blind on the plan to spot it, or a group" : "a group on the plan")}}});
    news_->set_label_percent(is_solo ? 16 : 37);
    news_->show(
        enemy + Report(arrivals.begin(), earlier) + Report{score_report(field, battle.game.tally, rules).back()} +
            scenario_of(field, rules).rules_of_play() + Report(earlier, arrivals.end()),
        [this](const std::string& blind) { desk_.submit(PlaySolo{seen_.id, solo::Spot{std::stoi(blind)}}); }, "spot");
  } else if (battle.state == BattleState::done) {
    news_->show(Report{{"", {{.text = "The game is over."}}}} + solo_report(battle, rules) +
                arrivals_report(battle, rules));
  } else {
    news_->show({{"", {{.text = "The game starts when the table is set up."}}}});
  }
  Layout();
}

}  // namespace vedette::desktop
