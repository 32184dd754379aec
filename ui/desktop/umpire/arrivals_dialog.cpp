#include "campaign/umpire/battle_edits.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/umpire/party_picker.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"

namespace vedette::desktop {
namespace {

constexpr const char* not_at_all = "away";

// When and where one army comes on.
class ArrivalRow {
 public:
  ArrivalRow(wxWindow* parent, wxSizer* grid, const std::string& id, const Contingent& army) : was_(army) {
    constexpr int turns_offered = 24;
    turns_ = {{"0", "At the start"}};
    if (army.is_late() && army.arrives == 0) turns_.insert(turns_.begin(), {"", "As its march brings it"});
    for (int turn = 1; turn <= std::max(turns_offered, army.arrives); ++turn)
      turns_.push_back({std::to_string(turn), fmt::format("Turn {}", turn)});
    if (!army.army.empty()) turns_.push_back({not_at_all, "Take it away"});
    auto edges = mapped(all_words<Edge>(), [](const std::string& edge) { return titled(edge) + " edge"; });
    edges.insert(edges.begin(), "By its line of march");
    turn_ = make_choice(parent, "turn-" + id, mapped(turns_, &Named::name), army.arrives,
                        [this](int) { offer_what_applies(); });
    edge_ = make_choice(parent, "edge-" + id, edges, usual_edge());
    seen_ = make_check(parent, "seen-" + id, "The enemy knows", army.seen && army.is_late());
    for (wxWindow* control : std::vector<wxWindow*>{turn_, edge_, seen_})
      grid->Add(control, wxSizerFlags().CentreVertical());
    turn_->SetMinSize({parent->FromDIP(190), -1});
    edge_->SetMinSize({parent->FromDIP(180), -1});
    offer_what_applies();
  }

  const Contingent& army() const { return was_; }
  const std::string& turn() const { return turns_.at(turn_->GetSelection()).id; }

  // Only those that he has changed.
  Values values() const {
    Values changed;
    if (turn_->GetSelection() != was_.arrives) changed.emplace_back("turn", turn());
    if (!is_late()) return changed;
    const int edge = edge_->GetSelection();
    if (edge != usual_edge()) changed.emplace_back("edge", edge > 0 ? all_words<Edge>().at(edge - 1) : "");
    if (seen_->GetValue() != was_.seen) changed.emplace_back("seen", seen_->GetValue() ? "true" : "false");
    return changed;
  }

 private:
  bool is_late() const { return turn() != "0" && turn() != not_at_all; }
  int usual_edge() const { return was_.is_late() && was_.edge ? static_cast<int>(*was_.edge) + 1 : 0; }

  void offer_what_applies() {
    for (wxWindow* control : std::vector<wxWindow*>{edge_, seen_})
      offer(control, unless(is_late(), "it is for an army that comes late"));
  }

  Contingent was_;
  std::vector<Named> turns_;
  wxChoice* turn_;
  wxChoice* edge_;
  wxCheckBox* seen_;
};

}  // namespace

void open_arrivals_dialog(wxWindow* parent, Desk& desk, BattleId id) {
  const Battle battle = desk.umpire().battle(id);
  auto* dialog = new CommandDialog(parent, "The armies of this battle", 900);
  auto* grid = new wxFlexGridSizer(4, dip(6), dip(10));
  grid->AddGrowableCol(0);
  std::vector<std::shared_ptr<ArrivalRow>> rows;
  for (const BattleSide role : both_sides) {
    for (const Contingent& army : (battle.field ? battle.field->forces : battle.encounter.forces)[role].contingents) {
      grid->Add(make_text(dialog, fmt::format("{} ({})", army.name, army.side_name), Style::plain, 500),
                wxSizerFlags().CentreVertical());
      rows.push_back(std::make_shared<ArrivalRow>(dialog, grid, army.army, army));
    }
  }
  dialog->add(grid);
  dialog->add_advice("Choose the turn in which each comes on, or \"Take it away\" at the foot of the same list.");
  dialog->add(make_text(dialog, "Bring on another", Style::strong));
  auto* picker = new PartyPicker(dialog, "newcomer", desk.umpire(), {battle.attacker, battle.defender});
  auto* last = new wxFlexGridSizer(4, dip(6), dip(10));
  last->AddGrowableCol(0);
  last->Add(picker, filling());
  const auto newcomer = std::make_shared<ArrivalRow>(dialog, last, "newcomer", Contingent{});
  dialog->add(last);
  dialog->add_advice(
      "It is brought from wherever it is. To mark the very place where an army comes on, choose its Entry under Add on "
      "the Umpire page.");
  dialog->open("Apply", [=, &desk] {
    // In this order, so that a side is never left with nobody on the table.
    std::vector<Command> first;
    std::vector<Command> then;
    if (const auto party = picker->party()) first.push_back(as_command(id, {BringOn{*party, newcomer->values()}}));
    for (const auto& row : rows) {
      const ArmyId army{row->army().army};
      if (row->turn() == not_at_all) {
        then.push_back(as_command(id, {TakeAway{army}}));
      } else if (!row->values().empty()) {
        (row->turn() == "0" ? first : then).push_back(as_command(id, {BringOn{{army}, row->values()}}));
      }
    }
    first.insert(first.end(), then.begin(), then.end());
    if (!first.empty()) desk.submit_from(desk.umpire(), first);
  });
}

}  // namespace vedette::desktop
