// Importing units: from a file or pasted rows, by way of a preview that can be corrected.
#pragma once

#include "campaign/model/rulebook.hpp"
#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

// `file` may be empty. `add` may refuse, and then the dialog stays open.
void open_roster_dialog(wxWindow* parent, const std::string& army, std::shared_ptr<const Rulebook> rules,
                        const Path& file, std::function<void(std::vector<Troops>)> add);

}  // namespace vedette::desktop
