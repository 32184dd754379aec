#include "ui/desktop/table/fight_panel.hpp"

#include "base/text/prose.hpp"
#include "battle/methods/fantasygrid/areas.hpp"
#include "ui/reports/board_report.hpp"
#include "ui/reports/game_report.hpp"
#include "ui/reports/solo_report.hpp"

namespace vedette::desktop {

using fantasygrid::Counter;
using fantasygrid::Tactic;

FightPanel::FightPanel(wxWindow* parent, Desk& desk, TableView& table)
    : wxPanel(parent),
      desk_(desk),
      table_(table),
      unit_(make_choice(this, "fight-unit", {""}, 0, [this](int id) { pick(id, 0); })),
      target_(make_choice(this, "fight-target", {""}, 0,
                          [this](int index) { pick(unit_id_, index == 0 ? 0 : targets().at(index - 1).id); })),
      tactic_(make_choice(this, "fight-tactic", mapped(all_words<Tactic>(), titled), 0,
                          [this](int /*unused*/) { refresh(); })),
      close_in_(make_button(this, "fight-close-in", "Move in", [this] { move_to(counter(target_id_)->area); })),
      token_(make_button(this, "fight-token", "Give a token",
                         [this] { submit(fantasygrid::SetToken{unit_id_, !counter(unit_id_)->token}); })),
      lose_(make_button(this, "fight-lose", "Remove",
                        [this] { submit(fantasygrid::SetLost{unit_id_, !counter(unit_id_)->lost}); })),
      avoid_(make_check(this, "fight-avoid", "The target tries to avoid battle", false,
                        [this](bool /*unused*/) { refresh(); })),
      fall_back_(make_check(this, "fight-fall-back", "It falls back, if its roll allows", true,
                            [this](bool /*unused*/) { refresh(); })),
      attacker_token_(make_check(this, "fight-attacker-token", "The attacker spends its token", false,
                                 [this](bool /*unused*/) { refresh(); })),
      target_token_(make_check(this, "fight-target-token", "The target spends its token", false,
                               [this](bool /*unused*/) { refresh(); })),
      faces_(make_entry(this, "fight-faces", "", 80, [this] { roll(); })),
      roll_(emphasised(make_button(this, "fight-roll", "Roll", [this] { roll(); }))),
      report_(new ReportView(this, "fight-report")) {
  faces_->SetHint("Real dice, if any");
  faces_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { refresh(); });
  close_in_->SetToolTip("Move the unit into its target's area, to give battle");
  token_->SetToolTip("For a monster on a hill, and a roll that is not a fight's");
  lose_->SetToolTip("For a unit that is lost some other way, such as by magic");

  wxFlexGridSizer* form = form_of({{"Unit", unit_}, {"Target", target_}, {"Tactic", tactic_}});
  wxSizer* column =
      down({{form, stacked()}, {row_of({close_in_, token_, lose_}), stacked()}, {row_of({faces_, roll_}), stacked()}});
  for (wxCheckBox* choice : {avoid_, fall_back_, attacker_token_, target_token_})
    column->Add(choice, wxSizerFlags().Border(wxLEFT | wxTOP, dip(4)));
  column->Add(report_, filling(1).Border(wxTOP, dip(8)));
  SetSizer(column);
}

const Counter* FightPanel::counter(int id) const {
  return find_by(fantasygrid::board_of(*battle_.field)->counters, &Counter::id, id);
}

std::vector<Counter> FightPanel::targets() const {
  const Counter* unit = counter(unit_id_);
  return filtered(fantasygrid::board_of(*battle_.field)->counters, [unit](const Counter& other) {
    return unit != nullptr && !unit->lost && !other.lost && other.side != unit->side;
  });
}

fantasygrid::Fight FightPanel::fight() const {
  const auto ticked = [](const wxCheckBox* choice) { return choice->IsShown() && choice->GetValue(); };
  return {.attacker = unit_id_,
          .target = target_id_,
          .tactic = static_cast<Tactic>(tactic_->GetSelection()),
          .avoid = ticked(avoid_),
          .fall_back = ticked(fall_back_),
          .attacker_token = ticked(attacker_token_),
          .target_token = ticked(target_token_)};
}

void FightPanel::show(const Battle& battle) {
  const bool same_game =
      battle.id == battle_.id && battle.script == battle_.script && battle.state == BattleState::ready;
  battle_ = battle;
  if (!same_game || counter(unit_id_) == nullptr) return put_down();
  if (!has(mapped(targets(), &Counter::id), target_id_)) target_id_ = 0;
  refresh();
}

void FightPanel::put_down() { pick(0, 0); }

void FightPanel::pick(int unit, int target) {
  unit_id_ = unit;
  target_id_ = target;
  const bool apart = target != 0 && counter(unit)->area != counter(target)->area;
  tactic_->SetSelection(static_cast<int>(apart ? Tactic::shooting : Tactic::battle));
  for (wxCheckBox* choice : {avoid_, attacker_token_, target_token_}) choice->SetValue(false);
  faces_->ChangeValue("");
  refresh();
}

void FightPanel::click(const BoardClick& click) {
  const Counter* unit = counter(unit_id_);
  const bool in_hand = unit != nullptr && !unit->lost;
  if (click.counter == 0) {
    if (in_hand && unit->area != click.area) return move_to(click.area);
    return put_down();
  }
  if (click.counter == unit_id_) return put_down();
  // A second click on the target takes it in hand, which is how the other player starts.
  if (in_hand && counter(click.counter)->side != unit->side && click.counter != target_id_)
    return pick(unit_id_, click.counter);
  pick(click.counter, 0);
}

