// The beginning and end of a tour.
#pragma once

#include "campaign/model/commands.hpp"

namespace vedette {

// What the pool leaves out is worked out from the garrison.
void start_tour(Change& change, const PostGarrison& posting, Pool pool = {});

void carry_out(Change& change, const PostGarrison& command);
void carry_out(Change& change, const NextTour& command);

// Grades the tour, and frees what is left of its garrison.
void end_tour(Change& change, Tour& tour, TourState state);

}  // namespace vedette
