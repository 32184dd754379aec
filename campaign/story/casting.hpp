// Finding someone to fit each role of an event.
#pragma once

#include "campaign/model/world.hpp"

namespace vedette {

// `cast` with each who could take the role, the likeliest first.
std::vector<Cast> candidates_for(const World& world, CastRole role, const Cast& cast, std::optional<Where> where);

// Fills the roles that `cast` leaves open, so that the event's conditions hold. None if they cannot.
std::optional<Cast> cast_event(const World& world, const EventList::Entry& entry, Cast cast, Chance chance,
                               bool heeds_conditions = true);

}  // namespace vedette
