// The named men of a garrison: their names, who is picked for a duty, and who is promoted.
#pragma once

#include "campaign/model/change.hpp"

namespace vedette {

// From the side's list of names.
std::string invented_name(const World& world, const SideId& side, Chance& chance);

// Names each figure of the unit that is not yet a man, filling the gaps in its establishment from the top. A unit with
// no establishment is given one in a company's proportions.
void name_men(const World& world, const Army& army, Unit& unit);

// The same for each of its units that has an establishment. The army must be on the map.
void name_ranked_units(const World& world, Army& army);

// The man of the army whom the text names, with or without his rank.
const Man& man_named(const Army& army, std::string_view text);

// Takes so many fit men out of the unit: those in `wanted`, and a fair share of NCOs and men, the least worked first.
std::vector<Man> tell_off(Unit& unit, int figures, const std::vector<std::string>& wanted);

// Puts the senior fit man in command, if the army is led from the ranks.
void follow_senior_man(Army& army);

// Fills the gaps in the garrison's establishment from the ranks below.
void promote(Change& change, Army& garrison);

}  // namespace vedette
