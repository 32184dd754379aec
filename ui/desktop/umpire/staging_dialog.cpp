#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/umpire/party_picker.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"

namespace vedette::desktop {
namespace {

class StagingDialog : public CommandDialog {
 public:
  StagingDialog(wxWindow* parent, Desk& desk)
      : CommandDialog(parent, "Stage a battle", 540), desk_(desk), regions_(names_of(desk.view().map->regions())) {
    std::ranges::sort(regions_, {}, &Named::name);
    add_advice(
        "The armies are brought there at once, from wherever they are. The first on each side leads it. A part of an "
        "army rejoins it afterwards.");
    for (Team* team : {&attackers_, &defenders_}) {
      add(make_text(this, titled(team->name) + "s", Style::strong));
      add(team->rows);
      add_picker(*team);
    }
    auto places = mapped(regions_, &Named::name);
    places.insert(places.begin(), "Where the defenders are");
    region_ = make_choice(this, "stage-region", places, 0);
    auto kinds = mapped(desk.battle_rules().situations.all, &SituationRule::name);
    kinds.insert(kinds.begin(), "As the map has it");
    situation_ = make_choice(this, "stage-situation", kinds, 0);
    add(form_of({{"Fought at", region_}, {"Situation", situation_}}));
    open("Stage it", [this] { stage(); });
  }

 private:
  struct Team {
    std::string name;
    wxSizer* rows = down({});
    std::vector<PartyPicker*> pickers;

    std::vector<PartyPicker*> chosen() const {
      return filtered(pickers, [](const PartyPicker* each) { return each->army() != nullptr; });
    }
    std::vector<Party> parties() const {
      if (chosen().empty()) refuse("choose an army for the {}s", name);
      return mapped(chosen(), [](const PartyPicker* each) { return *each->party(); });
    }
  };

  // There is always one to spare.
  void add_picker(Team& team) {
    auto* picker = new PartyPicker(this, fmt::format("{}-{}", team.name, team.pickers.size() + 1), desk_.umpire());
    if (!team.pickers.empty()) picker->MoveAfterInTabOrder(team.pickers.back());
    team.pickers.push_back(picker);
    team.rows->Add(picker, filling().Border(wxBOTTOM, dip(4)));
    picker->changed = [this, &team] {
      if (team.pickers.back()->army() == nullptr) return;
      add_picker(team);
      GetSizer()->SetSizeHints(this);
    };
  }

  void stage() {
    StageBattle command{.attackers = attackers_.parties(), .defenders = defenders_.parties()};
    if (situation_->GetSelection() > 0)
      command.situation = desk_.battle_rules().situations.all.at(situation_->GetSelection() - 1).id;
    const int chosen = region_->GetSelection();
    command.region = chosen > 0 ? RegionId{regions_.at(chosen - 1).id} : defenders_.chosen().front()->army()->region;
    const auto before = mapped(desk_.umpire().view().battles, &BattleSummary::id);
    desk_.submit_from(desk_.umpire(), {command});
    const auto staged =
        filtered(desk_.view().battles, [&](const BattleSummary& each) { return !has(before, each.id); });
    if (!staged.empty()) desk_.view_battle(staged.front().id);
  }

  Desk& desk_;
  std::vector<Named> regions_;
  Team attackers_{"attacker"};
  Team defenders_{"defender"};
  wxChoice* region_ = nullptr;
  wxChoice* situation_ = nullptr;
};

}  // namespace

void open_staging_dialog(wxWindow* parent, Desk& desk) { new StagingDialog(parent, desk); }

}  // namespace vedette::desktop
