#include "base/text/prose.hpp"
#include "battle/scoring/short_form.hpp"
#include "campaign/rules/aftermath/overruling.hpp"
#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/umpire/umpire_dialogs.hpp"
#include "ui/reports/umpire_report.hpp"
#include "ui/words/events.hpp"

namespace vedette::desktop {
namespace {

constexpr int declaration_width = 760;

class DeclarationDialog : public CommandDialog {
 public:
  DeclarationDialog(wxWindow* parent, Desk& desk, Battle battle)
      : CommandDialog(parent, "Declare the result", declaration_width), desk_(desk), battle_(std::move(battle)) {
    add(make_form());
    verdict_ = make_text(this, "", Style::strong, declaration_width);
    verdict_->SetName("declared-verdict");
    verdict_->SetMinSize({FromDIP(declaration_width), verdict_->GetCharHeight() * 2});
    add(verdict_);
    lines_ = new wxScrolledWindow(this);
    lines_->SetName("consequences");
    lines_->SetScrollRate(0, dip(16));
    lines_->SetMinSize(FromDIP(wxSize(declaration_width, 300)));
    lines_->SetSizer(down({}));
    lines_->Show(!desk.view().settings.one_off);
    add(lines_);
    open(battle_.result ? "Amend the result" : "Record the result", [this] {
      desk_.submit_from(desk_.umpire(), {std::visit([](const auto& each) { return Command(each); }, command())});
    });
    preview();
    victor_->SetFocus();
  }

 private:
  const Battlefield& field() const { return *battle_.field; }
  Result so_far() const { return battle_.result.value_or(battle_.game.so_far()); }

  wxSizer* make_form() {
    const auto sides = [&](const std::string& first, const std::string& last) {
      return std::vector{first, field().forces.first.name, field().forces.second.name, last};
    };
    const auto afresh = [this](int) {
      rulings_.clear();
      preview();
    };
    const Result result = so_far();
    const Declaration was = result.declared.value_or(Declaration{});
    victor_ = make_choice(this, "victor", sides("As the points say", "Nobody: a draw"),
                          !result.declared ? 0 : (was.victor ? static_cast<int>(*was.victor) + 1 : 3), afresh);
    level_ = make_choice(this, "level", {"As the points say, or tactical", "Tactical", "Decisive", "Strategic"},
                         static_cast<int>(was.level.value_or(Level::defeat)), [this](int) { preview(); });
    holder_ = make_choice(this, "field-holder", sides("The victor", "Nobody"), 0, afresh);
    wxSizer* verdict = form_of({{"Victor", victor_}, {"How well", level_}, {"Holds the field", holder_}});
    wxFlexGridSizer* losses = form_grid();
    for (const BattleSide side : both_sides) {
      const Force& force = field().forces[side];
      const int tallied = sum_of(force.units, [&](const Troops& unit) { return result.losses_of(unit.id).total(); });
      losses_[side] = make_entry(this, "losses-" + force.side, "", 110);
      losses_[side]->SetHint(std::to_string(tallied));
      losses_[side]->Bind(wxEVT_TEXT, [this](wxCommandEvent& /*unused*/) { preview(); });
      add_field(losses, fmt::format("{} lost, of {}", force.name, force.figures()), losses_[side], 230);
    }
    wxSizer* right =
        down({{losses},
              {make_text(this, "A number, or a share such as 25% or 1/3. The dice divide it among the units.",
                         Style::faint, 340),
               wxSizerFlags().Border(wxTOP, dip(4))}});
    return across({{verdict, filling(1).Border(wxRIGHT, dip(18))}, {right, filling(1)}});
  }

  static std::optional<BattleSide> side_in(const wxChoice* choice) {
    const int chosen = choice->GetSelection();
    return chosen == 1 || chosen == 2 ? std::optional(static_cast<BattleSide>(chosen - 1)) : std::nullopt;
  }

  std::variant<RecordResult, AmendResult> command() const {
    Result result = so_far();
    const auto was = std::exchange(result.declared, {});
    if (victor_->GetSelection() > 0) {
      const bool has_a_level = side_in(victor_) && level_->GetSelection() > 0;
      result.declared = {side_in(victor_),
                         has_a_level ? std::optional(static_cast<Level>(level_->GetSelection())) : std::nullopt};
      if (!was || was->victor != side_in(victor_)) result.holds_field = side_in(victor_);
    }
    if (holder_->GetSelection() > 0) result.holds_field = side_in(holder_);
    for (const BattleSide side : both_sides) {
      if (const std::string typed = trimmed(utf8(losses_[side]->GetValue())); !typed.empty())
        give_losses_in_all(result, field(), side, typed);
    }
    for (const auto& [key, ruling] : rulings_) result.consequences[key] = ruling;
    if (battle_.result) return AmendResult{std::make_shared<const Battle>(battle_), result};
    return RecordResult{battle_.id, result};
  }

  bool can_be() const {
    try {
      desk_.umpire().preview(command());
      return true;
    } catch (const Refusal&) {
      return false;
    }
  }

  // Other losses may leave nothing for a ruling to overrule.
  void drop_idle_rulings() {
    if (rulings_.empty() || can_be()) return;
    const Values asked = std::exchange(rulings_, {});
    const bool is_well_formed = can_be();
    for (const auto& ruling : asked) {
      rulings_.push_back(ruling);
      if (is_well_formed && !can_be()) rulings_.pop_back();
    }
  }

