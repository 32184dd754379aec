// From lines on the map to rivers and roads that go from region to region.
#pragma once

#include "campaign/authoring/import/maps/incoming_map.hpp"

namespace vedette::importing {

// With as few of its points as keep it within `tolerance` of where it was.
Points thinned(const Points& line, double tolerance);

// Makes one line of pieces that have one name and meet end to end. It runs the way that most of its length was drawn.
std::vector<Course> joined_up(std::vector<Course> pieces, double tolerance, Notes& notes);

// Turns each river that was plainly drawn from its mouth, unless its direction is `known`.
void turn_downstream(IncomingMap& incoming, const std::function<bool(const Course&)>& known, double tolerance,
                     Notes& notes);

// Cut to the map and thinned. They cross only borders that the map has.
std::vector<Route> routes_of(const IncomingMap& incoming, Notes& notes);

}  // namespace vedette::importing
