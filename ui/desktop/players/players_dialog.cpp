// Who plays, what each commands, and when their orders are due.
#include <wx/statline.h>
#include "base/text/prose.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/listing_view.hpp"
#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/players/date_entry.hpp"
#include "ui/desktop/players/player_dialogs.hpp"
#include "ui/reports/club_report.hpp"

namespace vedette::desktop {
namespace {

class PlayersDialog : public CommandDialog {
 public:
  PlayersDialog(wxWindow* parent, Desk& desk)
      : CommandDialog(parent, "Players", width),
        desk_(desk),
        list_(new ListingView(this, "players")),
        name_(make_entry(this, "player-name", "", 220)),
        is_another_(make_check(this, "another-person", "Another person takes his place", true)),
        address_(make_entry(this, "player-address", "", 220)),
        side_(make_choice(this, "player-side", mapped(desk.view().sides, &Side::name), 0,
                          [this](int) { list_armies(); })),
        chief_(make_check(this, "player-chief", "Commander-in-chief", false)),
        away_(make_check(this, "player-away", "Away: the app stands in for him", false)),
        armies_(make_check_list(this, "player-armies", {}, {230, 110})),
        with_(make_choice(this, "player-with", {}, wxNOT_FOUND)),
        aims_(make_text(this, "", Style::faint, 300)),
        aim_(make_entry(this, "player-aim", "", 260)),
        drops_aims_(make_check(this, "drop-aims", "Drop the aims that he has", false)),
        due_(make_date_entry(this, "orders-due", "no date", desk.view().settings.orders_due)),
        every_(make_number(this, "days-to-order", 1, 365, desk.view().settings.days_to_order)),
        own_address_(make_entry(this, "umpire-address", desk.view().settings.umpires_address, 200)),
        by_post_(make_check(this, "is-by-post", "By post: only I use this computer", desk.view().settings.by_post)) {
    list_->SetMinSize(FromDIP(wxSize(width, 200)));
    list_->picked = [this](const Listing::Row& row) { pick({row.link}); };
    name_->SetHint("empty if he leaves");
    aim_->SetHint("such as: take Eshowe for 2 points");
    name_->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { is_another_->Enable(is_renamed()); });
    const auto gap = filling().Border(wxRIGHT, dip(16));
    const auto under = wxSizerFlags().Border(wxTOP, dip(4));
    add(list_);
    add(across({{down({{form_of({{"Name", name_}, {"Address", address_}, {"Side", side_}})},
                       {is_another_, under},
                       {chief_, under},
                       {away_, under}}),
                 gap},
                {form_of({{"Armies", armies_}, {"He is with", with_}}), gap},
                {down({{make_text(this, "Private aims", Style::strong)},
                       {aims_, filling(1)},
                       {aim_},
                       {drops_aims_, under},
                       {make_button(this, "new-player", "A new command", [this] { pick({}); }), under}}),
                 filling(1)}}));
    const auto label = [this](const char* text) {
      return Placed(make_text(this, text), centred().Border(wxLEFT | wxRIGHT, dip(6)));
    };
    due_->SetMinSize({FromDIP(140), -1});
    add(new wxStaticLine(this));
    add(across({label("Orders are due on"),
                {due_, centred()},
                label("and then every"),
                {every_, centred()},
                label("days, at"),
                {own_address_, centred(1).Border(wxRIGHT, dip(12))},
                {by_post_, centred()}}));
    own_address_->SetHint("your own mail address");
    stay_open();
    open("Save", [this] { save(); });
    list_->show(players_listing(desk.view()));
    pick(list_->listing().rows.empty() ? PlayerId{} : PlayerId{list_->listing().rows.front().link});
  }

 private:
  static constexpr int width = 1000;

  bool is_renamed() const {
    return was_.is_seated() && !name_->IsEmpty() && trimmed(utf8(name_->GetValue())) != was_.name;
  }

  void pick(const PlayerId& id) {
    const View& view = desk_.view();
    const Player* player = find_by(view.players, &Player::id, id);
    was_ = player != nullptr ? *player : Player{};
    name_->SetValue(wx_text(was_.name));
    address_->ChangeValue(wx_text(was_.address));
    if (player != nullptr) side_->SetSelection(static_cast<int>(view.side(was_.side) - view.sides.data()));
    side_->Enable(player == nullptr);
    chief_->SetValue(was_.chief);
    away_->SetValue(was_.away);
    set_text(aims_, was_.aims.empty() ? "None" : joined(mapped(was_.aims, &Objective::text), "\n"), 300);
    aim_->Clear();
    drops_aims_->SetValue(false);
    list_armies();
    Layout();
  }

