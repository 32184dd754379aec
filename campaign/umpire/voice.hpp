// The umpire's voice: his own word, false sightings and rumours, and his hand on what is on the road.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// A dispatch, as the umpire reads it.
struct OnTheRoad {
  Dispatch dispatch;
  Fact what;  // as a clause
};
std::vector<OnTheRoad> on_the_road(const World& world);

void carry_out(Change& change, const Tell& command);
void carry_out(Change& change, const PlantSighting& command);
void carry_out(Change& change, const PlantRumour& command);
void carry_out(Change& change, const Intercept& command);

}  // namespace vedette
