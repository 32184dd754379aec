#include "ui/draw/table/scenery.hpp"

#include <span>

#include "base/geometry/lines.hpp"

namespace vedette {
namespace {

// Lower layers are drawn first.
enum class Layer { under_all, land, water, shore, islands, ways, crossings, works, markers };

Layer layer_of(const Feature& feature) {
  if (feature.is(Tag::whole_board) || feature.kind == Kind::beach) return Layer::under_all;
  if (feature.is_marker()) return Layer::markers;
  if (feature.is_watercourse()) return Layer::water;
  if (feature.kind == Kind::waterway) return Layer::shore;
  if (feature.kind == Kind::island && !feature.is(Tag::dry)) return Layer::islands;
  if (feature.is_crossing()) return Layer::crossings;
  if (feature.is_way()) return Layer::ways;
  return feature.kind == Kind::building || feature.is_line() ? Layer::works : Layer::land;
}

bool is_a_place(const Feature& feature) {
  using enum Kind;
  return has(std::array{village, town, farm, fort, camp, fortification, stronghold}, feature.kind);
}

// At a ford, or where a bridge is down, the water shows in place of the road.
void wash_out_ways(Canvas& canvas, const Look& look) {
  for (const Feature* crossing : look.field.all(&Feature::is_crossing)) {
    if (crossing->kind == Kind::bridge && !crossing->is(Tag::destroyed)) continue;
    for (const Feature* water : look.field.all(&Feature::is_watercourse)) {
      if (water->gap_to(crossing->points, 0) > 0) continue;
      canvas.clipped(std::vector<Points>{crossing->points}, [&] { draw_waters(canvas, look, {water}); });
    }
  }
}

void draw_one(Canvas& canvas, const Look& look, const Feature& feature) {
  if (feature.points.size() < (feature.is_line() ? 2U : 3U)) return;
  if (feature.is_watercourse()) return draw_waters(canvas, look, {&feature});
  if (feature.is_way()) return draw_ways(canvas, look, {&feature});
  if (feature.is_line()) return draw_boundary(canvas, look, feature);
  if (feature.is_crossing()) return draw_crossing(canvas, look, feature);
  if (feature.is_marker()) return draw_marker(canvas, look, feature);
  if (is_a_place(feature)) return draw_yard(canvas, look, feature);
  switch (feature.kind) {
    case Kind::hill: return draw_hill(canvas, look, feature);
    case Kind::building: return draw_building(canvas, look, feature);
    case Kind::ruins:
    case Kind::garden:
    case Kind::inn:
    case Kind::graveyard:
    case Kind::earthworks: return draw_plot(canvas, look, feature);
    default: return draw_growth(canvas, look, feature);
  }
}

using DrawingStep = std::function<void(Canvas&)>;

// From the lowest to the highest.
std::vector<DrawingStep> steps_for(const Look& look, const std::vector<const Feature*>& all) {
  std::vector<DrawingStep> steps;
  for (const Layer layer : {Layer::under_all, Layer::land, Layer::water, Layer::shore, Layer::islands, Layer::ways,
                            Layer::crossings, Layer::works, Layer::markers}) {
    auto features = filtered(all, [&](const Feature* each) { return layer_of(*each) == layer; });
    if (layer == Layer::water) {
      steps.emplace_back([&look, features](Canvas& canvas) { draw_waters(canvas, look, features); });
    } else if (layer == Layer::ways) {
      steps.emplace_back([&look, features](Canvas& canvas) { draw_ways(canvas, look, features); });
      if (all.size() == look.field.features.size())
        steps.emplace_back([&look](Canvas& canvas) { wash_out_ways(canvas, look); });
    } else {
      for (const Feature* place : all) {
        if (layer == Layer::works && is_a_place(*place) && place->points.size() > 2)
          steps.emplace_back([&look, place](Canvas& canvas) { draw_works(canvas, look, *place); });
      }
      // What is nearer the foot of the page stands in front.
      std::ranges::stable_sort(features, {}, [](const Feature* each) {
        return std::tuple(each->kind == Kind::building, each->parent != 0, each->kind != Kind::island,
                          -bounds(each->points).low.y);
      });
      for (const Feature* feature : features)
        steps.emplace_back([&look, feature](Canvas& canvas) { draw_one(canvas, look, *feature); });
    }
  }
  return steps;
}

void draw_each(Canvas& canvas, std::span<const DrawingStep> steps) {
  for (const DrawingStep& step : steps) step(canvas);
}

// Trees, hachures and lines have their sizes for a table of four feet or more, and would be gross on a board of two.
double fineness_for(const Table& table) { return std::clamp(48 / std::max(table.width, table.depth), 1.0, 2.0); }

Feature enlarged(Feature feature, double factor) {
  for (Point& point : feature.points) point = point * factor;
  feature.width *= factor;
  return feature;
}

// `draw` is given a copy that is larger, on a canvas that makes it small again.
void finely(Canvas& canvas, const Battlefield& field, const std::function<void(const Battlefield&, double)>& draw) {
  const double factor = fineness_for(field.table);
  if (factor == 1) return draw(field, 1);
  Battlefield large = field;
  large.table.width *= factor;
  large.table.depth *= factor;
  for (Feature& feature : large.features) feature = enlarged(feature, factor);
  canvas.shifted({}, 1 / factor, [&] { draw(large, factor); });
}

}  // namespace

void draw_feature(Canvas& canvas, const Battlefield& field, const Feature& feature) {
  finely(canvas, field, [&](const Battlefield& large, double factor) {
    const Feature whole = enlarged(feature, factor);
    auto all =
        large.all([&](const Feature& part) { return whole.id != 0 && !whole.is_line() && part.parent == whole.id; });
    all.push_back(&whole);
    const Look look(large, canvas.is_black_and_white());
    draw_each(canvas, steps_for(look, all));
  });
}

void draw_scenery(Canvas& canvas, const Battlefield& field) {
  finely(canvas, field, [&](const Battlefield& large, double /*unused*/) {
    const Look look(large, canvas.is_black_and_white());
    const auto steps = steps_for(look, mapped(large.features, [](const Feature& each) { return &each; }));
    // The ground and the first third of the hills and woods are about half of the work.
    const std::size_t lower = large.all([](const Feature& each) { return layer_of(each) <= Layer::land; }).size() / 3;
    canvas.in_two_layers(
        [&](Canvas& under) {
          draw_ground(under, look);
          draw_each(under, std::span(steps).first(lower));
        },
        [&] {
          draw_each(canvas, std::span(steps).subspan(lower));
          draw_falling_weather(canvas, look);
        });
  });
}

}  // namespace vedette
