// The lines of the briefing that come before the table: the umpire outranks the map, and the map the dice.
#pragma once

#include "battle/model/setup.hpp"

namespace vedette {

// MWAN's general terrain, and with no map its rivers.
void brief_general_terrain(Setup& setup);

// GLORY's odds, geography and weather. In a one-off battle the odds size the native force.
void brief_conditions(Setup& setup);

// What the weather does, as sentences.
std::vector<std::string> weather_effects(const glory::WeatherRule& rule);

// The native force at the size that the ratio gives it against the colonial one.
Force sized_by_ratio(Force native, const Force& colonial, Ratio ratio);

}  // namespace vedette
