// Editing the two forces of a one-off battle.
#pragma once

#include "battle/model/forces.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

// Nothing if the user cancels.
std::optional<PerSide<Force>> edit_forces(wxWindow* parent, const PerSide<Force>& forces, const std::string& method);

}  // namespace vedette::desktop