  // With no ruling, the rules have their way again. Refuses one that cannot be.
  void rule(const std::string& key, const std::string& ruling) {
    const Values before = rulings_;
    std::erase_if(rulings_, [&](const auto& each) { return each.first == key; });
    drop_idle_rulings();
    if (!ruling.empty()) rulings_.emplace_back(key, ruling);
    // Later, as that destroys the control which has asked for it.
    CallAfter([this] { preview(); });
    try {
      desk_.umpire().preview(command());
    } catch (const Refusal&) {
      rulings_ = before;
      throw;
    }
  }

  void ask_instead(const Foreseen& line, const Alternatives& allowed) {
    auto* dialog = new CommandDialog(this, "Change a consequence", 440);
    dialog->add_advice(line.text);
    auto labels = mapped(allowed.choices, &Named::name);
    labels.emplace_back("As the rules have it");
    wxChoice* choice = allowed.choices.empty() ? nullptr : make_choice(dialog, "instead", labels, 0);
    wxTextCtrl* number = choice != nullptr ? nullptr : make_entry(dialog, "instead", "", 90);
    dialog->add(choice != nullptr ? form_of({{"Instead", choice}}) : form_of({{allowed.counts, number}}));
    dialog->open("Change it", [=, this] {
      if (choice == nullptr) return rule(line.consequent->key(), trimmed(utf8(number->GetValue())));
      rule(line.consequent->key(),
           choice->GetSelection() < count_of(allowed.choices) ? allowed.choices[choice->GetSelection()].id : "");
    });
  }

  void add_line(const Foreseen& line) {
    const bool is_open = line.consequent && !battle_.result;
    const std::string key = is_open ? line.consequent->key() : "";
    wxCheckBox* stands = make_check(lines_, "stands-" + key, "", !line.is_struck_out, [this, key](bool ticked) {
      tell([&] {
        rule(key, ticked ? "" : struck_out);
        return std::string();
      });
    });
    with_tip(stands, "Clear it to strike this out")->Show(is_open);
    wxStaticText* text =
        make_text(lines_, line.text, line.is_struck_out ? Style::faint : Style::plain, declaration_width - 170);
    if (line.is_struck_out) text->SetFont(text->GetFont().Strikethrough());
    wxSizer* row = across({{stands, wxSizerFlags().ReserveSpaceEvenIfHidden().CentreVertical().Border(wxRIGHT, dip(6))},
                           {text, wxSizerFlags(1).CentreVertical()}});
    const Alternatives allowed =
        is_open ? alternatives_to(line.consequent->what, *desk_.view().map, battle_) : Alternatives{};
    if (allowed.most > 0 || !allowed.choices.empty())
      row->Add(make_button(lines_, "change-" + key, "Change…", [=, this] { ask_instead(line, allowed); }),
               wxSizerFlags().CentreVertical().Border(wxRIGHT, dip(18)));
    lines_->GetSizer()->Add(row, filling().Border(wxBOTTOM, dip(3)));
  }

  // A line that is struck out stays where he clicked it.
  std::vector<Foreseen> in_their_places(const std::vector<Foreseen>& foreseen) {
    auto lines = filtered(foreseen, [](const Foreseen& line) { return !line.is_struck_out; });
    std::multimap<int, Foreseen> struck;
    for (const Foreseen& line : filtered(foreseen, std::mem_fn(&Foreseen::is_struck_out)))
      struck.emplace(places_.try_emplace(line.consequent->key(), count_of(foreseen)).first->second, line);
    for (const auto& [place, line] : struck) lines.insert(lines.begin() + std::min(place, count_of(lines)), line);
    for (int place = 0; place < count_of(lines); ++place) {
      if (lines[place].consequent) places_[lines[place].consequent->key()] = place;
    }
    return lines;
  }

  void preview() {
    drop_idle_rulings();
    offer(level_, unless(side_in(victor_).has_value(), "first name a victor"));
    const wxPoint scrolled = lines_->GetViewStart();
    lines_->GetSizer()->Clear(true);
    std::string verdict;
    tell([&] {
      const auto events = desk_.umpire().preview(command());
      if (const Event* result = find_by(events, &Event::what, What::result)) verdict = event_text(*result);
      for (const Foreseen& line : in_their_places(foreseen_in(events))) add_line(line);
      return std::string();
    });
    set_text(verdict_, verdict, declaration_width);
    lines_->FitInside();
    lines_->Scroll(scrolled);
    Layout();
  }

  Desk& desk_;
  Battle battle_;
  Values rulings_;                     // in the order in which he made them
  std::map<std::string, int> places_;  // in the list, by each consequence's key
  wxChoice* victor_ = nullptr;
  wxChoice* level_ = nullptr;
  wxChoice* holder_ = nullptr;
  PerSide<wxTextCtrl*> losses_;
  wxStaticText* verdict_ = nullptr;
  wxScrolledWindow* lines_ = nullptr;
};

}  // namespace

void open_declaration_dialog(wxWindow* parent, Desk& desk, BattleId id) {
  new DeclarationDialog(parent, desk, desk.umpire().battle_with_its_table(id));
}

}  // namespace vedette::desktop
