// The buttons that make time pass, and the progress of turns that play themselves.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

class TurnBar : public wxPanel {
 public:
  TurnBar(wxWindow* parent, Desk& desk);

  // It also starts the next automatic turn, so that each is drawn before another is played.
  void update();
  void ask_to_play();
  void stop() { wanted_ = played_ = 0; }

 private:
  void play_one();
  bool is_playing() const { return played_ < wanted_; }

  Desk& desk_;
  wxButton* end_turn_;
  wxButton* next_event_;
  wxGauge* progress_;
  wxStaticText* count_;
  wxButton* stop_;
  wxTimer pause_{this};
  int wanted_ = 0;
  int played_ = 0;
  int turn_reached_ = 0;
};

}  // namespace vedette::desktop
