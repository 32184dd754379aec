#include "ui/draw/table/scenery.hpp"

#include "base/dice/chance.hpp"
#include "base/geometry/lines.hpp"

namespace vedette {
namespace {

// Lower layers are drawn first.
enum class Layer { under_all, land, water, shore, islands, fords, ways, works };

Layer layer_of(const Feature& feature) {
  if (feature.is(Tag::whole_board) || feature.kind == Kind::beach) return Layer::under_all;
  if (feature.is_watercourse()) return Layer::water;
  if (feature.kind == Kind::waterway) return Layer::shore;
  if (feature.kind == Kind::island && !feature.is(Tag::dry)) return Layer::islands;
  if (feature.kind == Kind::ford) return Layer::fords;
  if (feature.is_way()) return Layer::ways;
  constexpr std::array built{Kind::fort,     Kind::camp,   Kind::fortification,
                             Kind::building, Kind::bridge, Kind::stronghold};
  return has(built, feature.kind) || feature.is_line() || feature.is(Tag::castle) ? Layer::works : Layer::land;
}

void draw_ground(Canvas& canvas, const Battlefield& field) {
  const Box table = field.table.box();
  canvas.fill(table, ground_colour(field));
  // Without colour, tufts of grass would pass for scrub.
  if (canvas.is_black_and_white()) return;
  Chance chance(1);
  const bool desert = field.briefing.geography == Geography::desert;
  const double size = std::max(std::min(table.width() / 60, 1.0), table.width() / 96);
  std::vector<Points> marks;
  for (int i = 0; i < table.width() * table.height() / (11 * size * size); ++i) {
    const Point at = chance.within(table);
    for (const double lean : {-1.0, 0.0, 1.0}) {
      const Point foot = at + Point{lean * (desert ? 0.3 : 0.1), desert ? chance.between(-0.15, 0.15) : 0} * size;
      marks.push_back({foot, foot + (desert ? Point{0.01, 0} : Point{lean * 0.1, 0.24} * size)});
    }
  }
  canvas.lines(marks, {(desert ? palette::relief : palette::tree_ink).faded(0.26), (desert ? 0.1 : 0.05) * size});
}

// Where a bridge is down, the water shows in place of the road.
void wash_out_ways(Canvas& canvas, const Battlefield& field) {
  for (const Feature* bridge : field.all(Kind::bridge)) {
    if (!bridge->is(Tag::destroyed)) continue;
    canvas.clipped(std::vector<Points>{bridge->points},
                   [&] { draw_waters(canvas, field, field.all(&Feature::is_watercourse)); });
  }
}

void draw_one(Canvas& canvas, const Battlefield& field, const Feature& feature) {
  if (feature.points.size() < 2) return;
  if (feature.is_watercourse()) {
    draw_waters(canvas, field, {&feature});
  } else if (feature.is_way()) {
    draw_ways(canvas, {&feature});
  } else if (layer_of(feature) == Layer::works || feature.kind == Kind::ford) {
    draw_works(canvas, field, feature);
  } else {
    draw_landscape(canvas, field, feature);
  }
}

void draw_layers(Canvas& canvas, const Battlefield& field) {
  draw_ground(canvas, field);
  for (const Layer layer : {Layer::under_all, Layer::land, Layer::water, Layer::shore, Layer::islands, Layer::fords,
                            Layer::ways, Layer::works}) {
    auto features = field.all([&](const Feature& each) { return layer_of(each) == layer; });
    if (layer == Layer::water) {
      draw_waters(canvas, field, features);
    } else if (layer == Layer::ways) {
      draw_ways(canvas, features);
      wash_out_ways(canvas, field);
    } else {
      std::ranges::stable_sort(
          features, {}, [](const Feature* each) { return std::pair(each->parent != 0, each->kind != Kind::island); });
      for (const Feature* feature : features) draw_one(canvas, field, *feature);
    }
  }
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

Colour ground_colour(const Battlefield& field) {
  if (field.briefing.weather == Weather::snow) return palette::snow;
  if (field.briefing.geography == Geography::desert) return palette::sand;
  return palette::grass.towards(palette::sand, field.briefing.weather == Weather::hot ? 0.5 : 0.1);
}

std::vector<std::pair<Point, Point>> steps_round(const Points& outline, double step) {
  Points ring = resampled(closed(outline), step);
  ring.pop_back();
  double turn = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) turn += cross(ring[i], ring[(i + 1) % ring.size()]);
  if (turn < 0) std::ranges::reverse(ring);
  std::vector<std::pair<Point, Point>> steps;
  steps.reserve(ring.size());
  for (std::size_t i = 0; i < ring.size(); ++i)
    steps.emplace_back(ring[i], unit(ring[(i + 1) % ring.size()] - ring[(i + ring.size() - 1) % ring.size()]));
  return steps;
}

void draw_feature(Canvas& canvas, const Battlefield& field, const Feature& feature) {
  finely(canvas, field,
         [&](const Battlefield& large, double factor) { draw_one(canvas, large, enlarged(feature, factor)); });
}

void draw_scenery(Canvas& canvas, const Battlefield& field) {
  finely(canvas, field, [&](const Battlefield& large, double /*unused*/) { draw_layers(canvas, large); });
}

}  // namespace vedette
