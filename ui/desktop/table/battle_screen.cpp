#include "ui/desktop/table/battle_screen.hpp"

#include <wx/wupdlock.h>

#include "base/text/articles.hpp"
#include "base/text/decode.hpp"
#include "ui/desktop/native/compact.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/desktop/table/umpire_menus.hpp"
#include "ui/reports/layout_report.hpp"
#include "ui/reports/scenario_report.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::desktop {

BattleScreen::BattleScreen(wxWindow* parent, Desk& desk) : wxSimplebook(parent), desk_(desk) {
  AddPage(make_table_side(), "");
  AddPage(make_hand_over(), "");
}

wxWindow* BattleScreen::make_table_side() {
  auto* whole = new wxPanel(this);
  table_ = new TableView(whole);
  auto* side = new wxPanel(whole);
  viewer_ = make_choice(side, "seen-by", {"", "", "Both players: no secrets", "The umpire: everything"}, 0,
                        [this](int index) { look_as(static_cast<Viewer>(index)); });
  pages_ = new Pages(side, "battle-pages");
  make_tabs_narrow(*pages_);
  setup_ = new SetupPage(pages_, desk_, *table_);
  briefing_ = new ReportView(pages_, "briefing");
  rolls_ = new ReportView(pages_, "rolls");
  board_ = new BoardPage(pages_, desk_, *table_);
  game_ = new GamePage(pages_, desk_, *table_);
  result_ = new ResultPage(pages_, desk_);
  umpire_ = new UmpirePage(pages_, desk_, *table_);
  umpire_->umpire_wanted = [this] { look_as(Viewer::umpire); };
  setup_->game_wanted = [this] { show_game(); };
  table_->board_clicked = [this](const BoardClick& click) {
    if (pages_->GetCurrentPage() == board_) return board_->click(click);
    if (click.counter == 0 || seen_.state != BattleState::ready) return;
    pages_->turn_to(board_);
    board_->take_up(click);
  };
  setup_->result_wanted = game_->result_wanted = [this] {
    const auto& solo = seen_.field->solo;
    if (solo && solo->has_blinds && !solo->is_over) desk_.submit(PlaySolo{seen_.id, solo::End{}});
    pages_->turn_to(result_);
  };
  pages_->add(setup_, "Set-up");
  pages_->add(briefing_, "Briefing");
  pages_->add(board_, "Board");
  pages_->add(game_, "Game");
  pages_->add(result_, "Result");
  pages_->add(umpire_, "Umpire");
  pages_->add(rolls_, "Sources");
  pages_->Bind(wxEVT_NOTEBOOK_PAGE_CHANGED, [this](wxBookCtrlEvent& event) {
    if (!is_turning_) desk_.attempt([this] { follow_the_page(); });
    event.Skip();
  });
  whole->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    share_the_width();
    event.Skip();
  });

  side->SetSizer(down({{form_of({{"Seen by", viewer_}}), stacked()}, {pages_, stacked(1)}}));
  side->SetMinSize({FromDIP(side_panel_width), -1});
  whole->SetSizer(across({{table_, filling(1)}, {side}}));
  return whole;
}

void BattleScreen::look_as(Viewer viewer) {
  chosen_viewer_ = viewer;
  handed_to_.reset();
  desk_.changed();
}

void BattleScreen::follow_the_page() {
  // These are filled only while they are in sight. A form has scores of controls to make, the result's page tries out
  // the result, and the umpire's checks the rules of placement afresh.
  if (pages_->GetCurrentPage() == game_) game_->show_tally();
  if (pages_->GetCurrentPage() == result_) result_->show(seen_);
  const bool is_umpiring = pages_->GetCurrentPage() == umpire_;
  if (is_umpiring) umpire_->show(seen_, viewer());
  table_->lend_to(is_umpiring ? umpire_->tool() : game_->tool());
  share_the_width();
}

// The tally has both sides' losses side by side, so that neither is overlooked. The result form has the verdict beside
// those, and takes the plan's place if that would be left too small to read.
void BattleScreen::share_the_width() {
  wxWindow* side = pages_->GetParent();
  wxWindow* whole = side->GetParent();
  if (whole->GetSizer() == nullptr) return;
  const wxWindow* page = pages_->GetCurrentPage();
  const bool has_the_form = page == result_ && result_->has_the_form();
  const int room = whole->GetClientSize().x;
  const bool has_the_plan = !has_the_form || room >= FromDIP(result_form_width + side_panel_width);
  // Against the app, the plan is what is played on.
  const int for_the_game = game_->tool() != nullptr ? solo_tally_width : tally_width;
  const int usual = page == game_ ? for_the_game : (page == result_ ? tally_width : side_panel_width);
  const int width = has_the_plan ? FromDIP(has_the_form ? result_form_width : usual) : room;
  if (side->GetMinSize().x == width && table_->IsShown() == has_the_plan) return;
  table_->Show(has_the_plan);
  side->SetMinSize({width, -1});
  whole->Layout();
}