void FightPanel::move_to(int area) {
  const int unit = unit_id_;
  const int target = target_id_;
  if (!submit(fantasygrid::Move{unit, area})) return;
  // The page is refreshed later, but the tactic depends on where the unit is now.
  battle_.field->state = desk_.seat().battle(battle_.id).field->state;
  // It stays in hand only if there is an enemy here to fight.
  const auto enemies =
      mapped(filtered(targets(), [area](const Counter& each) { return each.area == area; }), &Counter::id);
  if (enemies.empty()) return put_down();
  pick(unit, has(enemies, target) ? target : enemies.front());
}

void FightPanel::roll() {
  desk_.attempt([&] {
    fantasygrid::Fight deed = fight();
    deed.faces = parse_faces(utf8(faces_->GetValue()));
    if (submit(deed)) put_down();
  });
}

void FightPanel::list_units(wxChoice* list, const std::vector<Counter>& units, int chosen) const {
  std::vector<std::string> labels{"None"};
  for (const Counter& unit : units) labels.push_back(counter_text(*battle_.field, unit));
  relabel(*list, labels);
  const auto found = std::ranges::find(units, chosen, &Counter::id);
  list->SetSelection(found == units.end() ? 0 : static_cast<int>(found - units.begin()) + 1);
  offer(list, unless(!units.empty(), "there is no unit to pick yet"));
}

void FightPanel::offer_choices() {
  const Counter* unit = counter(unit_id_);
  const Counter* target = counter(target_id_);
  const bool paired = unit != nullptr && target != nullptr;
  const bool in_battle = paired && fight().tactic == Tactic::battle;
  const auto& rules = *desk_.battle_rules().fantasygrid;
  const fantasygrid::Board& board = *fantasygrid::board_of(*battle_.field);

  const std::string unpaired = unless(paired, "first pick a unit and its target");
  offer(tactic_, unpaired);
  offer(close_in_, paired ? unless(unit->area != target->area, "they are in one area already") : unpaired);
  offer(token_, unless(unit != nullptr && !unit->lost && unit->arm == fantasygrid::Arm::monster &&
                           terrain_in(board, unit->area) == fantasygrid::Terrain::hill,
                       "only a monster on a hill has a token"));
  token_->SetLabel(unit != nullptr && unit->token ? "Spend token" : "Give a token");
  offer(lose_, unless(unit != nullptr, "first pick a unit"));
  lose_->SetLabel(unit != nullptr && unit->lost ? "Bring back" : "Remove");
  avoid_->Show(in_battle && fantasygrid::chance_to_avoid(board, rules, *target));
  fall_back_->Show(avoid_->IsShown() && avoid_->GetValue());
  attacker_token_->Show(paired && unit->token);
  target_token_->Show(in_battle && target->token);
}

// Also says whether the fight can be rolled.
Report FightPanel::prospect() {
  const Battlefield& field = *battle_.field;
  const auto& rules = *desk_.battle_rules().fantasygrid;
  const std::string typed = trimmed(utf8(faces_->GetValue()));
  roll_->SetLabel(typed.empty() ? "Roll" : "Use these dice");
  offer(roll_, target_id_ == 0 ? "first pick a unit and its target" : "that attack is not allowed");
  offer(faces_, unless(target_id_ != 0, "first pick a unit and its target"),
        "The faces of real dice, if you roll them");
  if (unit_id_ == 0) {
    return {{"",
             {{.text = "Click a unit on the board.",
               .note = battle_.game.turn > 0 ? "" : "Until the game starts, a move only changes the deployment."}}}};
  }
  if (counter(unit_id_)->lost) return {};
  if (target_id_ == 0)
    return {{"",
             {{.text = "Click an area to move there, or an enemy to attack.",
               .note = "Click the unit again to put it down."}}}};

  Report report;
  try {
    fantasygrid::Fight deed = fight();
    report = fight_report(field, rules, deed);
    deed.faces = parse_faces(typed);
    const auto wanted = next_roll(field, rules, deed);
    if (wanted) {
      report.push_back({"",
                        {{.note = fmt::format("With real dice, {} {}.",
                                              typed.empty() ? "type first" : "add a space and then", *wanted)}}});
    }
    offer(roll_, unless(typed.empty() || !wanted, "more dice are needed"));
  } catch (const Refusal& refusal) {
    report.insert(report.begin(), {"", {{.text = sentence(refusal.what())}}});
  }
  return report;
}

void FightPanel::refresh() {
  const Battlefield& field = *battle_.field;
  list_units(unit_, fantasygrid::board_of(field)->counters, unit_id_);
  list_units(target_, targets(), target_id_);
  offer_choices();
  Section latest = latest_deeds(field, 30);
  if (battle_.game.tally != Result{}) {
    const Score score = score_battle(field, battle_.game.tally, desk_.battle_rules());
    latest.lines.insert(latest.lines.begin(), {.note = "If it ended now: " + score_line(field, score)});
  }
  const Section apps_turn = field.solo && field.solo->is_over ? account_section(field) : instructions_section(field);
  report_->show(prospect() + Report{apps_turn, latest});
  table_.point_out(unit_id_, target_id_);
  Layout();
}

}  // namespace vedette::desktop
