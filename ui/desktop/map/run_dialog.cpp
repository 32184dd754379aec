// What an army is to do next, and what it is to do by itself.
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/form_dialog.hpp"
#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/map/campaign_dialogs.hpp"
#include "ui/reports/campaign_report.hpp"
#include "ui/reports/finding.hpp"

namespace vedette::desktop {
namespace {

constexpr int rows_offered = 3;

// An order and its place. The first choice is for none.
class SequelRow {
 public:
  SequelRow(wxWindow* parent, const View& view, const std::string& name, const Sequel* was)
      : was_(was != nullptr ? std::optional(*was) : std::nullopt) {
    std::vector<std::string> labels{"Nothing"};
    for (const OrderKind kind : kinds()) labels.push_back(titled(word(kind)));
    const auto chosen = was != nullptr ? std::ranges::find(kinds(), was->kind) - kinds().begin() + 1 : 0;
    kind_ = make_choice(parent, name, labels, chosen < count_of(labels) ? static_cast<int>(chosen) : 0);
    kind_->SetMinSize({dip(130), -1});
    places_ =
        joined(mapped(was_.value_or(Sequel{}).places, [&](const RegionId& id) { return view.name_of(id); }), ", ");
    place_ = make_entry(parent, name + "-place", places_, 220);
    place_->SetHint("where it then stands");
  }

  wxSizer* row() const { return across({{kind_, centred()}, {place_, centred(1).Border(wxLEFT, dip(6))}}); }

  std::optional<Sequel> order(const View& view) const {
    if (kind_->GetSelection() == 0) return std::nullopt;
    Sequel order{kinds().at(kind_->GetSelection() - 1)};
    if (was_ && was_->kind == order.kind && utf8(place_->GetValue()) == places_) return was_;
    for (const std::string& name : split(utf8(place_->GetValue()), ","))
      order.places.push_back(region_meant(view, trimmed(name)));
    return order;
  }

 private:
  static const std::vector<OrderKind>& kinds() {
    using enum OrderKind;
    static const std::vector all{march, hold, fortify, scout, ambush, garrison, besiege, storm, raid, patrol};
    return all;
  }

  std::optional<Sequel> was_;
  std::string places_;
  wxChoice* kind_;
  wxTextCtrl* place_;
};

// Its present order, given again by the same way.
Order present_order(const ArmyView& army) {
  const Orders& orders = army.orders;
  const bool is_homeward = orders.kind == OrderKind::raid && orders.onward.empty();
  return {army.id,
          is_homeward ? OrderKind::march : orders.kind,
          orders.kind == OrderKind::support ? std::vector<RegionId>{} : orders.route,
          {},
          {},
          orders.partner};
}

// One that is only holding starts on the run at once.
Order with_run(const ArmyView& army, std::vector<Sequel> run) {
  Order order = present_order(army);
  if (order.kind == OrderKind::hold && !run.empty()) {
    order = {army.id, run[0].kind, run[0].places, run[0].avoiding, {}, run[0].partner};
    run.erase(run.begin());
  }
  order.then = std::move(run);
  return order;
}

}  // namespace

void open_run_dialog(wxWindow* parent, Desk& desk, const ArmyView& army) {
  const View& view = desk.view();
  auto* dialog = new CommandDialog(parent, army.name, 500);
  dialog->add_advice("Now: " + doing(view, army));
  wxFlexGridSizer* grid = form_grid();
  const auto add_row = [&](const char* label, wxSizer* row) {
    grid->Add(make_text(dialog, label), wxSizerFlags().CentreVertical());
    grid->Add(row, filling());
  };
  std::vector<SequelRow> rows;
  for (int i = 0; i < std::max(rows_offered, count_of(army.orders.then)); ++i) {
    rows.emplace_back(dialog, view, fmt::format("then-{}", i + 1),
                      i < count_of(army.orders.then) ? &army.orders.then[i] : nullptr);
    add_row("Then", rows.back().row());
  }
  const Condition was = army.condition.value_or(Condition{.odds = 2});
  wxChoice* when =
      make_choice(dialog, "condition",
                  {"None", "If attacked at these odds, withdraw", "If it meets these odds, withdraw",
                   "If the enemy is near…", "If cut off from supply…", "If called for help, march to the guns"},
                  army.condition ? static_cast<int>(was.when) + 1 : 0);
  add_row("Standing condition", across({{when, centred(1)}}));
  wxTextCtrl* odds = make_entry(dialog, "odds", figure(was.odds), 60);
  add_row("More than",
          across({{odds, centred()}, {make_text(dialog, "times its own points"), centred().Border(wxLEFT, dip(6))}}));
  const SequelRow answer(dialog, view, "condition-order", was.takes_an_order() ? &was.order : nullptr);
  add_row("It is then to", answer.row());
  const auto show_what_applies = [=] {
    const int chosen = when->GetSelection();
    odds->Enable(chosen == 1 || chosen == 2);
    for (const char* name : {"condition-order", "condition-order-place"})
      dialog->FindWindow(name)->Enable(chosen == 3 || chosen == 4);
  };
  when->Bind(wxEVT_CHOICE, [=](wxCommandEvent& /*unused*/) { show_what_applies(); });
  show_what_applies();
  const auto players =
      filtered(view.players, [&](const Player& each) { return each.is_seated() && each.side == army.side; });
  const int holder =
      players.empty()
          ? 0
          : static_cast<int>(find_by(players, &Player::id, player_of(view.players, army)->id) - players.data());
  wxChoice* player =
      players.size() > 1 ? make_choice(dialog, "commanded-by", mapped(players, &Player::full_name), holder) : nullptr;
  if (player != nullptr) add_row("Commanded by", across({{player, centred(1)}}));
  dialog->add(grid);

  dialog->open("OK", [=, &desk] {
    std::vector<Command> commands;
    std::vector<Sequel> run;
    for (const SequelRow& row : rows) {
      if (const auto order = row.order(desk.view())) run.push_back(*order);
    }
    if (run != army.orders.then) commands.emplace_back(with_run(army, run));
    std::optional<Condition> condition;
    if (when->GetSelection() > 0) condition = {static_cast<When>(when->GetSelection() - 1)};
    if (odds->IsEnabled()) condition->odds = number_in(odds, "the odds", 0, 100, false);
    if (condition && condition->takes_an_order()) condition->order = answer.order(desk.view()).value_or(Sequel{});
    if (condition != army.condition) commands.emplace_back(Instruct{army.id, condition});
    if (player != nullptr && player->GetSelection() != holder)
      commands.emplace_back(HandOver{army.id, players.at(player->GetSelection()).id});
    desk.submit_together(commands);
  });
}

}  // namespace vedette::desktop
