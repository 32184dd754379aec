// A world, written as a theatre file.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// The world as it stands today becomes the start of a new campaign: one that has not begun reads back the same. Only
// the rules that differ from `shipped_rules` are written. Refuses a world with no regions.
std::string theatre_text(const World& world, const Yaml& shipped_rules);

}  // namespace vedette
