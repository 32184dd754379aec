// Listing the club's table and scenery.
#pragma once

#include "battle/model/scenery.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

// Starts from `in_use`, or else from the club's list. What is accepted becomes the club's list.
// Nothing if the user cancels.
std::optional<Scenery> edit_scenery(wxWindow* parent, const std::optional<Scenery>& in_use);
// The club's list, which the user is asked for if there is none yet.
std::optional<Scenery> own_scenery(wxWindow* parent);

}  // namespace vedette::desktop
