// A map as a spreadsheet: a row for each region, with its coordinates or its neighbours.
#pragma once

#include "campaign/authoring/import/maps/incoming_map.hpp"
#include "campaign/authoring/import/maps/map_guesses.hpp"

namespace vedette::importing {

bool is_region_sheet(const SourceFile& file, const Guesses& guesses);
IncomingMap map_of_sheet(const SourceFile& file, const Guesses& guesses, Notes& notes);

}  // namespace vedette::importing
