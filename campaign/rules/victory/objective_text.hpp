// An objective in words.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// What it asks, for one that the theatre does not put in its own words.
std::string objective_text(const World& world, const Objective& objective);

}  // namespace vedette
