#include "ui/desktop/map/turn_bar.hpp"

#include "ui/desktop/controls/command_dialog.hpp"
#include "ui/desktop/controls/progress.hpp"

namespace vedette::desktop {
namespace {

constexpr int pause_milliseconds = 60;

}  // namespace

TurnBar::TurnBar(wxWindow* parent, Desk& desk)
    : wxPanel(parent),
      desk_(desk),
      end_turn_(emphasised(make_button(this, "end-turn", "End Turn", [this] { desk_.end_turn(false); }))),
      next_event_(make_button(this, "next-event", "To Next Event", [this] { desk_.end_turn(true); })),
      progress_(new wxGauge(this, wxID_ANY, 1)),
      count_(make_text(this, "", Style::plain, 0)),
      stop_(make_button(this, "stop-playing", "Stop", [this] {
        stop();
        desk_.changed();
      })) {
  wxSizer* row = across({{end_turn_, centred(1)}, {progress_, centred(1)}});
  for (wxWindow* control : std::vector<wxWindow*>{next_event_, count_, stop_})
    row->Add(control, centred().Border(wxLEFT, dip(6)));
  SetSizer(row);
  Bind(wxEVT_TIMER, [this](wxTimerEvent& /*unused*/) { play_one(); });
}

void TurnBar::ask_to_play() {
  auto* dialog = new CommandDialog(this, "Play turns automatically", 380);
  dialog->add_advice(
      "The app gives every side's orders, yours too, and resolves every battle by dice. It stops at the verdict. Each "
      "turn can be undone.");
  wxSpinCtrl* turns = make_number(dialog, "turns", 1, 10'000, 10);
  dialog->add(form_of({{"Turns", turns}}));
  dialog->open("Play", [this, turns] {
    wanted_ = turns->GetValue();
    played_ = 0;
    turn_reached_ = desk_.view().turn;
    desk_.changed();
  });
}

void TurnBar::play_one() {
  if (is_at_work()) return;
  if (!is_playing() || desk_.screen() != Screen::map) return stop();
  const bool was_over = desk_.view().verdict.has_value();
  // An undo also stops it.
  const bool goes_on = desk_.view().turn == turn_reached_ && desk_.submit(PlayTurn{});
  ++played_;
  turn_reached_ = desk_.view().turn;
  if (!goes_on || desk_.view().verdict.has_value() != was_over) stop();
  desk_.changed();
}

void TurnBar::update() {
  const auto next = desk_.next_player();
  end_turn_->SetLabelText(wx_text(next ? "Done: on to " + desk_.view().name_of_actor(*next) : "End Turn"));
  end_turn_->SetMinSize({FromDIP(100), -1});
  const std::string obstacle = desk_.obstacle_to_ending_the_turn();
  offer(end_turn_, obstacle,
        next ? "Hand over to the next player (Ctrl+T)"
             : "Move all armies together. A card that is left takes its default (Ctrl+T)");
  offer(next_event_, obstacle, "End turns until something needs a decision (Ctrl+Shift+T)");
  end_turn_->Show(!is_playing());
  next_event_->Show(!is_playing() && !next);
  for (wxWindow* control : std::vector<wxWindow*>{progress_, count_, stop_}) control->Show(is_playing());
  if (is_playing()) {
    progress_->SetRange(wanted_);
    progress_->SetValue(played_);
    set_text(count_, fmt::format("{} of {} played", played_, wanted_));
    pause_.StartOnce(pause_milliseconds);
  }
  Layout();
}

}  // namespace vedette::desktop
