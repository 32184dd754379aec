#include "ui/desktop/table/tally_form.hpp"

#include <wx/wrapsizer.h>

#include "base/text/prose.hpp"
#include "campaign/rules/contact/encounters.hpp"
#include "campaign/rules/forces/casualties.hpp"

namespace vedette::desktop {
namespace {

// What is known of how the figures were lost never adds up to more than the total.
Losses with_total(Losses losses, int total) {
  for (int* part : {&losses.killed, &losses.wounded, &losses.captured}) {
    *part = std::min(*part, total);
    total -= *part;
  }
  losses.unsorted = total;
  return losses;
}

// The feature's holder, with this many of its buildings held by his enemy.
void set_hold(Result& tally, const Battlefield& field, int id, Hold hold, int enemy_buildings) {
  tally.features.erase(id);
  if (hold != held_by(field.feature(id)->owner)) tally.features[id] = hold;
  const auto holder = holder_of(hold);
  for (const Feature* house : field.all(Kind::building)) {
    if (house->parent != id) continue;
    tally.features.erase(house->id);
    if (holder && enemy_buildings-- > 0) tally.features[house->id] = held_by(opponent(*holder));
  }
}

}  // namespace

TallyForm::TallyForm(wxWindow* parent, Desk& desk, bool at_the_end)
    : wxScrolledWindow(parent), desk_(desk), at_the_end_(at_the_end) {
  SetScrollRate(0, 16);
  SetSizer(new wxBoxSizer(wxVERTICAL));
}

void TallyForm::keep(const std::string& gesture, const std::function<void()>& edit) {
  if (filling_in_) return;
  const Result before = tally_;
  edit();
  std::erase_if(tally_.losses, [](const auto& unit) { return unit.second.total() == 0; });
  if (tally_ == before) return;
  if (draft_edited_) return draft_edited_(tally_);
  if (!desk_.submit(KeepTally{battle_, tally_}, gesture)) tally_ = before;
}

wxWindow* TallyForm::make_count(const std::string& name, int most, const std::function<int()>& read,
                                const std::function<void(int)>& write) {
  wxSpinCtrl* count = make_number(this, (at_the_end_ ? "" : "game-") + name, 0, most, 0);
  const auto changed = [this, count, name, write](wxCommandEvent& /*unused*/) {
    keep(name, [&] { write(count->GetValue()); });
  };
  count->Bind(wxEVT_TEXT, changed);
  count->Bind(wxEVT_SPINCTRL, changed);
  fillers_.emplace_back([count, read] {
    if (count->GetValue() != read()) count->SetValue(read());
  });
  return count;
}

wxWindow* TallyForm::make_pick(const std::string& name, const std::vector<std::string>& labels,
                               const std::function<int()>& read, const std::function<void(int)>& write) {
  wxChoice* pick = make_choice(this, (at_the_end_ ? "" : "game-") + name, labels, 0,
                               [this, name, write](int index) { keep(name, [&] { write(index); }); });
  fillers_.emplace_back([pick, read] { pick->SetSelection(read()); });
  return pick;
}

void TallyForm::add_ending() {
  auto* row = new wxWrapSizer(wxHORIZONTAL);
  row->Add(make_text(this, "Who holds the field?", Style::strong), wxSizerFlags().Centre());
  GetSizer()->Add(row, stacked());
  for (const std::optional<BattleSide> holder :
       {std::optional(BattleSide::first), std::optional(BattleSide::second), std::optional<BattleSide>()}) {
    const wxString label = wxControl::EscapeMnemonics(wx_text(holder ? field_->forces[*holder].name : "Neither side"));
    auto* radio = new wxRadioButton(this, wxID_ANY, label, wxDefaultPosition, wxDefaultSize,
                                    holder == BattleSide::first ? wxRB_GROUP : 0);
    radio->SetName(wx_text("holds-" + word(held_by(holder))));
    radio->Bind(wxEVT_RADIOBUTTON,
                [this, holder](wxCommandEvent& /*unused*/) { keep("holds", [&] { tally_.holds_field = holder; }); });
    fillers_.emplace_back([this, radio, holder] { radio->SetValue(tally_.holds_field == holder); });
    row->Add(radio, wxSizerFlags().Centre().Border(wxLEFT, 8));
  }
}

wxSizer* TallyForm::make_losses(BattleSide role) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  const Force& force = field_->forces[role];
  const bool in_elements = field_->scoring == Scoring::elements;
  column->Add(make_text(this, (in_elements ? "Elements lost: " : "Figures lost: ") + force.name, Style::strong, 320),
              stacked());
  auto* grid = new wxFlexGridSizer(2, 2, 10);
  grid->AddGrowableCol(0);
  for (const Troops& unit : force.units) {
    const std::string id = unit.id;
    add_field(grid, fmt::format("{} ({})", unit.name, unit.figures),
              make_count(
                  "lost-" + id, unit.figures, [this, id] { return tally_.losses_of(id).total(); },
                  [this, id](int total) { tally_.losses[id] = with_total(tally_.losses_of(id), total); }));
    if (!in_detail_ || in_elements) continue;
    for (const auto& [how, part] :
         {std::pair{"killed", &Losses::killed}, {"wounded", &Losses::wounded}, {"captured", &Losses::captured}}) {
      add_field(grid, fmt::format("      of whom {}", how),
                make_count(
                    fmt::format("{}-{}", how, id), unit.figures,
                    [this, id, part = part] { return tally_.losses_of(id).*part; },
                    [this, id, part = part, most = unit.figures](int count) {
                      Losses& losses = tally_.losses[id];
                      const int total = losses.total();
                      losses.*part = count;
                      losses.unsorted = 0;
                      losses = with_total(losses, std::clamp(losses.total(), total, most));
                    }));
    }
  }
  column->Add(grid, stacked());
  if (in_elements) {
    const std::string name = "general-" + word(role);
    wxCheckBox* general = make_check(
        this, (at_the_end_ ? "" : "game-") + name, "Its general is lost", false, [this, name, role](bool ticked) {
          keep(name, [&] { tally_.commanders[role] = ticked ? std::optional(Fate::killed) : std::nullopt; });
        });
    fillers_.emplace_back(
        [this, general, role] { general->SetValue(tally_.commanders[role].value_or(Fate::unhurt) != Fate::unhurt); });
    column->Add(general, stacked());
  }
  if (in_elements || !at_the_end_ || desk_.view().settings.one_off) return column;
  std::vector<std::string> fates{"By dice"};
  std::ranges::transform(all_words<Fate>(), std::back_inserter(fates), capitalised);
  wxFlexGridSizer* commander = form_grid();
  add_field(commander, force.leaders().empty() ? "The commander" : force.leaders().front(),
            make_pick(
                "fate-" + word(role), fates,
                [this, role] { return tally_.commanders[role] ? static_cast<int>(*tally_.commanders[role]) + 1 : 0; },
                [this, role](int index) {
                  tally_.commanders[role] = index == 0 ? std::nullopt : std::optional(static_cast<Fate>(index - 1));
                }));
  column->Add(commander, stacked());
  return column;
}

