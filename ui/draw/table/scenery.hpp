// A picture of each kind of thing on the table, seen from above. All lengths are inches: draw these through a lens.
#pragma once

#include "ui/draw/table/look.hpp"

namespace vedette {

// The ground and every feature on it.
void draw_scenery(Canvas& canvas, const Battlefield& field);
// One feature with its parts. It need not be on the table yet.
void draw_feature(Canvas& canvas, const Battlefield& field, const Feature& feature);

// The families that those two are made of.
void draw_ground(Canvas& canvas, const Look& look);
void draw_falling_weather(Canvas& canvas, const Look& look);
void draw_hill(Canvas& canvas, const Look& look, const Feature& hill);
void draw_growth(Canvas& canvas, const Look& look, const Feature& feature);
void draw_plot(Canvas& canvas, const Look& look, const Feature& plot);
// The trodden ground of a place, which roads run over; and then what stands on it.
void draw_yard(Canvas& canvas, const Look& look, const Feature& place);
void draw_works(Canvas& canvas, const Look& look, const Feature& place);
void draw_building(Canvas& canvas, const Look& look, const Feature& building);
void draw_house(Canvas& canvas, const Look& look, const Points& walls, const BuildingStyle& style);
void draw_burnt_building(Canvas& canvas, const Feature& building);
void draw_marker(Canvas& canvas, const Look& look, const Feature& marker);
void draw_crossing(Canvas& canvas, const Look& look, const Feature& crossing);
// The first side of the `corners` runs from bank to bank.
void draw_broken_bridge(Canvas& canvas, const Points& corners);
void draw_boundary(Canvas& canvas, const Look& look, const Feature& line);
// Lines of one family are drawn together, so that they join without a seam.
void draw_waters(Canvas& canvas, const Look& look, const std::vector<const Feature*>& waters);
// Opens the shore where a river runs out through it.
void draw_mouths(Canvas& canvas, const Look& look, const Points& shore);
void draw_ways(Canvas& canvas, const Look& look, const std::vector<const Feature*>& ways);

inline constexpr double fine_line = 0.07;

}  // namespace vedette
