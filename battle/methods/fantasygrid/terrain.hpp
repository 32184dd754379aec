// Rolling for a board's terrain. The published rules have no way to lay one out, so all of this is Vedette's own.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette::fantasygrid {

// For a battle with no map: those that the general terrain's chart gave, or else a roll for one.
void roll_rivers(Setup& setup);

// The fortifications that the sides have brought, and with no map whatever the defender rolls.
void place_works(Setup& setup);

// Hills, forests and rough ground, as many as the general terrain calls for.
void roll_country(Setup& setup);

// Asks for one of the areas. `liking` guides the automatic player.
int choose_area(Setup& setup, const Question& question, const std::vector<int>& areas,
                const std::function<double(int)>& liking);

}  // namespace vedette::fantasygrid