void TallyForm::add_ground() {
  const Battlefield& field = *field_;
  if (field.briefing.missions && (*field.briefing.missions)[glory::colonial] == Mission::patrol) {
    wxCheckBox* patrol = make_check(this, at_the_end_ ? "patrol" : "game-patrol", "The patrol got through", false,
                                    [this](bool ticked) { keep("patrol", [&] { tally_.patrol_completed = ticked; }); });
    fillers_.emplace_back([this, patrol] { patrol->SetValue(tally_.patrol_completed); });
    GetSizer()->Add(patrol, stacked());
  }
  if (objectives_of(field).empty()) return;
  GetSizer()->Add(make_text(this, "Who holds the ground?", Style::strong), stacked());
  auto* grid = new wxFlexGridSizer(4, 4, 10);
  for (const int stretching : {1, 3}) grid->AddGrowableCol(stretching, 1);
  for (const Feature* feature : objectives_of(field)) {
    const int id = feature->id;
    const auto hold = [this, id] { return tally_.hold_of(*field_, *field_->feature(id)); };
    add_field(
        grid, capitalised(feature->label()) + (feature->name.empty() ? "" : ", " + feature->name),
        make_pick(
            fmt::format("feature-{}", id), {field.forces.first.name, field.forces.second.name, "Nobody", "Destroyed"},
            [hold] { return static_cast<int>(hold()); },
            [this, id](int index) { set_hold(tally_, *field_, id, static_cast<Hold>(index), 0); }));
    if (!in_detail_ || feature->buildings < 2) continue;
    const auto contested = [this, id] {
      return count_of(
          field_->all([&](const Feature& part) { return part.parent == id && tally_.features.contains(part.id); }));
    };
    add_field(grid, fmt::format("Buildings of {} held by its holder's enemy", feature->label()),
              make_count(fmt::format("contested-{}", id), feature->buildings, contested,
                         [this, id, hold](int count) { set_hold(tally_, *field_, id, hold(), count); }));
  }
  GetSizer()->Add(grid, stacked());
}

