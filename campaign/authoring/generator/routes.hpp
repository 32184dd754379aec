// Rivers and roads. The regions must have their ids.
#pragma once

#include "campaign/authoring/generator/naming.hpp"
#include "campaign/model/rulebook.hpp"

namespace vedette::generation {

// Where most water drains. Each river ends on the shore or on a greater river.
void run_rivers(WorldSketch& sketch, const Yaml& climate, Namer& namer);

// Joins each city to its neighbours by the easiest ground, so that all are on one network.
void build_roads(WorldSketch& sketch, const MarchRules& rules);

}  // namespace vedette::generation