  bool has_already(const Army& army) const {
    const Player* holder = player_of(desk_.view().players, army);
    return was_.id && (army.player == was_.id || (holder != nullptr && holder->id == was_.id));
  }

  void list_armies() {
    const SideView& side = desk_.view().sides.at(side_->GetSelection());
    its_armies_.clear();
    for (const ArmyView& army : desk_.view().armies) {
      if (army.side == side.id && !army.detached) its_armies_.push_back(army);
    }
    for (const Army& due : side.expected) {
      if (due.arrives) its_armies_.push_back(due);
    }
    auto names = mapped(its_armies_, &Army::name);
    relabel(*armies_, names);
    for (std::size_t i = 0; i < its_armies_.size(); ++i) armies_->Check(i, has_already(its_armies_[i]));
    names.insert(names.begin(), "His first army");
    relabel(*with_, names);
    const Army* with = find_by(its_armies_, &Army::id, was_.headquarters);
    with_->SetSelection(with != nullptr ? static_cast<int>(with - its_armies_.data()) + 1 : 0);
  }

  // An army that is taken from him goes to the senior player.
  std::vector<Command> changes_to_the_player() const {
    const View& view = desk_.view();
    ChangePlayer change{.player = was_.id,
                        .name = utf8(name_->GetValue()),
                        .is_another_person = is_another_->GetValue(),
                        .side = view.sides.at(side_->GetSelection()).id,
                        .chief = chief_->GetValue(),
                        .away = away_->GetValue(),
                        .drops_aims = drops_aims_->GetValue()};
    if (!was_.is_seated() && trimmed(*change.name).empty()) return {};
    if (utf8(address_->GetValue()) != was_.address) change.address = utf8(address_->GetValue());
    if (!aim_->IsEmpty()) change.aims = {aim_typed(view, utf8(aim_->GetValue()))};
    if (const int with = with_->GetSelection();
        with > 0 && its_armies_[with - 1].id != was_.headquarters && armies_->IsChecked(with - 1))
      change.headquarters = its_armies_[with - 1].id;
    const Player* senior = senior_player(view.players, change.side);
    ChangePlayer rest{senior != nullptr ? senior->id : PlayerId{}};
    for (std::size_t i = 0; i < its_armies_.size(); ++i) {
      if (armies_->IsChecked(i) != has_already(its_armies_[i]))
        (armies_->IsChecked(i) ? change : rest).armies.push_back(its_armies_[i].id);
    }
    if (rest.armies.empty()) return {change};
    if (senior == nullptr || senior->id == was_.id)
      refuse("the senior player has whatever nobody else has; tick the army for another player instead");
    return {change, rest};
  }

  void save() {
    auto commands = changes_to_the_player();
    commands.emplace_back(
        ArrangePost{by_post_->GetValue(), date_in(due_), every_->GetValue(), utf8(own_address_->GetValue())});
    desk_.submit_together(commands);
    const auto& players = desk_.view().players;
    list_->show(players_listing(desk_.view()));
    pick(was_.id || commands.size() == 1 ? was_.id : players.back().id);
  }

  Desk& desk_;
  ListingView* list_;
  wxTextCtrl* name_;
  wxCheckBox* is_another_;
  wxTextCtrl* address_;
  wxChoice* side_;
  wxCheckBox* chief_;
  wxCheckBox* away_;
  wxCheckListBox* armies_;
  wxChoice* with_;
  wxStaticText* aims_;
  wxTextCtrl* aim_;
  wxCheckBox* drops_aims_;
  wxTextCtrl* due_;
  wxSpinCtrl* every_;
  wxTextCtrl* own_address_;
  wxCheckBox* by_post_;
  Player was_;
  std::vector<Army> its_armies_;
};

}  // namespace

void open_players_dialog(wxWindow* parent, Desk& desk) {
  if (desk.view().sides.empty()) return desk.notice("Add a side first.", true);
  new PlayersDialog(parent, desk);
}

}  // namespace vedette::desktop
