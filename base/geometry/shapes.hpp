// The one wrapper round GEOS: everything that compares, cuts or joins shapes.
#pragma once

#include <memory>
#include <vector>

#include "base/geometry/point.hpp"

struct GEOSGeom_t;

namespace vedette {

class Shape {
 public:
  Shape();  // empty
  static Shape outline(const Points& points);
  static Shape line(const Points& points);
  static Shape point(Point at);

  // The ground inside an odd number of `rings`, with any faults in them repaired.
  static Shape rings(const std::vector<Points>& rings);
  static Shape all_of(const std::vector<Shape>& shapes);

  bool empty() const;
  bool is_simple() const;  // it does not cross itself
  double area() const;
  double length() const;
  double distance(const Shape& other) const;
  bool meets(const Shape& other) const;
  bool covers(const Shape& other) const;

  Shape repaired() const;
  Shape grown(double margin) const;
  Shape within(const Shape& other) const;
  Shape within(const Box& box) const;
  Shape without(const Shape& other) const;
  Shape boundary() const;
  Shape hull() const;
  Shape simplified(double tolerance) const;

  Point inner_point() const;
  std::vector<Shape> pieces() const;      // its separate areas, largest first
  std::vector<Points> all_rings() const;  // of each area, the outside and then its holes
  std::vector<Points> all_lines() const;

  // The cell of each site, in the sites' order, cut to `frame`. No two sites may be equal.
  static std::vector<Points> voronoi(const Points& sites, const Box& frame);

 private:
  explicit Shape(GEOSGeom_t* owned);
  std::shared_ptr<const GEOSGeom_t> geometry_;
};

}  // namespace vedette
