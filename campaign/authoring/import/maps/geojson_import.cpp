#include "campaign/authoring/import/maps/geojson_import.hpp"

#include <numeric>

#include "base/geometry/lines.hpp"
#include "base/text/decode.hpp"
#include "base/text/limits.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/import/maps/coordinates.hpp"
#include "campaign/authoring/import/maps/courses.hpp"
#include "campaign/authoring/import/maps/layer_sorting.hpp"
#include "campaign/authoring/shapes/seams.hpp"
#include "campaign/model/rings.hpp"

namespace vedette::importing {
namespace {

// A feature with an area: a region, a stretch of terrain or a body of water.
struct Tract {
  const GeoFeature* feature;
  std::string place;  // in its file
  std::string name;
  Shape shape;
  Box box;
};

class LayerImporter {
 public:
  LayerImporter(std::vector<Layer> layers, const Guesses& guesses, Notes& notes)
      : layers_(std::move(layers)), guesses_(guesses), notes_(notes) {}

  IncomingMap read() {
    find_layers_of_regions(layers_, guesses_);
    std::size_t regions = 0;
    for (const Layer& layer : layers_) {
      for (const GeoFeature& feature : layer.features) regions += layer.of_regions && !feature.polygons.empty() ? 1 : 0;
      limits::regions.require(regions, layer.file);
    }
    incoming_.projection = bring_to_km(layers_, notes_);
    for (const Layer& layer : layers_) sort_features(layer);
    const Layer& first = *std::ranges::find_if(layers_, &Layer::of_regions);
    cut_out_enclaves();
    make_regions();
    if (incoming_.regions.empty()) refuse("no polygon in {} has any area, so there are no regions", first.file);
    drop_remote_islets();
    incoming_.borders = touching_regions(incoming_.regions, std::vector(incoming_.regions.size(), true));
    if (incoming_.projection) incoming_.borders.merge(touching_over_the_edge(incoming_.regions, *incoming_.projection));
    mend_outlines();
    settle_towns(incoming_, towns_, notes_, Forts::of_any_place);
    name_the_nameless();
    paint_terrain();
    add_water();
    add_courses();
    choose_sides();
    if (incoming_.name.empty()) incoming_.name = first.name.empty() ? titled(folded(stem_of(first.file))) : first.name;
    if (incoming_.name.empty()) incoming_.name = "Campaign";
    return std::move(incoming_);
  }

 private:
  Tract tract_of(const Layer& layer, const GeoFeature& feature, const std::string& name) {
    std::vector<Shape> parts;
    Points corners;
    for (const auto& polygon : feature.polygons) {
      const auto crosses_itself = [](const Points& ring) { return !Shape::line(closed(ring)).is_simple(); };
      if (layer.of_regions && std::ranges::any_of(polygon, crosses_itself))
        notes_.repaired("Outlines that crossed themselves", layer.place_of(feature));
      parts.push_back(Shape::rings(polygon));
      for (const Points& ring : polygon) corners.insert(corners.end(), {bounds(ring).low, bounds(ring).high});
    }
    return {&feature, layer.place_of(feature), name, parts.size() == 1 ? parts.front() : Shape::all_of(parts),
            bounds(corners)};
  }

  void add_lines(const Layer& layer, const GeoFeature& feature, const std::string& name, std::set<std::string>& held) {
    const auto kind = kind_of_line(feature, layer, guesses_);
    if (!kind) {
      notes_.skipped("Canals, boundaries and other lines that are not rivers or roads",
                     name.empty() ? layer.place_of(feature) : name);
      return;
    }
    held.insert(word(*kind) + "s");
    if (feature.has_heights) with_heights_.insert(name);
    for (const Points& line : feature.lines) pieces_.push_back({*kind, name, line});
  }

  void add_town(const Layer& layer, const GeoFeature& feature, const std::string& name) {
    if (name.empty()) {
      notes_.skipped("Places with no name", layer.place_of(feature));
      return;
    }
    for (const Point at : feature.points)
      towns_.push_back({.name = name,
                        .at = at,
                        .population = parse_number(feature.first_of(guesses_.properties("population"))).value_or(0),
                        .capital = is_flagged(feature, "capital", guesses_),
                        .port = is_flagged(feature, "port", guesses_),
                        .fort = is_flagged(feature, "fort", guesses_)});
  }

