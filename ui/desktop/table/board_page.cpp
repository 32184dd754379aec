#include "ui/desktop/table/board_page.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "ui/desktop/controls/file_dialogs.hpp"
#include "ui/papers/board_card.hpp"
#include "ui/reports/board_report.hpp"

namespace vedette::desktop {

BoardPage::BoardPage(wxWindow* parent, Desk& desk, TableView& table)
    : wxPanel(parent),
      desk_(desk),
      turn_(make_text(this, "", Style::heading)),
      next_turn_(make_button(this, "board-turn", "Start the game", [this] { desk_.submit(NextGameTurn{battle_.id}); })),
      tools_(make_tools()),
      scouts_(make_choice(this, "board-scouts", {"", ""}, 0)),
      brush_(make_choice(this, "board-brush", mapped(all_words<fantasygrid::Terrain>(), titled),
                         static_cast<int>(fantasygrid::Terrain::hill))),
      hint_(make_text(this, "", Style::faint)),
      fight_(new FightPanel(this, desk, table)),
      log_(new ReportView(this, "board-log")) {
  wxSizer* top = across({{turn_, centred(1)},
                         {next_turn_, wxSizerFlags().Border(wxRIGHT, dip(6))},
                         {make_button(this, "board-card", "Rules card…", [this] { print_card(); }), wxSizerFlags()}});

  wxSizer* column = down({{top, stacked()}, {tools_, stacked()}});
  for (wxWindow* control : std::vector<wxWindow*>{scouts_, brush_, hint_}) column->Add(control, stacked());
  column->Add(fight_, filling(1));
  column->Add(log_, filling(1).Border(wxTOP, dip(8)));
  SetSizer(column);
}

wxSizer* BoardPage::make_tools() {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (const auto& [tool, label] :
       {std::pair{Tool::fight, "Move and fight"}, {Tool::scout, "Scout"}, {Tool::paint, "Paint terrain"}}) {
    auto* radio = new wxRadioButton(this, wxID_ANY, label, wxDefaultPosition, wxDefaultSize,
                                    tool == Tool::fight ? wxRB_GROUP : 0);
    radio->SetName(wx_text("tool-" + slug(label)));
    radio->Bind(wxEVT_RADIOBUTTON, [this, own = tool](wxCommandEvent& /*unused*/) {
      tool_ = own;
      fight_->put_down();
      arrange();
    });
    row->Add(radio, wxSizerFlags().Border(wxRIGHT, dip(10)));
  }
  return row;
}

void BoardPage::arrange() {
  const bool in_play = battle_.state == BattleState::ready;
  const bool fighting = in_play && tool_ == Tool::fight;
  next_turn_->Show(in_play);
  GetSizer()->Show(tools_, in_play);
  scouts_->Show(in_play && tool_ == Tool::scout);
  brush_->Show(in_play && tool_ == Tool::paint);
  fight_->Show(fighting);
  hint_->Show(!fighting);
  log_->Show(!fighting);
  if (!in_play) {
    set_text(hint_,
             battle_.state == BattleState::done ? "The game is over." : "Finish the set-up to play on the board.");
  } else {
    set_text(hint_, tool_ == Tool::scout ? "Click an area to give it this side's scouted token, or to take that away."
                                         : "Click an area to give it this terrain.");
  }
  Layout();
}

void BoardPage::show(const Battle& battle) {
  battle_ = battle;
  const int turn = battle.game.turn;
  set_text(turn_, turn > 0 ? fmt::format("Turn {}", turn) : "Deployment");
  const auto& solo = battle.field->solo;
  next_turn_->SetLabel(turn > 0 ? (solo ? "End my turn" : "Next turn") : "Start the game");
  offer(next_turn_, unless(!solo || !solo->is_over, "the game is over, so it only remains to enter its result"));
  for (const BattleSide side : both_sides)
    scouts_->SetString(static_cast<unsigned>(side), wx_text(battle.field->forces[side].name));
  fight_->show(battle);
  log_->show({board_rules_section(*battle.field, *desk_.battle_rules().fantasygrid), latest_deeds(*battle.field, 200)});
  arrange();
}

void BoardPage::click(const BoardClick& click) {
  if (battle_.state != BattleState::ready) return;
  const fantasygrid::Board& board = *fantasygrid::board_of(*battle_.field);
  const auto side = static_cast<BattleSide>(scouts_->GetSelection());
  const auto terrain = static_cast<fantasygrid::Terrain>(brush_->GetSelection());
  if (tool_ == Tool::fight) {
    fight_->click(click);
  } else if (tool_ == Tool::scout) {
    desk_.submit(
        PlayOnBoard{battle_.id, fantasygrid::SetScouted{side, click.area, !board.scouted[side].contains(click.area)}});
  } else if (terrain_in(board, click.area) != terrain) {
    desk_.submit(PlayOnBoard{battle_.id, fantasygrid::SetTerrain{click.area, terrain}});
  }
}

void BoardPage::take_up(const BoardClick& click) {
  fight_->put_down();
  if (tool_ == Tool::fight) fight_->click(click);
}

void BoardPage::print_card() {
  const auto path = ask_file_to_write(this, "Save the reference card", desk_.beside("FantasyGrid card"),
                                      {{"PDF, to print", ".pdf"}, {"PNG picture", ".png"}, {"SVG drawing", ".svg"}});
  if (!path) return;
  desk_.attempt([&] {
    write_sheet(board_card(*desk_.battle_rules().fantasygrid), *path);
    desk_.notice("Wrote " + text_of(*path), false);
  });
}

}  // namespace vedette::desktop
