#include "base/geometry/shapes.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <numeric>
#include <string>

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"
#include "base/per_thread.hpp"
#include "base/progress.hpp"
#include "base/refusal.hpp"

namespace vedette {
namespace {

static_assert(sizeof(Point) == 2 * sizeof(double), "points are handed to GEOS as pairs of doubles");

struct Geos {
  Geos() : handle(GEOS_init_r()) {
    GEOSContext_setErrorMessageHandler_r(
        handle, [](const char* message, void* self) { static_cast<Geos*>(self)->error = message; }, this);
  }
  Geos(const Geos&) = delete;
  Geos& operator=(const Geos&) = delete;
  ~Geos() { GEOS_finish_r(handle); }

  GEOSContextHandle_t handle;
  std::string error;
};

Geos& library() {
  static const PerThread<Geos> instances;
  return instances.own();
}

GEOSContextHandle_t geos() { return library().handle; }

GEOSCoordSequence* sequence(const Points& points) {
  return GEOSCoordSeq_copyFromBuffer_r(geos(), reinterpret_cast<const double*>(points.data()),
                                       static_cast<unsigned>(points.size()), 0, 0);
}

Points points_of(const GEOSCoordSequence* coordinates) {
  unsigned count = 0;
  GEOSCoordSeq_getSize_r(geos(), coordinates, &count);
  Points points(count);
  GEOSCoordSeq_copyToBuffer_r(geos(), coordinates, reinterpret_cast<double*>(points.data()), 0, 0);
  return points;
}

Points ring_points(const GEOSGeometry* ring) {
  Points points = points_of(GEOSGeom_getCoordSeq_r(geos(), ring));
  points.pop_back();
  return points;
}

void collect(const GEOSGeometry* geometry, int type, std::vector<const GEOSGeometry*>& found) {
  if (GEOSisEmpty_r(geos(), geometry) != 0) return;
  const int own = GEOSGeomTypeId_r(geos(), geometry);
  if (own == type) found.push_back(geometry);
  if (own < GEOS_MULTIPOINT) return;
  for (int i = 0; i < GEOSGetNumGeometries_r(geos(), geometry); ++i) {
    collect(GEOSGetGeometryN_r(geos(), geometry, i), type, found);
  }
}

std::vector<const GEOSGeometry*> parts_of(const GEOSGeometry* geometry, int type) {
  std::vector<const GEOSGeometry*> found;
  collect(geometry, type, found);
  return found;
}

}  // namespace

Shape::Shape() : Shape(GEOSGeom_createEmptyPolygon_r(geos())) {}

Shape::Shape(GEOSGeom_t* owned) {
  if (owned == nullptr) refuse("a shape could not be worked out: {}", library().error);
  geometry_.reset(owned, [](GEOSGeom_t* geometry) { GEOSGeom_destroy_r(geos(), geometry); });
}

Shape Shape::outline(const Points& points) {
  if (points.size() < 3) return {};
  return Shape(
      GEOSGeom_createPolygon_r(geos(), GEOSGeom_createLinearRing_r(geos(), sequence(closed(points))), nullptr, 0));
}

Shape Shape::line(const Points& points) {
  if (points.size() < 2) return points.empty() ? Shape() : point(points.front());
  return Shape(GEOSGeom_createLineString_r(geos(), sequence(points)));
}

Shape Shape::point(Point at) { return Shape(GEOSGeom_createPointFromXY_r(geos(), at.x, at.y)); }

Shape Shape::rings(const std::vector<Points>& rings) {
  checkpoint();
  Shape whole;
  for (const Points& ring : rings) {
    const Shape next = outline(ring).repaired();
    whole = whole.empty() ? next : Shape(GEOSSymDifference_r(geos(), whole.geometry_.get(), next.geometry_.get()));
  }
  return whole;
}

Shape Shape::all_of(const std::vector<Shape>& shapes) {
  if (shapes.empty()) return {};
  auto copies = mapped(shapes, [](const Shape& shape) { return GEOSGeom_clone_r(geos(), shape.geometry_.get()); });
  const Shape heap(GEOSGeom_createCollection_r(geos(), GEOS_GEOMETRYCOLLECTION, copies.data(),
                                               static_cast<unsigned>(copies.size())));
  return Shape(GEOSUnaryUnion_r(geos(), heap.geometry_.get()));
}

bool Shape::empty() const { return GEOSisEmpty_r(geos(), geometry_.get()) != 0; }
bool Shape::is_simple() const { return GEOSisSimple_r(geos(), geometry_.get()) == 1; }
bool Shape::meets(const Shape& other) const {
  // Even for one question this is quicker than GEOSIntersects, which works out everything about the pair.
  const GEOSPreparedGeometry* prepared = GEOSPrepare_r(geos(), geometry_.get());
  const bool met = prepared != nullptr && GEOSPreparedIntersects_r(geos(), prepared, other.geometry_.get()) == 1;
  GEOSPreparedGeom_destroy_r(geos(), prepared);
  return met;
}
bool Shape::covers(const Shape& other) const {
  return GEOSCovers_r(geos(), geometry_.get(), other.geometry_.get()) == 1;
}

double Shape::area() const {
  double value = 0;
  GEOSArea_r(geos(), geometry_.get(), &value);
  return value;
}

double Shape::length() const {
  double value = 0;
  GEOSLength_r(geos(), geometry_.get(), &value);
  return value;
}

double Shape::distance(const Shape& other) const {
  double value = 0;
  GEOSDistance_r(geos(), geometry_.get(), other.geometry_.get(), &value);
  return value;
}

Shape Shape::repaired() const {
  if (GEOSisValid_r(geos(), geometry_.get()) == 1) return *this;
  return all_of(Shape(GEOSMakeValid_r(geos(), geometry_.get())).pieces());
}

Shape Shape::grown(double margin) const { return Shape(GEOSBuffer_r(geos(), geometry_.get(), margin, 4)); }
Shape Shape::within(const Shape& other) const {
  checkpoint();
  return Shape(GEOSIntersection_r(geos(), geometry_.get(), other.geometry_.get()));
}
Shape Shape::without(const Shape& other) const {
  checkpoint();
  return Shape(GEOSDifference_r(geos(), geometry_.get(), other.geometry_.get()));
}
Shape Shape::boundary() const { return Shape(GEOSBoundary_r(geos(), geometry_.get())); }
Shape Shape::hull() const { return Shape(GEOSConvexHull_r(geos(), geometry_.get())); }

Shape Shape::within(const Box& box) const {
  return Shape(GEOSClipByRect_r(geos(), geometry_.get(), box.low.x, box.low.y, box.high.x, box.high.y));
}

Shape Shape::simplified(double tolerance) const { return Shape(GEOSSimplify_r(geos(), geometry_.get(), tolerance)); }

Point Shape::inner_point() const {
  const Shape inner(GEOSPointOnSurface_r(geos(), geometry_.get()));
  return points_of(GEOSGeom_getCoordSeq_r(geos(), inner.geometry_.get())).at(0);
}

std::vector<Shape> Shape::pieces() const {
  auto found = mapped(parts_of(geometry_.get(), GEOS_POLYGON),
                      [](const GEOSGeometry* part) { return Shape(GEOSGeom_clone_r(geos(), part)); });
  std::ranges::stable_sort(found, std::greater{}, &Shape::area);
  return found;
}

std::vector<Points> Shape::all_rings() const {
  std::vector<Points> found;
  for (const Shape& piece : pieces()) {
    const GEOSGeometry* polygon = piece.geometry_.get();
    found.push_back(ring_points(GEOSGetExteriorRing_r(geos(), polygon)));
    for (int i = 0; i < GEOSGetNumInteriorRings_r(geos(), polygon); ++i) {
      found.push_back(ring_points(GEOSGetInteriorRingN_r(geos(), polygon, i)));
    }
  }
  return found;
}

std::vector<Points> Shape::all_lines() const {
  return mapped(parts_of(geometry_.get(), GEOS_LINESTRING),
                [](const GEOSGeometry* part) { return points_of(GEOSGeom_getCoordSeq_r(geos(), part)); });
}

std::vector<Points> Shape::voronoi(const Points& sites, const Box& frame) {
  if (sites.size() < 2) return {sites.size(), frame.corners()};
  const Shape diagram(
      GEOSVoronoiDiagram_r(geos(), line(sites).geometry_.get(), outline(frame.corners()).geometry_.get(), 0, 0));
  // The cells come unclipped and in no order, so each looks for its site among those sorted by x.
  std::vector<std::size_t> by_x(sites.size());
  std::iota(by_x.begin(), by_x.end(), 0);
  const auto x_of = [&](std::size_t site) { return sites[site].x; };
  std::ranges::sort(by_x, {}, x_of);
  std::vector<Points> cells(sites.size());
  for (const Shape& whole : diagram.pieces()) {
    const auto cut = whole.within(frame).all_rings();
    if (cut.empty()) continue;
    const Box box = bounds(cut.front());
    for (auto site = std::ranges::lower_bound(by_x, box.low.x, {}, x_of);
         site != by_x.end() && x_of(*site) <= box.high.x; ++site) {
      if (box.holds(sites[*site]) && encloses(cut.front(), sites[*site])) cells[*site] = cut.front();
    }
  }
  return cells;
}

}  // namespace vedette
