// Something that the user can do from a menu.
#pragma once

#include "ui/desktop/controls/widgets.hpp"

namespace vedette::desktop {

struct Action {
  std::string label;  // none for a line between groups
  std::function<void()> work;
  std::string obstacle;  // why it cannot be done now, in a few words
};

// At the pointer. The labels are plain text. The chosen work is done once the menu has gone.
void pop_up(wxWindow* parent, const std::vector<Action>& actions);

}  // namespace vedette::desktop
