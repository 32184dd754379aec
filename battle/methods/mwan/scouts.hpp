// Sending light troops off the table to scout.
#pragma once

#include "battle/briefing/advantages.hpp"

namespace vedette::mwan {

// Asks each side in secret, and makes a command of those that it sends.
Scouts send_scouts(Setup& setup);

}  // namespace vedette::mwan
