// The controls for which side the app plays on the table, and how. The start screen and Set-up share them.
#pragma once

#include <wx/sizer.h>

#include "battle/model/rules.hpp"
#include "campaign/model/commands.hpp"

namespace vedette::desktop {

// `usual` is the side that the app plays if nothing is said. `changed` is given a command with no battle.
void add_opponent_options(wxFlexGridSizer* grid, wxWindow* parent, const Encounter& encounter,
                          std::optional<BattleSide> usual, const BattleRules& rules,
                          const std::function<void(const ChooseOpponent&)>& changed);

}  // namespace vedette::desktop