  void sort_features(const Layer& layer) {
    const auto names = name_properties(layer, guesses_, notes_);
    std::set<std::string> held;
    for (const GeoFeature& feature : layer.features) {
      const std::string name = feature.first_of(names);
      if (!feature.polygons.empty()) {
        const bool water = is_water(feature, guesses_);
        (water ? waters_ : (layer.of_regions ? lands_ : terrain_)).push_back(tract_of(layer, feature, name));
        held.insert(water ? "water" : (layer.of_regions ? "regions" : "terrain"));
      } else if (!feature.lines.empty()) {
        add_lines(layer, feature, name, held);
      } else {
        add_town(layer, feature, name);
        held.insert("places");
      }
      if (!feature.polygons.empty() ? !feature.lines.empty() || !feature.points.empty()
                                    : !feature.lines.empty() && !feature.points.empty())
        notes_.skipped("Lines and points that are in one feature with a polygon or a line", layer.place_of(feature));
    }
    if (held.empty()) {
      notes_.skipped("Files with nothing to use", layer.file);
    } else {
      notes_.guessed("Read as " + listed({held.begin(), held.end()}), layer.file);
    }
  }

  // Where regions overlap by more than a sliver, the ground is the smaller one's.
  void cut_out_enclaves() {
    constexpr double sliver = 0.02;
    const auto areas = mapped(lands_, [](const Tract& land) { return land.shape.area(); });
    std::vector<std::size_t> by_size(lands_.size());
    std::iota(by_size.begin(), by_size.end(), 0);
    std::ranges::stable_sort(by_size, {}, [&](std::size_t land) { return areas[land]; });
    const auto boxes = mapped(by_size, [&](std::size_t land) { return lands_[land].box; });
    for (std::size_t i = 0; i < by_size.size(); ++i) {
      Tract& outer = lands_[by_size[i]];
      for (std::size_t j = 0; j < i; ++j) {
        if (!boxes[i].meets(boxes[j])) continue;
        const Tract& inner = lands_[by_size[j]];
        const Box common{outer.box.nearest(inner.box.low), outer.box.nearest(inner.box.high)};
        const double least = sliver * areas[by_size[j]];
        if (common.width() * common.height() <= least || outer.shape.within(inner.shape).area() <= least) continue;
        outer.shape = outer.shape.without(inner.shape);
        notes_.repaired("Regions drawn over a larger one are cut out of it",
                        inner.name.empty() ? inner.place : inner.name);
      }
      if (outer.shape.area() < areas[by_size[i]] * sliver / 10) outer.shape = {};
    }
  }

  void make_regions() {
    std::vector<Tract> kept;
    for (const Tract& land : lands_) {
      Region region{.name = land.name,
                    .glory_region = GloryRegion::i,
                    .fort = is_flagged(*land.feature, "fort", guesses_),
                    .port = is_flagged(*land.feature, "port", guesses_)};
      for (const Points& exact : land.shape.all_rings()) {
        Points ring = without_repeated_points(rounded(exact));
        if (area(ring) > 1e-5) region.shape.push_back(std::move(ring));
      }
      if (region.shape.empty()) {
        notes_.skipped("Polygons with no ground of their own", land.place);
        continue;
      }
      region.at = middle_of(land.shape);
      if (incoming_.projection)
        region.glory_region = guesses_.glory_region_at(incoming_.projection->to_degrees(region.at));
      incoming_.regions.push_back(std::move(region));
      kept.push_back(land);
    }
    lands_ = std::move(kept);
    if (incoming_.projection)
      notes_.guessed("Each region's column of GLORY's tables is chosen by where it is on the globe");
  }

  // A rock in mid-ocean would leave the rest of the map in a corner of the page.
  void drop_remote_islets() {
    constexpr double islet = 0.02;  // of its region's mainland
    const auto is_small = [](const Region& region, const Points& ring) {
      return area(ring) < islet * area(region.shape.front());
    };
    Points corners;
    for (const Region& region : incoming_.regions) {
      for (const Points& ring : region.shape) {
        if (!is_small(region, ring)) corners.insert(corners.end(), {bounds(ring).low, bounds(ring).high});
      }
    }
    const Box land = bounds(corners);
    const Box near = land.grown(std::max(land.width(), land.height()) / 4);
    for (Region& region : incoming_.regions) {
      auto kept = filtered(region.shape, [&](const Points& ring) { return near.meets(bounds(ring)); });
      if (kept.size() < region.shape.size())
        notes_.skipped("Islets far from the rest of the map, in these regions", region.name);
      region.shape = std::move(kept);
    }
  }

