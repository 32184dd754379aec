// What the umpire can do to a line of the briefing, or to a roll. All of it goes in the journal.
#pragma once

#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

// Those that he can choose, lock or roll again.
bool can_rule_on(const Battle& battle, const std::string& line, const BattleRules& rules);
void offer_rulings(wxWindow* parent, Desk& desk, const Battle& battle, const std::string& line);
void ask_for_real_dice(wxWindow* parent, Desk& desk, const Battle& battle, int roll);

}  // namespace vedette::desktop
