#include "ui/desktop/table/setup_page.hpp"

#include <wx/statline.h>

#include "battle/play/methods.hpp"
#include "ui/desktop/map/contact_choices.hpp"
#include "ui/desktop/papers/paper_dialogs.hpp"
#include "ui/desktop/table/opponent_options.hpp"
#include "ui/desktop/table/question_panel.hpp"
#include "ui/desktop/table/table_options.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/setup_report.hpp"
#include "ui/reports/tour_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

void add_rule(wxWindow* page, const std::string& title) {
  page->GetSizer()->AddSpacer(dip(4));
  page->GetSizer()->Add(new wxStaticLine(page), stacked());
  page->GetSizer()->Add(make_text(page, title, Style::strong), stacked());
}

void add_lines(wxWindow* page, const Section& section) {
  if (section.lines.empty()) return;
  if (page->GetSizer()->IsEmpty()) {
    page->GetSizer()->Add(make_text(page, section.title, Style::heading), stacked());
  } else {
    add_rule(page, section.title);
  }
  for (const Line& line : section.lines) {
    page->GetSizer()->Add(make_text(page, line.label.empty() ? line.text : line.label + ": " + line.text), stacked());
    if (!line.note.empty())
      page->GetSizer()->Add(make_text(page, line.note, Style::faint), wxSizerFlags().Border(wxLEFT, dip(8)));
  }
}

}  // namespace

SetupPage::SetupPage(wxWindow* parent, Desk& desk, TableView& table)
    : wxScrolledWindow(parent), desk_(desk), table_(table) {
  SetScrollRate(0, dip(16));
  SetSizer(new wxBoxSizer(wxVERTICAL));
}

void SetupPage::change(const std::function<void(SetUp&)>& edit) {
  desk_.attempt([&] {
    SetUp command{.battle = wanted_.battle, .wait = true};
    edit(command);
    wanted_.people = command.people.value_or(*wanted_.people);
    wanted_.real_dice = command.real_dice.value_or(*wanted_.real_dice);
    if (started_ || (!command.people && !command.real_dice)) desk_.submit(command);
  });
}

void SetupPage::add_table_options(const Battle& battle) {
  const Encounter& encounter = battle.encounter;
  add_rule(this, started_ ? "The table (a change starts the set-up afresh)" : "The table");
  const auto chosen = std::ranges::find(methods(), encounter.method, &Method::id) - methods().begin();
  wxFlexGridSizer* grid = form_grid();
  add_field(grid, "Method",
            make_choice(this, "method", mapped(methods(), &Method::name), static_cast<int>(chosen), [this](int index) {
              change([&](SetUp& command) { command.method = methods().at(index).id; });
            }));
  add_method_options(grid, this, encounter, [this](const std::string& key, const std::string& value) {
    change([&](SetUp& command) { command.options[key] = value; });
  });
  wxTextCtrl* size = make_entry(this, "table-size", encounter.table.text(), 100, [this] {
    const std::string typed = utf8(static_cast<wxTextCtrl*>(FindWindow("table-size"))->GetValue());
    change([&](SetUp& command) { command.table = parse_table_size(typed); });
  });
  size->SetToolTip("Such as 6x4ft, 72x48in or 180x120cm. Press Enter to change it.");
  add_field(grid, "Size", size);
  GetSizer()->Add(grid, stacked());
  GetSizer()->Add(make_scenery_row(this, desk_, encounter.scenery,
                                   [this](const std::optional<Scenery>& scenery) {
                                     change([&](SetUp& command) { command.scenery.emplace(scenery); });
                                   }),
                  stacked());
  if (encounter.method != "mwan") return;
  GetSizer()->Add(make_check(this, "substitutes", "Allow MWAN's substitute pieces", encounter.substitutes,
                             [this](bool ticked) { change([&](SetUp& command) { command.substitutes = ticked; }); }),
                  stacked());
}

void SetupPage::add_player_options(const Battle& battle) {
  add_rule(this, "Who plays the set-up");
  wxFlexGridSizer* grid = form_grid();
  for (const BattleSide role : both_sides) {
    add_field(grid, battle.encounter.forces[role].name,
              make_choice(this, "player-" + word(role), {"A person", "Automatic"},
                          wanted_.people->contains(role) ? 0 : 1, [this, role](int index) {
                            std::set<BattleSide> people = *wanted_.people;
                            people.erase(role);
                            if (index == 0) people.insert(role);
                            change([&](SetUp& command) { command.people = people; });
                          }));
  }
  GetSizer()->Add(grid, stacked());
  GetSizer()->Add(make_check(this, "real-dice", "We roll real dice, and type the faces", *wanted_.real_dice,
                             [this](bool ticked) { change([&](SetUp& command) { command.real_dice = ticked; }); }),
                  stacked());
}

void SetupPage::add_table_opponent(const Battle& battle) {
  add_rule(this, "Who plays the game on the table");
  const auto people = people_of(desk_.view(), battle);
  auto usual = people.size() == 1 ? std::optional(opponent(*people.begin())) : std::nullopt;
  if (battle.field) usual = battle.field->solo ? std::optional(battle.field->solo->side) : std::nullopt;
  wxFlexGridSizer* grid = form_grid();
  add_opponent_options(grid, this, battle.encounter, usual, desk_.battle_rules(), [this](ChooseOpponent command) {
    command.battle = wanted_.battle;
    desk_.submit(command);
  });
  GetSizer()->Add(grid, stacked());
}

