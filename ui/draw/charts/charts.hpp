// The campaign over time: how the sides have fared, and who has been posted where.
#pragma once

#include "campaign/knowledge/view.hpp"
#include "ui/draw/canvas.hpp"

namespace vedette {

// Strength, territory and stability. A side has no line where the viewer may not know.
void draw_charts(Canvas& canvas, const View& view, const std::vector<Standing>& standings, const Box& frame);

// The district's mean, month by month.
void draw_tour_chart(Canvas& canvas, const View& view, const Tour& tour, const Box& frame);

// A bar for each tour, with a mark for each action. Gives its height.
double draw_timeline(Canvas& canvas, const View& view, Point top_left, double width);

}  // namespace vedette
