#include "campaign/authoring/import/maps/coordinates.hpp"

#include <array>

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"
#include "base/refusal.hpp"

namespace vedette::importing {
namespace {

// A little short of the limits, so that rounding cannot pass them.
constexpr Box globe{{-359.99, -89.99}, {359.99, 89.99}};

template <class Visit>
void each_list_of_points(Layer& layer, const Visit& visit) {
  for (GeoFeature& feature : layer.features) {
    for (auto& polygon : feature.polygons) std::ranges::for_each(polygon, visit);
    std::ranges::for_each(feature.lines, visit);
    for (Point& point : feature.points) {
      Points alone{point};
      visit(alone);
      point = alone.front();
    }
  }
}

template <class Change>
void change_points(Layer& layer, const Change& change) {
  each_list_of_points(layer, [&](Points& points) { std::ranges::transform(points, points.begin(), change); });
}

std::vector<Box> boxes_of_regions(const std::vector<Layer>& layers) {
  std::vector<Box> boxes;
  for (const Layer& layer : layers) {
    if (!layer.of_regions) continue;
    for (const GeoFeature& feature : layer.features) {
      for (const auto& polygon : feature.polygons) boxes.push_back(bounds(polygon.front()));
    }
  }
  return boxes;
}

Box extent_of_regions(const std::vector<Layer>& layers) {
  Points corners;
  for (const Box& box : boxes_of_regions(layers)) corners.insert(corners.end(), {box.low, box.high});
  return bounds(corners);
}

void undo_web_mercator(Layer& layer, Notes& notes) {
  constexpr double radius = 6'378'137;
  if (!layer.reference_system.ends_with(":3857") && !layer.reference_system.ends_with(":900913")) return;
  change_points(layer, [](Point at) { return Point{at.x / radius, std::atan(std::sinh(at.y / radius))} * (180 / pi); });
  notes.repaired("Turned from Web Mercator into degrees", layer.file);
}

bool is_in_degrees(const Layer& layer) {
  int points = 0;
  int strays = 0;
  std::string first_stray;
  for (const GeoFeature& feature : layer.features) {
    for (const auto& polygon : feature.polygons) {
      for (const Point at : polygon.front()) {
        ++points;
        if (globe.grown(0.1).holds(at) || ++strays > 1) continue;
        first_stray = fmt::format("{}: [{}, {}]", layer.place_of(feature), at.x, at.y);
      }
    }
  }
  // So few are slips, and not another way of measuring.
  if (strays > 0 && strays * 50 < points)
    refuse("{} is not a longitude and a latitude, as the rest of the file's points are", first_stray);
  return strays == 0;
}

// A line that steps from 179 to -179 goes on to 181. One that goes right round the world is left alone.
void carry_over_180(Points& points, bool is_ring) {
  constexpr double leap = 270;
  Points carried = points;
  for (std::size_t i = 1; i < carried.size(); ++i) {
    const double step = carried[i].x - carried[i - 1].x;
    if (std::abs(step) > leap) carried[i].x -= 360 * std::round(step / 360);
  }
  if (is_ring && (std::abs(carried.back().x - carried.front().x) > leap || bounds(carried).width() == 0)) return;
  points = std::move(carried);
}

// Opposite the widest stretch of longitude that has no land.
double central_meridian(const std::vector<Box>& boxes) {
  constexpr int narrowest_ocean = 20;
  std::array<bool, 360> land{};
  for (const Box& box : boxes) {
    for (auto degree = std::lround(box.low.x); degree <= std::lround(box.high.x); ++degree)
      land.at(static_cast<std::size_t>((degree + 3600) % 360)) = true;
  }
  int widest = narrowest_ocean;
  double meridian = 0;
  for (int degree = 0, run = 0; degree < 720; ++degree) {
    run = land.at(static_cast<std::size_t>(degree % 360)) ? 0 : run + 1;
    if (run <= widest) continue;
    widest = run;
    meridian = std::remainder(degree - (run / 2.0) + 180, 360);
  }
  return meridian;
}

Projection project(std::vector<Layer>& layers, Notes& notes) {
  const double width_as_given = extent_of_regions(layers).width();
  for (Layer& layer : layers) {
    for (GeoFeature& feature : layer.features) {
      for (auto& polygon : feature.polygons) {
        for (Points& ring : polygon) carry_over_180(ring, true);
      }
      for (Points& line : feature.lines) carry_over_180(line, false);
    }
  }
  const double meridian = central_meridian(boxes_of_regions(layers));
  for (Layer& layer : layers) {
    each_list_of_points(layer, [&](Points& points) {
      const double turns = std::round((meridian - bounds(points).centre().x) / 360);
      // What is off the globe altogether must not be wound on to it.
      if (std::abs(turns) == 1) points = moved(std::move(points), {360 * turns, 0});
    });
  }
  const Box extent = extent_of_regions(layers);
  if (extent.width() < width_as_given - 1) notes.repaired("The land on either side of 180 degrees is brought together");
  const Projection projection{rounded({extent.centre()}).front()};
  for (Layer& layer : layers) change_points(layer, [&](Point at) { return projection.to_km(globe.nearest(at)); });
  return projection;
}

void take_as_flat(std::vector<Layer>& layers, const Box& extent, Notes& notes) {
  // No map in kilometres reaches this far from its origin.
  constexpr double farthest_km = 20'000;
  const bool in_metres = !Box{}.grown(farthest_km).holds(extent);
  notes.guessed(
      fmt::format("The coordinates are not degrees, and are taken as {} with y north, so the map is {:.0f} km wide",
                  in_metres ? "metres" : "kilometres", extent.width() / (in_metres ? 1000 : 1)));
  if (!in_metres) return;
  for (Layer& layer : layers) change_points(layer, [&](Point at) { return (at - extent.low) * 0.001; });
}

}  // namespace

std::optional<Projection> bring_to_km(std::vector<Layer>& layers, Notes& notes) {
  const Layer* in_degrees = nullptr;
  const Layer* flat = nullptr;
  for (Layer& layer : layers) {
    undo_web_mercator(layer, notes);
    if (layer.of_regions) (is_in_degrees(layer) ? in_degrees : flat) = &layer;
  }
  if (flat == nullptr) return project(layers, notes);
  const Box extent = extent_of_regions(layers);
  // A flat map may have one file that lies near its origin, but not one that is a speck beside the rest.
  if (in_degrees != nullptr && std::max(extent.width(), extent.height()) > 100 * globe.height()) {
    refuse("{} is in degrees and {} is not; save both in longitude and latitude (WGS 84)", in_degrees->file,
           flat->file);
  }
  take_as_flat(layers, extent, notes);
  return std::nullopt;
}

Box globe_in_km(const Projection& projection) { return {projection.to_km(globe.low), projection.to_km(globe.high)}; }

}  // namespace vedette::importing
