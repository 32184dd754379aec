// A tour's incidents: how one becomes a contact, who is sent, and what the tour keeps of it.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// Opens a contact between a band from the pool and the app's choice of detachment; for an attack on the fort, all who
// are in it. Nothing happens if either side has too few men.
void raise_incident(Change& change, Tour& tour, IncidentKind kind, const RegionId& region, Chance chance);

bool guards_the_fort(const Army& army, const Tour& tour);
// At the month's end. The fort is weighed in the points `within` it, so that a gun is missed more than a rifle.
double chance_of_fort_attack(const TourRules& rules, const Tour& tour, double within);

// The garrison as it would be with the incident's detachment back in it: those from whom another may be chosen.
Army garrison_for(World world, const Battle& battle);

void carry_out(Change& change, const SendDetachment& command);

// For a battle that has been fought or declined.
void note_incident(Change& change, const Battle& battle);
void amend_incident(Change& change, const Battle& was, const Battle& now);

}  // namespace vedette
