// A picture of each kind of thing on the table, seen from above. All lengths are inches: draw these through a lens.
#pragma once

#include "battle/model/battlefield.hpp"
#include "ui/draw/canvas.hpp"

namespace vedette {

Colour ground_colour(const Battlefield& field);
// The ground and every feature on it.
void draw_scenery(Canvas& canvas, const Battlefield& field);
// One feature, which need not be on the table yet.
void draw_feature(Canvas& canvas, const Battlefield& field, const Feature& feature);

// The families that those two are made of.
void draw_landscape(Canvas& canvas, const Battlefield& field, const Feature& feature);
void draw_works(Canvas& canvas, const Battlefield& field, const Feature& feature);
void draw_plot(Canvas& canvas, const Battlefield& field, const Feature& plot);
void draw_burnt_building(Canvas& canvas, const Feature& building);
// The first side of the `corners` runs from bank to bank.
void draw_broken_bridge(Canvas& canvas, const Points& corners);
void draw_boundary(Canvas& canvas, const Feature& line);
// Lines of one family are drawn together, so that they join without a seam.
void draw_waters(Canvas& canvas, const Battlefield& field, const std::vector<const Feature*>& waters);
// Opens the shore where a river runs out through it.
void draw_mouths(Canvas& canvas, const Battlefield& field, const Points& shore);
void draw_ways(Canvas& canvas, const std::vector<const Feature*>& ways);

// Stations round an outline, `step` apart, each facing so that the inside is on its left.
std::vector<std::pair<Point, Point>> steps_round(const Points& outline, double step);

inline constexpr double fine_line = 0.07;

}  // namespace vedette
