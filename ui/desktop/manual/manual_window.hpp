// The manual, in a window of its own that can stay open beside the campaign.
#pragma once

#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

// `topic` is a page and any anchor, such as "the-map.md#records". There is never more than one such window.
void open_manual(wxWindow* parent, const std::string& topic);

}  // namespace vedette::desktop