void SetupPage::offer_ways_to_start(const Battle& battle) {
  const auto start = [this](bool automatic) {
    desk_.attempt([&] {
      SetUp command = wanted_;
      command.table = parse_table_size(utf8(static_cast<wxTextCtrl*>(FindWindow("table-size"))->GetValue()));
      if (automatic) command.people.emplace();
      command.finish = automatic;
      desk_.submit(command);
    });
  };
  add_lines(this, incident_section(desk_.view(), battle));
  if (awaits_a_detachment(desk_, battle)) GetSizer()->Add(make_detachment_button(this, desk_, battle), stacked());
  GetSizer()->Add(make_text(this, "How will you fight this battle?", Style::heading), stacked());
  GetSizer()->Add(emphasised(make_button(this, "set-up", "Set up the table for me", [start] { start(true); })),
                  stacked());
  GetSizer()->Add(make_button(this, "play-set-up", "Play the set-up step by step", [start] { start(false); }),
                  stacked());
  if (!desk_.view().settings.one_off)
    GetSizer()->Add(make_button(this, "resolve", "Resolve it by dice, with no table",
                                [this] { desk_.submit(ResolveByDice{wanted_.battle}); }),
                    stacked());
  offer_ways_out(battle);
  add_table_opponent(battle);
  add_table_options(battle);
  add_player_options(battle);
}

void SetupPage::offer_ways_out(const Battle& battle) {
  if (desk_.view().settings.one_off) return;
  GetSizer()->Add(row_of({make_withdraw_button(this, desk_, battle), make_defer_button(this, desk_, battle)}),
                  stacked());
}

void SetupPage::offer_next_steps(const Battle& battle) {
  GetSizer()->Add(make_text(this, "The table is ready", Style::heading), stacked());
  GetSizer()->Add(
      make_text(this, "The battle pack has the plan, the briefings and the rosters, to print.", Style::faint),
      stacked());
  // The button is destroyed if the file changes, so the dialog opens once its click is over.
  const auto open_pack = [this, id = battle.id] {
    CallAfter([this, id] { open_battle_pack_dialog(wxGetTopLevelParent(this), desk_, id); });
  };
  GetSizer()->Add(make_button(this, "battle-pack", "Battle pack…", open_pack), stacked());
  GetSizer()->Add(row_of({emphasised(make_button(this, "go-to-game", "Play the game", game_wanted)),
                          make_button(this, "go-to-result", "Enter the result", result_wanted)}),
                  stacked());
  if (!desk_.view().settings.one_off)
    GetSizer()->Add(make_button(this, "resolve", "Resolve it by dice instead",
                                [this, id = battle.id] { desk_.submit(ResolveByDice{id}); }),
                    stacked());
  offer_ways_out(battle);
  add_lines(this, incident_section(desk_.view(), battle));
}

void SetupPage::show(const Battle& battle, const std::optional<OpenQuestion>& open, Viewer viewer) {
  GetSizer()->Clear(true);
  const bool still_choosing = !started_ && !battle.field && wanted_.battle == battle.id && wanted_.people;
  started_ = battle.field.has_value();
  if (!still_choosing)
    wanted_ = {.battle = battle.id, .people = people_of(desk_.view(), battle), .real_dice = battle.script.real_dice};
  if (started_)
    std::erase_if(*wanted_.people, [&](BattleSide role) { return !battle.script.people.contains(word(role)); });
  for (const std::string& person : battle.script.people) wanted_.people->insert(parse_word<BattleSide>(person, "side"));

  if (battle.state == BattleState::done) {
    GetSizer()->Add(make_text(this, "This battle is over", Style::heading), stacked());
    GetSizer()->Add(make_text(this, in_words(battle.ending)), stacked());
  } else if (!started_) {
    offer_ways_to_start(battle);
  } else {
    if (battle.state == BattleState::ready) offer_next_steps(battle);
    if (open) GetSizer()->Add(new QuestionPanel(this, desk_, table_, battle, *open), wxSizerFlags().Expand());
    if (battle.game.turn == 0) {
      wxButton* back = make_button(this, "step-back", "Step back", [this] { desk_.submit(StepBack{wanted_.battle}); });
      wxButton* finish = make_button(this, "finish", "Finish for me",
                                     [this] { desk_.submit(SetUp{.battle = wanted_.battle, .finish = true}); });
      back->Show(open || battle.script.can_step_back());
      finish->Show(open || battle.state == BattleState::setting_up);
      GetSizer()->AddSpacer(dip(6));
      GetSizer()->Add(row_of({back, finish}), stacked());
      if (open) add_lines(this, latest_steps(battle, 4));
      add_table_opponent(battle);
      if (battle.state == BattleState::setting_up) add_player_options(battle);
      add_table_options(battle);
    }
  }
  if (!open && battle.state != BattleState::done && !desk_.view().settings.one_off &&
      !hides_the_odds(desk_, battle, viewer))
    desk_.attempt([&] {
      if (const auto odds = desk_.seat_for(battle.id, viewer).odds(battle.id))
        add_lines(this, odds_section(battle, *odds));
    });
  GetSizer()->AddSpacer(dip(8));
  FitInside();
  Scroll(0, 0);
}

}  // namespace vedette::desktop
