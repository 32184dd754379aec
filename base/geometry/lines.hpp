// Arithmetic on lists of points: measuring, moving and smoothing. Whatever compares two shapes is in shapes.hpp.
#pragma once

#include "base/geometry/point.hpp"

namespace vedette {

Box bounds(const Points& points);
double line_length(const Points& line);
double area(const Points& outline);
Point centre_of(const Points& outline);
double greatest_width(const Points& outline);
bool encloses(const Points& outline, Point point);

// A place on a line.
struct Station {
  Point at;
  Point forward;      // of length 1
  double along = 0;   // from the line's start
  double offset = 0;  // from the point asked about
};

Station station_at(const Points& line, double along);
Station nearest_station(const Points& line, Point point);

// Every place where `other` crosses `line`, as stations on `other`.
std::vector<Station> crossings(const Points& other, const Points& line);

Points closed(Points outline);
Points moved(Points points, Point by);
Points about_origin(const Points& outline);  // with its centre there
Points turned(Points points, Point about, double angle);
Points scaled(Points points, Point about, double factor);
Points rectangle(Point centre, double length, double breadth, double angle);

// To hundredths, so that what is checked is exactly what is stored and shown.
Points rounded(Points points);

// Cuts corners. A line keeps its ends, and nothing leaves the hull of the points.
Points smoothed_line(Points line, int times);
Points smoothed_outline(Points outline, int times);

// A curve that passes through every point.
Points curve_through(const Points& points, int steps);

// The same line with points at equal steps of about `step`.
Points resampled(const Points& line, double step);

// The line pulled by `pull` at the place `along` it, fading out over `reach` on either side.
Points bent(Points line, double along, Point pull, double reach);

}  // namespace vedette
