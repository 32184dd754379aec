// Edits that change which ground is whose. Borders, coasts and routes follow the shapes.
#pragma once

#include "campaign/authoring/editing/edits.hpp"

namespace vedette::editing {

Thing draw(Change& change, const AddRegion& edit);
Thing draw(Change& change, const DrawRegion& edit);
Thing draw(Change& change, const DrawSea& edit);
void make(Change& change, const MoveRegion& edit);
void make(Change& change, const ReshapeRegion& edit);
void make(Change& change, const MergeRegions& edit);
// Its ground goes too.
void remove_region(Change& change, const RegionId& id);

}  // namespace vedette::editing
