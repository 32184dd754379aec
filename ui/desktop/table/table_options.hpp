// The controls for a method's own options and for the club's scenery, which the start screen and Set-up share.
#pragma once

#include "battle/model/encounter.hpp"
#include "ui/desktop/controls/widgets.hpp"
#include "ui/desktop/desk/desk.hpp"

namespace vedette::desktop {

void add_method_options(wxFlexGridSizer* grid, wxWindow* parent, const Encounter& encounter,
                        const std::function<void(const std::string& key, const std::string& value)>& changed);

wxSizer* make_scenery_row(wxWindow* parent, Desk& desk, const std::optional<Scenery>& in_use,
                          const std::function<void(const std::optional<Scenery>&)>& changed);

}  // namespace vedette::desktop
