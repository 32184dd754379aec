// The parts of a village, town, farm, fort or camp.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

// Gives the feature its buildings, in place of any that it had. They line whatever roads run through it.
void build_up(Setup& setup, int id);

// Builds afresh whatever a new line runs through, unless it is on kept ground.
void rebuild_along(Setup& setup, const Feature& line);

}  // namespace vedette
