#include "ui/desktop/table/umpire_page.hpp"

#include "base/text/prose.hpp"
#include "campaign/umpire/table_edits.hpp"
#include "ui/desktop/club/club_dialogs.hpp"
#include "ui/desktop/native/compact.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"
#include "ui/reports/umpire_report.hpp"

namespace vedette::desktop {

UmpirePage::UmpirePage(wxWindow* parent, Desk& desk, TableView& table) : wxPanel(parent), desk_(desk), hand_(table) {
  make_compact(*this);
  hand_.clicked = [this](Point at) { return add_at(at); };
  hand_.picked = [this](const std::string& id) { pick(id); };
  hand_.edited = [this](BattleEdit made, const std::string& gesture) { edit(std::move(made), gesture); };
  invitation_ =
      down({{make_text(this,
                       "The umpire can change the table, write the scenario, bring armies on and declare the result. "
                       "He sees both sides' secrets, and all that he does goes on the record."),
             stacked()},
            {emphasised(make_button(this, "be-umpire", "Act as the umpire", [this] { umpire_wanted(); })), stacked()}});
  wxSizer* actions = make_actions();
  work_ = down({{actions}, {make_table_tools(), filling(1)}});
  SetSizer(down({{invitation_}, {work_, filling(1)}}));
}

wxSizer* UmpirePage::make_actions() {
  const auto opening = [this](const char* name, const char* label, void (*open)(wxWindow*, Desk&, BattleId)) {
    return make_button(this, name, label, [this, open] { desk_.attempt([&] { open(this, desk_, battle_.id); }); });
  };
  wxSizer* before = row_of({opening("write-scenario", "Scenario…", open_scenario_dialog),
                            opening("battle-armies", "Armies…", open_arrivals_dialog),
                            make_button(this, "battle-profiles", "Profiles…",
                                        [this] { open_profiles_dialog(this, desk_, desk_.umpire(), battle_.id); })});
  wxSizer* after =
      row_of({opening("umpire-declare", "Declare the result…", open_declaration_dialog),
              make_button(this, "umpire-report", "Report…", [this] { open_report_dialog(this, desk_, battle_.id); }),
              make_button(this, "call-off", "Call it off", [this] { desk_.submit(CallOff{battle_.id}); })});
  return down({{before, stacked()}, {after, stacked()}});
}

wxSizer* UmpirePage::make_table_tools() {
  adding_ = make_choice(this, "add-to-table", {""}, 0, [this](int) { show_picked(); });
  picking_ = make_choice(this, "picked-on-table", {""}, 0,
                         [this](int index) { pick(index > 0 ? things_.at(index - 1).id : ""); });
  advice_ = make_text(this, "", Style::faint);
  form_ = new PropertyForm(this);
  form_->edited = [this](const std::string& key, const std::string& value) {
    edit({SetOnTable{on_the_form_, {{key, value}}}});
  };
  broken_ = new ReportView(this, "broken-rules");
  broken_->SetMinSize({1, FromDIP(96)});
  wxSizer* buttons = row_of({make_button(this, "take-off-table", "Remove", [this] { edit({TakeOffTable{picked_}}); }),
                             make_button(this, "keep-landmark", "Keep as landmark",
                                         [this] { keep(find_by(things_, &TableThing::id, picked_)->number); }),
                             make_button(this, "keep-ground", "Keep the table", [this] { keep(0); })});
  return down({{form_of({{"Add", adding_}, {"Change", picking_}}), stacked()},
               {advice_, stacked()},
               {form_, filling(1)},
               {broken_},
               {buttons, filling().Border(wxALL, dip(8))}});
}

void UmpirePage::keep(int feature) {
  form_->enter_typing();
  desk_.submit(KeepGround{std::make_shared<const Battle>(battle_), feature});
}

std::vector<UmpirePage::Addition> UmpirePage::additions() const {
  std::vector<Addition> found;
  const auto add = [&](const std::string& label, const std::string& kind, const Values& values) {
    found.push_back({label, [=](Point at) { return BattleEdit{AddToTable{kind, {at}, values}}; }});
  };
  for (const Named& kind : kinds_to_add()) {
    if (find_word<Kind>(kind.id)) add(kind.name, kind.id, {});
  }
  if (!battle_.field) return found;
  for (const BattleSide side : both_sides) {
    const Force& force = battle_.field->forces[side];
    add("Starting ground: " + force.name, "start", {{"side", force.side}});
    for (const Contingent& army : force.contingents) {
      if (army.is_late() && !army.army.empty())
        found.push_back({"Entry: " + army.name, [id = ArmyId{army.army}](Point at) {
                           return BattleEdit{BringOn{{id}, {{"at", fmt::format("{:.1f},{:.1f}", at.x, at.y)}}}};
                         }});
    }
  }
  for (const TableThing& thing : things_) {
    if (thing.points.empty()) add("Unit: " + thing.name, "unit", {{"unit", thing.id}});
  }
  return found;
}

bool UmpirePage::add_at(Point at) {
  const int chosen = adding_->GetSelection();
  if (chosen <= 0) return false;
  form_->enter_typing();
  const auto before = things_;
  edit(additions().at(chosen - 1).at(at));
  // The screen is brought up to date only later.
  show(desk_.umpire().battle(battle_.id), Viewer::umpire);
  const auto made = std::ranges::find_if(things_, [&](const TableThing& thing) {
    const TableThing* was = find_by(before, &TableThing::id, thing.id);
    return was == nullptr || (was->points.empty() && !thing.points.empty());
  });
  adding_->SetSelection(0);
  const bool is_a_feature = made != things_.end() && made->sort == TableThing::Sort::feature;
  pick(made != things_.end() ? made->id : "");
  if (is_a_feature) form_->offer_the_name();
  return true;
}

void UmpirePage::edit(BattleEdit edit, const std::string& gesture) {
  if (desk_.screen() != Screen::battle || !is_umpire_) return;
  // What was refused goes back to how it is.
  if (!desk_.submit(as_command(battle_.id, std::move(edit)), gesture)) show_picked();
}

void UmpirePage::pick(const std::string& id) {
  std::string wanted = id;  // entering what was typed makes the things afresh
  form_->enter_typing();
  picked_ = std::move(wanted);
  show_picked();
}

void UmpirePage::show_picked() {
  const TableThing* thing = find_by(things_, &TableThing::id, picked_);
  if (thing == nullptr) picked_.clear();
  const bool is_open = battle_.state != BattleState::done;
  picking_->SetSelection(thing != nullptr ? static_cast<int>(thing - things_.data()) + 1 : 0);
  const bool is_another = std::exchange(on_the_form_, picked_) != picked_;
  form_->show(
      thing != nullptr && is_open ? properties_of(battle_, desk_.battle_rules(), *thing) : std::vector<Property>{},
      is_another);
  hand_.show(battle_.field.value_or(Battlefield{}), thing != nullptr ? std::optional(*thing) : std::nullopt);
  std::string advice = "Click anything on the table to change it.";
  if (thing != nullptr)
    advice = thing->width > 0 ? "Drag it to move it, or drag a handle to bend or turn it."
                              : "Drag it. The round handle turns it, and the square one resizes it.";
  if (adding_->GetSelection() > 0) advice = "Now click where it goes.";
  if (!is_open) advice = "The battle is over. Its ground can still be kept.";
  set_text(advice_, battle_.field ? advice : "Set up the table, and then it can be changed here.");
  show_obstacles();
  Layout();
}

void UmpirePage::show_obstacles() {
  const TableThing* thing = find_by(things_, &TableThing::id, picked_);
  const std::string over = unless(battle_.state != BattleState::done, "the battle is over");
  const std::string alone = unless(!desk_.view().settings.one_off, "a quick battle has no campaign");
  const std::string bare = unless(battle_.field.has_value(), "set up the table first");
  const auto put = [this](const char* name, std::initializer_list<std::string> obstacles, const char* tip) {
    const auto* first = std::ranges::find_if(obstacles, [](const std::string& each) { return !each.empty(); });
    offer(FindWindow(name), first != obstacles.end() ? *first : "", tip);
  };
  put("write-scenario", {over}, "Your own title, story, missions, special rules, length and secret notes");
  put("battle-armies", {alone, over}, "Add or take away an army, and say when and where it comes on");
  put("umpire-declare", {unless(over.empty() || battle_.result, "the battle had no result")},
      "Say who won, whatever the points say");
  put("call-off", {alone, over}, "It costs neither side anything, and can be undone");
  put("add-to-table", {over, bare}, "Choose one, and click where it goes");
  put("picked-on-table", {bare}, "Or click it on the table");
  put("take-off-table", {over, unless(thing != nullptr && !thing->points.empty(), "first pick something on the table")},
      "A unit is only lifted, and stays in the battle");
  put("keep-landmark",
      {alone, unless(thing != nullptr && thing->sort == TableThing::Sort::feature, "first pick a piece")},
      "It will be on every table in this region");
  put("keep-ground", {alone, bare}, "The next battle in this region is fought on this table");
}

void UmpirePage::show(const Battle& battle, Viewer viewer) {
  if (battle.id != battle_.id) picked_.clear();
  battle_ = battle;
  is_umpire_ = viewer == Viewer::umpire;
  GetSizer()->Show(invitation_, !is_umpire_, true);
  GetSizer()->Show(work_, is_umpire_, true);
  things_ = is_umpire_ && battle.field ? things_on(*battle.field) : std::vector<TableThing>{};
  auto names = mapped(things_, [](const TableThing& thing) {
    return capitalised(thing.name) + (thing.sort == TableThing::Sort::feature && !thing.name.ends_with(" " + thing.id)
                                          ? " (" + thing.id + ")"
                                          : "");
  });
  names.insert(names.begin(), "Nothing is picked");
  relabel(*picking_, names);
  auto labels = is_umpire_ ? mapped(additions(), &Addition::label) : std::vector<std::string>{};
  labels.insert(labels.begin(), "Choose what to add");
  if (relabel(*adding_, labels)) adding_->SetSelection(0);
  const Section broken = is_umpire_ ? broken_rules_section(battle, desk_.battle_rules()) : Section{};
  broken_->show({broken});
  broken_->Show(!broken.lines.empty());
  show_picked();
}

}  // namespace vedette::desktop
