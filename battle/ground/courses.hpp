// The courses of rivers and roads: how water winds, and the rules that any line obeys.
#pragma once

#include "base/dice/chance.hpp"
#include "base/dice/prompt.hpp"
#include "battle/model/battlefield.hpp"

namespace vedette {

inline constexpr double point_spacing = 1.5;  // along a course, in inches

// A river's line near the `guide`, whose ends it keeps. It swings up to `swing` each way, and its bends stay `within`.
Points meander(const Points& guide, double swing, const Box& within, Chance& chance);

// The line as far as the first river, stream or sea that it meets, if it meets one.
Points ended_at_water(const Battlefield& field, Points line);

// A line stays on the table, has some length, and does not cross itself.
Fault broken_line(const Table& table, const Points& line);

// The pieces that the line runs over, though a line of its kind keeps off them.
std::vector<const Feature*> obstacles_under(const Battlefield& field, const Feature& line);

// Whether the line runs over such a piece, or along another line instead of across it.
Fault obstructed(const Battlefield& field, const Feature& line);

// Whether both ends are on different edges. The sea's shore counts as its edge.
bool traverses(const Battlefield& field, const Points& line);
std::optional<Edge> exit_edge(const Battlefield& field, Point end);  // none if it ends inland

}  // namespace vedette