std::vector<TallyForm::Soldier> TallyForm::soldiers_in(const Battle& battle) const {
  std::vector<Soldier> soldiers;
  for (const ArmyView& army : desk_.view().armies) {
    if (army.battle != battle.id) continue;
    for (const Unit& unit : army.units) {
      const std::string id = troops_id(battle.encounter, army, unit);
      for (const Man& man : unit.men) {
        if (man.health == Health::fit) soldiers.push_back({man.name, man.title(), id});
      }
    }
  }
  return soldiers;
}

// His unit's losses rise to take him in, if they are too few.
void TallyForm::name_casualty(int man, Fate fate) {
  const Soldier& hit = soldiers_.at(man);
  tally_.named.erase(hit.name);
  if (fate == Fate::unhurt) return;
  tally_.named[hit.name] = fate;
  const int named = count_of(filtered(
      soldiers_, [&](const Soldier& each) { return each.unit == hit.unit && tally_.named.contains(each.name); }));
  if (named > tally_.losses_of(hit.unit).total())
    tally_.losses[hit.unit] = with_total(tally_.losses_of(hit.unit), named);
}

void TallyForm::add_named_men() {
  if (soldiers_.empty()) return;
  GetSizer()->Add(
      make_text(this, "Who was hit? The dice pick any that you do not name", Style::strong, tally_width - 60),
      stacked());
  wxChoice* man = make_choice(this, at_the_end_ ? "casualty" : "game-casualty", mapped(soldiers_, &Soldier::title), 0);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(man, wxSizerFlags(1).Centre());
  for (const Fate fate : {Fate::wounded, Fate::killed, Fate::captured, Fate::unhurt}) {
    const auto name_him = [this, man, fate] { keep("", [&] { name_casualty(man->GetSelection(), fate); }); };
    row->Add(make_button(this, (at_the_end_ ? "man-" : "game-man-") + word(fate), titled(word(fate)), name_him),
             wxSizerFlags().Border(wxLEFT, 6));
  }
  GetSizer()->Add(row, stacked());
  wxStaticText* roll = make_text(this, "");
  GetSizer()->Add(roll, stacked());
  fillers_.emplace_back([this, roll] {
    const auto fate_of = [](const auto& named) { return fmt::format("{} ({})", named.first, word(named.second)); };
    set_text(roll, tally_.named.empty() ? "Nobody is named." : listed(mapped(tally_.named, fate_of)), tally_width - 60);
    FitInside();
    Layout();
  });
}

void TallyForm::build() {
  fillers_.clear();
  GetSizer()->Clear(true);
  if (at_the_end_) add_ending();
  auto* sides = new wxBoxSizer(wxHORIZONTAL);
  for (const BattleSide role : both_sides) sides->Add(make_losses(role), wxSizerFlags(1));
  GetSizer()->Add(sides, wxSizerFlags().Expand());
  add_ground();
  add_named_men();
  GetSizer()->Add(make_check(this, "in-detail", "In detail: killed, wounded, captured, and each building", in_detail_,
                             [this](bool ticked) {
                               in_detail_ = ticked;
                               field_.reset();
                               desk_.changed();
                             }),
                  stacked());
  GetSizer()->AddSpacer(8);
  FitInside();
}

void TallyForm::show(const Battle& battle) {
  draft_edited_ = {};
  fill_in(battle, battle.game.tally);
}

void TallyForm::show_draft(const Battle& battle, const Result& draft, std::function<void(const Result&)> edited) {
  draft_edited_ = std::move(edited);
  fill_in(battle, draft);
}

void TallyForm::fill_in(const Battle& battle, const Result& tally) {
  filling_in_ = true;
  const auto soldiers = soldiers_in(battle);
  const bool same = battle_ == battle.id && soldiers_ == soldiers && field_ &&
                    field_->features == battle.field->features && field_->forces == battle.field->forces &&
                    field_->briefing == battle.field->briefing;
  battle_ = battle.id;
  soldiers_ = soldiers;
  tally_ = tally;
  field_ = battle.field;
  if (!same) build();
  for (const auto& filler : fillers_) filler();
  filling_in_ = false;
}

}  // namespace vedette::desktop
