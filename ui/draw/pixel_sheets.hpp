// Sheets of pixels that the canvas draws on aside, and then lays over its own. Only the canvas includes this.
#pragma once

#include <cairo.h>

#include <memory>

#include "base/geometry/point.hpp"

namespace vedette {

using CairoPointer = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

// It keeps its surface alive.
CairoPointer cairo_on(cairo_surface_t* surface);
// In the device's units.
double size_of_a_unit(cairo_t* cairo);
// The whole pixels that a box touches.
Box pixels_under(cairo_t* cairo, const Box& box);
// A clear sheet that lies over those pixels, and is drawn on in the same units.
CairoPointer sheet_over(cairo_t* cairo, const Box& pixels, cairo_format_t format);
// Moved `by` so many pixels.
void lay_down(cairo_t* cairo, cairo_surface_t* sheet, Point by = {});
// Spreads what is drawn on a mask by so many pixels, every way.
void thicken(cairo_surface_t* mask, double reach);

}  // namespace vedette
