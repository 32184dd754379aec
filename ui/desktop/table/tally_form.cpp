#include "ui/desktop/table/tally_form.hpp"

#include <wx/dcclient.h>

#include "base/text/direction.hpp"
#include "base/text/prose.hpp"
#include "battle/scoring/tasks.hpp"
#include "campaign/rules/forces/casualties.hpp"
#include "ui/desktop/native/compact.hpp"

namespace vedette::desktop {
namespace {

constexpr int tally_column_width = 270;

wxSizerFlags as_a_row() { return filling().Border(wxLEFT | wxRIGHT, dip(6)); }

// It gives way to the controls beside it, and has the whole of its text as a tooltip.
wxStaticText* make_short_text(wxWindow* parent, const std::string& text) {
  auto* label = new wxStaticText(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                 wxST_ELLIPSIZE_MIDDLE | wxST_NO_AUTORESIZE);
  label->SetLabelText(wx_text(with_names_set_apart(text)));
  label->SetMinSize({parent->FromDIP(60), label->GetCharHeight() + 2});
  return with_tip(label, text);
}

// A tick or a radio button does not shorten its own label, and GTK cannot lay out one that is too long.
template <class Control>
Control* fitted_to_a_column(Control* control, const std::string& label) {
  constexpr int box_and_margins = 44;
  const wxClientDC ruler(control->GetParent());
  control->SetLabelText(wxControl::Ellipsize(wx_text(label), ruler, wxELLIPSIZE_END,
                                             control->FromDIP(tally_column_width - box_and_margins),
                                             wxELLIPSIZE_FLAGS_NONE));
  control->SetMinSize({control->FromDIP(60), -1});
  return with_tip(control, label);
}

// The feature's holder, with this many of its buildings held by his enemy. What goes without saying is left unsaid, so
// that it follows the field.
void set_hold(Result& tally, const Battlefield& field, int id, Hold hold, int enemy_buildings) {
  tally.features.erase(id);
  if (hold != tally.hold_of(field, *field.feature(id))) tally.features[id] = hold;
  const auto holder = holder_of(hold);
  for (const Feature* house : field.all(Kind::building)) {
    if (house->parent != id) continue;
    tally.features.erase(house->id);
    if (holder && enemy_buildings-- > 0) tally.features[house->id] = held_by(opponent(*holder));
  }
}

}  // namespace

TallyForm::TallyForm(wxWindow* parent, Desk& desk, bool at_the_end)
    : wxScrolledWindow(parent),
      desk_(desk),
      at_the_end_(at_the_end),
      outcome_{new wxBoxSizer(wxVERTICAL)},
      losses_{new wxBoxSizer(wxHORIZONTAL)} {
  make_compact(*this);
  SetName(wx_text(named("tally")));
  SetScrollRate(dip(16), dip(16));
  SetSizer(at_the_end ? across({{outcome_.sizer, filling(6)}, {losses_.sizer, filling(11)}})
                      : down({{losses_.sizer}, {outcome_.sizer}}));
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
  wxSpinCtrl* count = make_number(this, named(name), 0, most, 0);
  count->SetMinSize({FromDIP(most > 999 ? 110 : 86), -1});
  const auto changed = [this, count, name, write](wxCommandEvent& /*unused*/) {
    keep(name, [&] { write(count->GetValue()); });
  };
  count->Bind(wxEVT_TEXT, changed);
  count->Bind(wxEVT_SPINCTRL, changed);
  on_filling([count, read] {
    if (count->GetValue() != read()) count->SetValue(read());
  });
  return count;
}

wxWindow* TallyForm::make_pick(const std::string& name, const std::vector<std::string>& labels,
                               const std::function<int()>& read, const std::function<void(int)>& write) {
  wxChoice* pick =
      make_choice(this, named(name), labels, 0, [this, name, write](int index) { keep(name, [&] { write(index); }); });
  on_filling([pick, read] { pick->SetSelection(read()); });
  return pick;
}

wxWindow* TallyForm::make_tick(const std::string& name, const std::string& label, const std::function<bool()>& read,
                               const std::function<void(bool)>& write) {
  wxCheckBox* tick = make_check(this, named(name), label, false,
                                [this, name, write](bool ticked) { keep(name, [&] { write(ticked); }); });
  on_filling([tick, read] { tick->SetValue(read()); });
  return fitted_to_a_column(tick, label);
}

void TallyForm::add_title(wxSizer* column, const std::string& title) {
  wxStaticText* text = make_short_text(this, title);
  text->SetFont(text->GetFont().Bold());
  column->AddSpacer(dip(6));
  column->Add(text, as_a_row());
  column->SetMinSize({FromDIP(tally_column_width), -1});
}

wxWindow* TallyForm::add_row(wxSizer* column, const std::string& label, wxWindow* control, const std::string& after) {
  wxSizer* row = across({});
  const auto add_text = [&](wxStaticText* text, const wxSizerFlags& flags) {
    text->MoveBeforeInTabOrder(control);
    row->Add(text, flags);
  };
  if (!label.empty()) add_text(make_short_text(this, label), centred(1).Border(wxRIGHT, dip(4)));
  if (!after.empty()) add_text(make_text(this, after, Style::faint), centred().Border(wxRIGHT, dip(4)));
  row->Add(control, centred(label.empty() ? 1 : 0).Border(wxTOP, dip(1)));
  column->Add(row, as_a_row());
  return control;
}

void TallyForm::add_ending(wxSizer* column) {
  add_title(column, "Who holds the field?");
  for (const std::optional<BattleSide> holder :
       {std::optional(BattleSide::first), std::optional(BattleSide::second), std::optional<BattleSide>()}) {
    auto* radio = new wxRadioButton(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                    holder == BattleSide::first ? wxRB_GROUP : 0);
    radio->SetName(wx_text("holds-" + word(held_by(holder))));
    fitted_to_a_column(radio, holder ? field_->forces[*holder].name : "Neither side");
    radio->Bind(wxEVT_RADIOBUTTON,
                [this, holder](wxCommandEvent& /*unused*/) { keep("holds", [&] { tally_.holds_field = holder; }); });
    on_filling([this, radio, holder] { radio->SetValue(tally_.holds_field == holder); });
    add_row(column, "", radio);
  }
  const auto& situation = field_->briefing.situation;
  if (!situation) return;
  wxWindow* turns = make_count(
      "turns", most_game_turns, [this] { return tally_.turns; }, [this](int count) { tally_.turns = count; });
  add_row(column,
          field_->scoring == Scoring::elements ? "Turns played" : fmt::format("Turns played, of {}", situation->turns),
          with_tip(turns, "Leave it at 0 if you did not count"));
}

void TallyForm::add_ground(wxSizer* column) {
  const Battlefield& field = *field_;
  if (const auto side = patrol_of(field)) {
    add_row(column, "",
            make_tick(
                "patrol", (field.briefing.situation ? field.forces[*side].name : "The patrol") + " got through",
                [this] { return tally_.patrol_completed; }, [this](bool ticked) { tally_.patrol_completed = ticked; }));
  }
  auto features = objectives_of(field);
  if (features.empty()) return;
  const Feature* objective = is_won_by_tasks(field) ? objective_of(field) : nullptr;
  std::ranges::stable_partition(features, [&](const Feature* each) { return each == objective; });
  add_title(column, objective != nullptr ? "Who holds the ground? ★ objective" : "Who holds the ground?");
  for (const Feature* feature : features) {
    const int id = feature->id;
    const auto hold = [this, id] { return tally_.hold_of(*field_, *field_->feature(id)); };
    wxWindow* pick = make_pick(
        fmt::format("feature-{}", id), {field.forces.first.name, field.forces.second.name, "Nobody", "Destroyed"},
        [hold] { return static_cast<int>(hold()); },
        [this, id](int index) { set_hold(tally_, *field_, id, static_cast<Hold>(index), 0); });
    pick->SetMinSize({FromDIP(at_the_end_ ? 156 : 340), -1});
    add_row(column,
            fmt::format("{}{}{}", feature == objective ? "★ " : "",
                        capitalised(fmt::format("{} {}", feature->local_name(), feature->id)),
                        feature->name.empty() ? "" : ", " + feature->name),
            pick);
    if (!in_detail_ || feature->buildings < 2) continue;
    const auto contested = [this, id] {
      return count_of(
          field_->all([&](const Feature& part) { return part.parent == id && tally_.features.contains(part.id); }));
    };
    add_row(column, "    Enemy-held buildings",
            make_count(fmt::format("contested-{}", id), feature->buildings, contested,
                       [this, id, hold](int count) { set_hold(tally_, *field_, id, hold(), count); }),
            fmt::format("of {}", feature->buildings));
  }
}

std::vector<TallyForm::Soldier> TallyForm::soldiers_in(const Battle& battle) const {
  std::vector<Soldier> soldiers;
  for (const ArmyView& army : desk_.view().armies) {
    if (army.battle != battle.id) continue;
    for (const Unit& unit : army.units) {
      const std::string id = troops_id(battle.encounter, army, unit);
      const auto has_it = [&](BattleSide role) {
        return has(mapped(battle.field->forces[role].units, &Troops::id), id);
      };
      if (unit.men.empty() || std::ranges::none_of(both_sides, has_it)) continue;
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
  const int men = count_of(filtered(
      soldiers_, [&](const Soldier& each) { return each.unit == hit.unit && tally_.named.contains(each.name); }));
  if (men > tally_.losses_of(hit.unit).total()) set_total(hit.unit, men);
}

void TallyForm::add_named_men(wxSizer* column) {
  if (soldiers_.empty()) return;
  add_title(column, "Who was hit?");
  wxChoice* man = make_choice(this, named("casualty"), mapped(soldiers_, &Soldier::title), 0);
  add_row(column, "", man);
  wxSizer* buttons = across({});
  for (const Fate fate : {Fate::wounded, Fate::killed, Fate::captured, Fate::unhurt}) {
    const auto name_him = [this, man, fate] { keep("", [&] { name_casualty(man->GetSelection(), fate); }); };
    wxButton* button = make_button(this, named("man-" + word(fate)), titled(word(fate)), name_him);
    button->SetMinSize({FromDIP(40), -1});
    buttons->Add(button, filling(count_of(word(fate)) + 2).Border(wxTOP, dip(2)));
  }
  column->Add(buttons, as_a_row());
  wxStaticText* roll = make_text(this, "", Style::faint);
  column->Add(roll, as_a_row());
  on_filling([this, roll] {
    const auto fate_of = [](const auto& each) { return fmt::format("{} ({})", each.first, word(each.second)); };
    set_text(roll,
             tally_.named.empty() ? "The dice pick any that you do not name." : listed(mapped(tally_.named, fate_of)),
             at_the_end_ ? tally_column_width - 14 : tally_width - 80);
    FitInside();
    Layout();
  });
}

void TallyForm::show(const Battle& battle) {
  draft_edited_ = {};
  Result tally = battle.game.so_far();
  // A box that is being retyped is empty for a moment, and must not be filled in again under the caret.
  if (const wxWindow* box = FindFocus(); box != nullptr && box->GetParent() == this && box->GetName() == "turns")
    tally.turns = tally_.turns == 0 && battle.game.tally.turns == 0 ? 0 : tally.turns;
  fill_in(battle, tally);
}

void TallyForm::show_draft(const Battle& battle, const Result& draft, std::function<void(const Result&)> edited) {
  draft_edited_ = std::move(edited);
  fill_in(battle, draft);
}

void TallyForm::start(Part& part) {
  part.fillers.clear();
  part.sizer->Clear(true);
  building_ = &part;
}

void TallyForm::fill_in(const Battle& battle, const Result& tally) {
  filling_in_ = true;
  const auto soldiers = soldiers_in(battle);
  const auto terms_of = [](const Battlefield& field) {
    return std::tie(field.features, field.scoring, field.briefing.situation, field.briefing.missions,
                    field.forces.first.name, field.forces.second.name);
  };
  const bool same_table =
      battle_ == battle.id && soldiers_ == soldiers && field_ && terms_of(*field_) == terms_of(*battle.field);
  const bool same_troops = same_table && field_->forces == battle.field->forces;
  battle_ = battle.id;
  soldiers_ = soldiers;
  tally_ = tally;
  field_ = battle.field;

  const auto build_outcome = [&] {
    start(outcome_);
    if (at_the_end_) add_ending(outcome_.sizer);
    add_ground(outcome_.sizer);
    add_named_men(outcome_.sizer);
    if (field_->scoring == Scoring::elements) return;
    wxCheckBox* detail = make_check(this, named("in-detail"), "In detail", in_detail_, [this](bool ticked) {
      in_detail_ = ticked;
      field_.reset();
      desk_.changed();
    });
    outcome_.sizer->Add(with_tip(detail, "Killed, wounded and captured, and each building"),
                        wxSizerFlags().Border(wxALL, dip(6)));
  };
  // Tab goes by the order in which the controls are made.
  if (at_the_end_ && !same_table) build_outcome();
  if (!same_troops) {
    start(losses_);
    for (const BattleSide role : both_sides) losses_.sizer->Add(make_losses(role), wxSizerFlags(1));
    if (!at_the_end_) build_outcome();
    FitInside();
    Layout();
  }
  for (const Part* part : {&outcome_, &losses_}) {
    for (const auto& filler : part->fillers) filler();
  }
  filling_in_ = false;
}

}  // namespace vedette::desktop
