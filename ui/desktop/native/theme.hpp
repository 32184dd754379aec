// Light or dark controls, whatever the desktop's own are. Only GTK lets a program choose.
#pragma once

#include "ui/desktop/preferences/preferences.hpp"

namespace vedette::desktop {

bool can_choose_a_theme();
// Controls that exist keep the colours that the app gave them.
void use_theme(Theme theme);

}  // namespace vedette::desktop