  void mend_outlines() {
    constexpr int most_points = 150'000;
    const double breadth = usual_breadth(incoming_.regions);
    if (weld_seams(incoming_.regions, std::min(0.16, breadth / 50)))
      notes_.repaired("Small gaps and overlaps between neighbours are closed");
    const auto points = [&] {
      return sum_of(incoming_.regions, [](const Region& region) { return sum_of(region.shape, count_of<Points>); });
    };
    if (const int before = points(); before > most_points) {
      redraw_seams(incoming_.regions, [&](const Points& seam) { return thinned(seam, breadth / 400); });
      if (points() < before)
        notes_.repaired(fmt::format("The outlines are thinned from {} points to {}", before, points()));
    }
  }

  void name_the_nameless() {
    for (std::size_t i = 0; i < lands_.size(); ++i) {
      Region& region = incoming_.regions[i];
      if (!region.name.empty()) continue;
      region.name = region.city.empty() ? fmt::format("Region {}", i + 1) : region.city;
      notes_.guessed("Names for regions that had none", fmt::format("{} for {}", region.name, lands_[i].place));
    }
  }

  void paint_terrain() {
    std::vector<Cover> covers(lands_.size());
    std::map<std::pair<std::size_t, const Terrain*>, std::vector<Shape>> patches;
    std::vector<std::pair<double, MapLabel>> labels;
    for (const Tract& tract : terrain_) {
      const Terrain* terrain = guesses_.terrain_named(tract.name);
      if (terrain == nullptr) terrain = terrain_of(*tract.feature, guesses_);
      if (terrain == nullptr) {
        notes_.skipped("Areas whose class is not a terrain", tract.name.empty() ? tract.place : tract.name);
        continue;
      }
      std::vector<Shape> on_the_map;
      for (std::size_t i = 0; i < lands_.size(); ++i) {
        if (!tract.box.meets(lands_[i].box)) continue;
        for (const Shape& patch : lands_[i].shape.within(tract.shape).pieces()) {
          patches[{i, terrain}].push_back(patch);
          on_the_map.push_back(patch);
        }
      }
      if (on_the_map.empty() || tract.name.empty()) continue;
      const Shape whole = Shape::all_of(on_the_map);
      labels.emplace_back(whole.area(), MapLabel{tract.name, middle_of(whole)});
    }
    // Patches of one terrain may overlap, as one desert lies within another.
    for (const auto& [where, shapes] : patches)
      covers[where.first][where.second] = Shape::all_of(shapes).area() / lands_[where.first].shape.area();
    for (std::size_t i = 0; i < lands_.size(); ++i) {
      guesses_.paint(incoming_.regions[i], covers[i]);
      paint_own_terrain(incoming_.regions[i], *lands_[i].feature);
    }
    const auto unknown =
        std::ranges::count_if(incoming_.regions, [](const Region& each) { return !each.hills || !each.woods; });
    if (unknown > 0)
      notes_.guessed("Hills or woods are not given for " + counted(unknown, "region") +
                     ", and are rolled at the first battle there");
    add_labels(std::move(labels));
  }

  void paint_own_terrain(Region& region, const GeoFeature& feature) {
    if (const Terrain* own = terrain_of(feature, guesses_)) {
      guesses_.paint(region, {{own, 1}});
    } else if (const std::string said = feature.value("terrain"); !said.empty()) {
      notes_.skipped("Terrain that is not known", fmt::format("\"{}\" in {}", said, region.name));
    }
    if (const auto hills = find_word<Hills>(feature.value("hills"))) region.hills = hills;
    if (const auto woods = find_word<Woods>(feature.value("woods"))) region.woods = woods;
    region.ground = find_word<Ground>(feature.value("ground")).value_or(region.ground);
  }

  void add_labels(std::vector<std::pair<double, MapLabel>> by_area) {
    const double breadth = usual_breadth(incoming_.regions);
    std::ranges::stable_sort(by_area, std::greater{}, [](const auto& label) { return label.first; });
    for (const auto& [size, label] : by_area) {
      if (size > breadth * breadth / 4 && count_of(incoming_.labels) < guesses_["most_labels"].whole(0, 1000))
        incoming_.labels.push_back(label);
    }
  }

