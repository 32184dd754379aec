// What comes before the dice: the map's features, and those that objectives and missions call for.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::fantasygrid {

// Lays them as any method does, and then fits them to the grid. Roads stay as they lie, as they have no effect.
void lay_landmarks(Setup& setup);

// Open, and not on the shore.
bool is_vacant(const Battlefield& field, int area);

}  // namespace vedette::fantasygrid
