// The menus, which between them have all that the app can do from any screen.
#pragma once

#include "ui/desktop/main_window.hpp"

namespace vedette::desktop {

// Gives what brings the list of recent files up to date.
std::function<void()> make_menus(MainWindow& window);

}  // namespace vedette::desktop
