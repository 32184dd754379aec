// The armies of a theatre file.
#pragma once

#include "campaign/authoring/theatre/directory.hpp"
#include "campaign/model/world.hpp"

namespace vedette {

Commander read_commander(const Yaml& entry);

// Puts each army on the map, or among its side's reinforcements if it arrives later. Enters them in `names`.
void read_armies(const Yaml& theatre, Directories& names, World& world);

}  // namespace vedette
