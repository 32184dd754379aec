// The map's part of a theatre file.
#pragma once

#include "campaign/authoring/theatre/entry.hpp"
#include "campaign/model/world.hpp"

namespace vedette {

void write_geography(const World& world, Entry& theatre);

}  // namespace vedette
