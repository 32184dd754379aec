#include "ui/desktop/table/question_panel.hpp"

#include "base/geometry/lines.hpp"
#include "base/text/prose.hpp"
#include "ui/desktop/preferences/preferences.hpp"
#include "ui/reports/setup_report.hpp"

namespace vedette::desktop {
namespace {

std::string how_to_handle(const HeldPiece& draft) {
  if (draft.placement().form == Placement::Form::line)
    return "Drag the line anywhere to bend it, or drag its ends. Dots show where that point may go.";
  if (!draft.can_turn()) return "Click one of the dots.";
  return fmt::format(
      "Drag it, or click where it should go: the dots show where its centre may be. The round handle turns it{}.",
      draft.can_resize() ? ", and the square one resizes it" : "");
}

}  // namespace

QuestionPanel::QuestionPanel(wxWindow* parent, Desk& desk, TableView& table, const Battle& battle,
                             const OpenQuestion& open)
    : wxPanel(parent),
      desk_(desk),
      table_(&table),
      battle_(battle.id),
      open_(open),
      column_(new wxBoxSizer(wxVERTICAL)) {
  SetSizer(column_);
  const Question& question = open_.prompt.question;
  const std::string phase = battle.state == BattleState::setting_up ? "  ·  " + battle.field->phase : "";
  column_->Add(
      make_text(this, who_answers(battle, question) + phase + (question.secret ? "  ·  secret" : ""), Style::faint),
      stacked());
  wxStaticText* text = make_text(this, question.text.text(chosen_measure()), Style::heading);
  text->SetName("question");
  column_->Add(text, stacked());
  table.ask(open_);
  std::visit([&](const auto& wanted) { add_controls(wanted); }, open_.prompt.wants);
}

QuestionPanel::~QuestionPanel() {
  if (!table_) return;
  table_->draft_changed = nullptr;
  table_->ask(std::nullopt);
}

void QuestionPanel::answer(Answer given) {
  desk_.attempt([&] { desk_.submit(GiveAnswer{battle_, open_.prompt.accept(std::move(given))}); });
}

wxButton* QuestionPanel::leave_to_app(const std::string& label) {
  return make_button(this, "leave-to-app", label, [this] { answer(open_.prompt.suggestion); });
}

void QuestionPanel::show_fault(const Fault& fault, const Phrase& if_none) {
  if (verdict_ == nullptr) {
    verdict_ = make_text(this, "");
    verdict_->SetName("verdict");
    column_->Add(verdict_, stacked());
  }
  verdict_->SetForegroundColour(colour_for(fault ? Tone::bad : Tone::good));
  set_text(verdict_, fault ? sentence(fault->text(chosen_measure())) : if_none.text(chosen_measure()));
  // Room for any message, so that the buttons stay still while a piece is dragged.
  verdict_->SetMinSize({1, verdict_->GetCharHeight() * 3});
  Layout();
}

void QuestionPanel::add_controls(const Dice& dice) {
  const auto use_typed = [this] {
    const std::string typed = utf8(static_cast<wxTextCtrl*>(FindWindow("faces"))->GetValue());
    desk_.attempt([&] { answer({.source = Source::typed, .numbers = parse_faces(typed)}); });
  };
  column_->Add(make_text(this, fmt::format("Roll {}, and type {}.", dice.name(),
                                           dice.count == 1 ? "its face" : "each face, with a space between")),
               stacked());
  wxTextCtrl* faces = make_entry(this, "faces", "", 80, use_typed);
  column_->Add(row_of({faces, emphasised(make_button(this, "confirm", "Use this roll", use_typed)),
                       leave_to_app("Roll for me")}),
               stacked());
  faces->SetFocus();
}

void QuestionPanel::add_controls(const Choice& choice) {
  const auto choose = [this](const std::string& id) { answer({.source = Source::player, .choice = id}); };
  table_->option_clicked = choose;
  const bool brief =
      std::ranges::all_of(choice.options, [](const Option& option) { return option.label.size() <= 20; });
  auto* buttons = new wxGridSizer(brief ? 2 : 1, dip(4), dip(6));
  for (const Option& option : choice.options)
    buttons->Add(make_button(this, "option-" + option.id, option.label, [choose, id = option.id] { choose(id); }),
                 wxSizerFlags().Expand());
  column_->Add(buttons, stacked());
  if (std::ranges::any_of(choice.options, [](const Option& option) { return !option.outline.empty(); }))
    column_->Add(make_text(this, "You can also click it on the table.", Style::faint), stacked());
  column_->Add(leave_to_app("Choose for me"), stacked());
}

void QuestionPanel::add_controls(const Sharing& sharing) {
  const auto shared =
      std::make_shared<Answer>(Answer{.source = Source::player, .numbers = open_.prompt.suggestion.numbers});
  wxFlexGridSizer* grid = form_grid();
  for (std::size_t item = 0; item < sharing.items.size(); ++item) {
    add_field(grid, sharing.items[item],
              make_choice(this, fmt::format("share-{}", item + 1), sharing.groups, shared->numbers[item],
                          [this, shared, item](int group) {
                            shared->numbers[item] = group;
                            show_fault(open_.prompt.fault_in(*shared), "");
                          }));
  }
  column_->Add(grid, stacked());
  column_->Add(emphasised(make_button(this, "confirm", "Done", [this, shared] { answer(*shared); })), stacked());
  show_fault({}, "");
}

void QuestionPanel::add_controls(const Placement& placement) {
  const HeldPiece first(placement, open_.prompt.suggestion.points);
  const auto confirm = [this] { answer({.source = Source::player, .points = table_->draft()->points()}); };
  const auto adjusting = [this](const std::string& name, const std::string& label,
                                const std::function<HeldPiece(const HeldPiece&)>& change) {
    return make_button(this, name, label, [this, change] { table_->set_draft(change(*table_->draft())); });
  };
  column_->Add(make_text(this, how_to_handle(first), Style::faint), stacked());
  std::vector<wxWindow*> tools;
  if (first.can_turn()) {
    tools.push_back(
        adjusting("turn-left", "Turn left", [](const HeldPiece& draft) { return draft.turned_by(pi / 12); }));
    tools.push_back(
        adjusting("turn-right", "Turn right", [](const HeldPiece& draft) { return draft.turned_by(-pi / 12); }));
  }
  if (first.can_resize()) {
    tools.push_back(adjusting("smaller", "Smaller", [](const HeldPiece& draft) { return draft.resized_by(1 / 1.12); }));
    tools.push_back(adjusting("larger", "Larger", [](const HeldPiece& draft) { return draft.resized_by(1.12); }));
  }
  if (!tools.empty()) column_->Add(row_of(tools), stacked());
  column_->Add(
      row_of({emphasised(make_button(this, "confirm", "Place it here", confirm)), leave_to_app("Place it for me")}),
      stacked());
  table_->draft_confirmed = confirm;
  table_->draft_changed = [this] {
    const HeldPiece& draft = *table_->draft();
    const Inches across{greatest_width(draft.points()), 1};
    show_fault(draft.fault(),
               draft.can_resize() ? phrase("This place is legal. It is {} across.", across) : "This place is legal.");
  };
  table_->draft_changed();
  // So that the arrow keys move it, and Enter places it.
  table_->SetFocus();
}

}  // namespace vedette::desktop
