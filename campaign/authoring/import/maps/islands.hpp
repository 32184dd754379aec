// Land that no march can reach.
#pragma once

#include "campaign/authoring/import/maps/incoming_map.hpp"

namespace vedette::importing {

// Adds the shortest sea lanes that leave no region cut off, and makes a port of each end of every lane.
void link_islands(IncomingMap& incoming, Notes& notes);

}  // namespace vedette::importing