  void add_water() {
    const Shape frame = Shape::outline(surroundings(incoming_).corners());
    std::vector<Shape> seas;
    for (const Tract& water : waters_) {
      const bool is_sea = is_classed(*water.feature, "sea", guesses_);
      const auto meets = [&](const Tract& land) {
        return land.box.grown(0.2).meets(water.box) && land.shape.distance(water.shape) < 0.2;
      };
      if (!is_sea && std::ranges::none_of(lands_, meets)) {
        notes_.skipped("Lakes that are off the map", water.name.empty() ? water.place : water.name);
        continue;
      }
      for (const Shape& piece : water.shape.within(frame).pieces()) {
        incoming_.seas.push_back({water.name, rounded(piece.all_rings().front())});
        if (is_sea) seas.push_back(piece);
      }
    }
    for (Region& region : incoming_.regions) region.coast = coast_bearing(region, seas);
    if (seas.empty() && is_archipelago()) {
      incoming_.seas.insert(incoming_.seas.begin(), Sea{{}, rounded(surroundings(incoming_).corners())});
      notes_.guessed("The regions are taken for islands, and the sea is drawn round them");
    }
  }

  // Otherwise what lies beyond the regions may well be other countries.
  bool is_archipelago() const {
    const auto bodies = bodies_of_land(count_of(lands_), incoming_.borders);
    const auto areas = mapped(bodies, [&](const std::vector<int>& body) {
      return sum_of(body, [&](int land) { return lands_[land].shape.area(); });
    });
    return std::ranges::max(areas) < 0.75 * sum_of(areas, std::identity{});
  }

  void add_courses() {
    const double tolerance = usual_breadth(incoming_.regions) / 100;
    const Box frame = surroundings(incoming_);
    const auto far_off = std::erase_if(pieces_, [&](const Course& piece) { return !bounds(piece.line).meets(frame); });
    if (far_off > 0) notes_.skipped(counted(static_cast<double>(far_off), "line") + " far from the map");
    incoming_.courses = joined_up(std::move(pieces_), tolerance, notes_);
    const auto known = [&](const Course& river) {
      return with_heights_.contains(river.name) || has_word(river.name, guesses_.classes("outflow"));
    };
    turn_downstream(incoming_, known, tolerance, notes_);
    if (find_by(incoming_.courses, &Course::kind, Kind::river) != nullptr)
      notes_.guessed("A river flows the way that it was drawn, unless its heights or the river that it joins say not");
  }

  std::vector<Realm> realms_by(const std::string& fact) const {
    std::vector<Realm> realms;
    std::map<std::string, std::size_t> known;
    for (int land = 0; land < count_of(lands_); ++land) {
      const std::string name = lands_[land].feature->first_of(guesses_.properties(fact));
      if (name.empty() || folded(name) == "none") continue;
      const auto [entry, fresh] = known.emplace(slug(name), realms.size());
      if (fresh) realms.push_back({name});
      realms[entry->second].regions.push_back(land);
    }
    return realms;
  }

  void choose_sides() {
    incoming_.realms = realms_by("owner");
    if (!incoming_.realms.empty()) return;
    const auto countries = realms_by("country");
    const auto names = mapped(countries, &Realm::name);
    if (countries.size() <= 3) incoming_.name = listed(names);
    if (countries.size() > 1 && count_of(countries) <= guesses_["most_sides"].whole(2, 1000)) {
      incoming_.realms = countries;
      notes_.guessed("Each country is a side, with no armies yet", listed(names));
    } else {
      notes_.guessed(countries.size() > 1
                         ? fmt::format("There are no sides yet, as {} countries are too many", countries.size())
                         : "There are no sides yet, as the regions are not shared among countries or owners");
    }
  }

  std::vector<Layer> layers_;
  const Guesses& guesses_;
  Notes& notes_;
  IncomingMap incoming_;
  std::vector<Tract> lands_;  // in step with the map's regions, once those are made
  std::vector<Tract> terrain_;
  std::vector<Tract> waters_;
  std::vector<Town> towns_;
  std::vector<Course> pieces_;
  std::set<std::string> with_heights_;  // the names of rivers
};

}  // namespace

IncomingMap map_of_layers(std::vector<Layer> layers, const Guesses& guesses, Notes& notes) {
  return LayerImporter(std::move(layers), guesses, notes).read();
}

}  // namespace vedette::importing