wxWindow* BattleScreen::make_hand_over() {
  auto* panel = new wxPanel(this);
  hand_over_text_ = make_text(panel, "", Style::title);
  wxStaticText* advice =
      make_text(panel, "The next step is secret. Everyone else should look away until it is done.", Style::plain, 0);
  wxButton* ready = emphasised(make_button(panel, "handed-over", "Only I am looking", [this] {
    handed_to_ = awaited_;
    desk_.changed();
  }));
  const auto apart = centred().Border(wxALL, dip(10));
  panel->SetSizer(
      down({Placed::stretch(), {hand_over_text_, apart}, {advice, apart}, {ready, apart}, Placed::stretch()}));
  return panel;
}

void BattleScreen::leave() {
  is_new_ = true;
  result_->leave();
  game_->leave();
  chosen_viewer_.reset();
  handed_to_.reset();
}

void BattleScreen::turn_to_page_for(const Battle& battle) {
  if (!is_new_ && battle.state == seen_.state) return;
  if (battle.state == BattleState::done ||
      (!is_new_ && seen_.state == BattleState::done && battle.state == BattleState::ready))
    return pages_->turn_to(result_);
  if (battle.game.turn > 0) return show_game();
  pages_->turn_to(setup_);
}

void BattleScreen::show_reports(Viewer viewer) {
  const Battlefield field = field_of(seen_, desk_.battle_rules());
  const bool can_change = viewer == Viewer::umpire && seen_.state != BattleState::done && seen_.game.turn == 0;
  Section lines = briefing_section(seen_);
  for (Line& line : lines.lines) {
    if (!can_change || !can_rule_on(seen_, line.link, desk_.battle_rules())) line.link.clear();
  }
  if (lines.lines.empty()) lines.lines.push_back({.text = "The briefing is the first step of the set-up."});
  if (viewer != Viewer::umpire && seen_.game.turn == 0)
    lines.lines.push_back({.note = "To choose, lock or reroll a line, set \"Seen by\" to the umpire."});
  Report scenario = scenario_of(field, desk_.battle_rules(), backdrop_of(desk_.seat(), seen_)).whole();
  if (!field.finished) scenario.push_back({"", {{.note = "The scenario is written as the table is set up."}}});
  briefing_->show(scenario + Report{secret_notes_section(seen_)} + forces_report(field) +
                  Report{pick_list(field), terrain_section(field)});
  const ReportView::LinkHandler change = [this](const std::string& link) {
    const auto roll = parse_number(link);
    if (!roll) return offer_rulings(rolls_, desk_, Battle(seen_), link);
    ask_for_real_dice(this, desk_, Battle(seen_), static_cast<int>(*roll));
  };
  rolls_->show(Report{lines, rolls_section(seen_)} + log_report(field), can_change ? change : nullptr, "change");
}

void BattleScreen::update() {
  const BattleId id = *desk_.battle_in_view();
  if (id != seen_.id) leave();
  Viewer viewer = chosen_viewer_.value_or(desk_.seat().usual_viewer_at(id));
  auto [open, secret_of] = desk_.seat_for(id, viewer).waiting_at(id);
  awaited_ = secret_of;
  if (handed_to_ != awaited_) handed_to_.reset();
  viewer = handed_to_.value_or(viewer);
  const Seat& seat = desk_.sit_at_table(viewer);
  const Battle battle = seat.battle(id);
  if (handed_to_) open = seat.waiting_at(id).question;

  const wxWindowUpdateLocker still(this);
  const bool has_board = battle.field && fantasygrid::board_of(*battle.field) != nullptr;
  is_turning_ = true;
  pages_->offer(board_, has_board);
  turn_to_page_for(battle);
  is_new_ = is_turning_ = false;
  seen_ = measured_in(chosen_measure(), battle);
  const bool hidden = awaited_ && !handed_to_;
  if (hidden) {
    set_text(hand_over_text_, "Hand over to " + with_article(who_answers(battle, {.who = word(*awaited_)})), 700);
    hand_over_text_->GetParent()->Layout();
  }
  ChangeSelection(hidden ? 1 : 0);
  for (const BattleSide role : both_sides)
    viewer_->SetString(static_cast<unsigned>(role), wx_text(battle.encounter.forces[role].name));
  viewer_->SetSelection(static_cast<int>(viewer));
  offer(viewer_, unless(!battle.result, "the battle is over, so it has no secrets"),
        "Whose secrets are shown, here and in an export");

  Battlefield field = field_of(seen_, desk_.battle_rules());
  if (chosen_measure() == Measure::centimetres) field.measure = Measure::centimetres;
  table_->show(without_the_fallen(std::move(field), seen_.game.tally));
  // The page with the question comes last, as a question that is put away clears the table's.
  if (battle.state == BattleState::setting_up) game_->show(seen_, {});
  setup_->show(seen_, battle.state == BattleState::setting_up ? open : std::nullopt, viewer);
  if (battle.state != BattleState::setting_up) game_->show(seen_, open);
  if (has_board) board_->show(seen_);
  follow_the_page();
  show_reports(viewer);
}

}  // namespace vedette::desktop
