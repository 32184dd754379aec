// The small things that the pictures of scenery are made of.
#pragma once

#include "base/dice/chance.hpp"
#include "ui/draw/canvas.hpp"

namespace vedette {

// Points inside the outline, about `step` apart and `margin` from its edge, from the top down.
Points scattered(const Points& outline, double step, double margin, Chance& chance);
// The same in straight rows, which follow the outline's grain.
Points in_rows(const Points& outline, Point step, double margin);
// The direction of the longest side.
Point grain_of(const Points& outline);

Points ragged(Point centre, double radius, int corners, double unevenness, Chance& chance);

void draw_crown(Canvas& canvas, Point at, double radius, Colour colour, Chance& chance);
void draw_rock(Canvas& canvas, Point at, double radius, Chance& chance);
void draw_masonry(Canvas& canvas, const Points& line, double width);

}  // namespace vedette
