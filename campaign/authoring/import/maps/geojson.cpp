#include "campaign/authoring/import/maps/geojson.hpp"

#include <unordered_map>

#include "base/lists.hpp"
#include "base/text/names.hpp"
#include "campaign/authoring/import/files/json_file.hpp"
#include "campaign/model/rings.hpp"

namespace vedette::importing {
namespace {

const std::vector<std::string>& geometry_types() {
  static const std::vector<std::string> types{"Point",   "MultiPoint",   "LineString",        "MultiLineString",
                                              "Polygon", "MultiPolygon", "GeometryCollection"};
  return types;
}

class GeometryReader {
 public:
  GeometryReader(const Layer& layer, GeoFeature& feature, LineLimits& line_limits)
      : layer_(layer), feature_(feature), line_limits_(line_limits) {}

  void read(const JsonValue& geometry) {
    if (geometry.is_null()) return;
    const std::string type = text_in(member(geometry, "type"));
    if (!has(geometry_types(), type)) fail("its geometry is of no known type" + suggestion(type, geometry_types()));
    if (type == "GeometryCollection") {
      for (const JsonValue& part : list(member(geometry, "geometries"))) read(part);
      return;
    }
    const JsonValue& coordinates = member(geometry, "coordinates");
    if (!type.starts_with("Multi")) {
      read_part(type, coordinates);
      return;
    }
    for (const JsonValue& part : list(coordinates)) read_part(type.substr(5), part);
  }

 private:
  [[noreturn]] void fail(const std::string& fault) const { refuse("{}: {}", layer_.place_of(feature_), fault); }

  static std::string excerpt(const JsonValue& value) {
    constexpr std::size_t longest = 40;
    const std::string text = value.dump(-1, ' ', true);
    return text.size() > longest ? text.substr(0, longest) + "..." : text;
  }

  const JsonValue::array_t& list(const JsonValue& value) const {
    if (!value.is_array() && !value.is_null()) fail("expected a list in its geometry, found " + excerpt(value));
    return items_in(value);
  }

  Point position(const JsonValue& value) const {
    // Twice round the earth, in metres.
    constexpr double farthest = 1e8;
    const auto& numbers = items_in(value);
    const auto x = numbers.size() < 2 ? std::nullopt : number_in(numbers[0]);
    const auto y = numbers.size() < 2 ? std::nullopt : number_in(numbers[1]);
    if (!x || !y) fail("expected a position of two numbers, found " + excerpt(value));
    if (std::abs(*x) > farthest || std::abs(*y) > farthest) fail(excerpt(value) + " is too far out to be on any map");
    return {*x, *y};
  }

  Points positions(const JsonValue& value) const {
    line_limits_.add_line(list(value).size(), layer_.file);
    return without_repeated_points(mapped(list(value), [&](const JsonValue& each) { return position(each); }));
  }

  static bool is_blank(const JsonValue& value) {
    return value.is_null() || (value.is_array() && std::ranges::all_of(items_in(value), is_blank));
  }

  void read_part(const std::string& type, const JsonValue& coordinates) {
    if (is_blank(coordinates)) return;
    if (type == "Point") {
      line_limits_.add_line(1, layer_.file);
      feature_.points.push_back(position(coordinates));
    }
    if (type == "LineString") read_line(coordinates);
    if (type != "Polygon") return;
    auto& rings = feature_.polygons.emplace_back();
    for (const JsonValue& each : list(coordinates)) {
      Points ring = positions(each);
      if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
      if (!ring.empty()) rings.push_back(std::move(ring));
    }
    line_limits_.add_crossings(rings, layer_.file);
  }

  void read_line(const JsonValue& coordinates) {
    Points line = positions(coordinates);
    if (line.size() < 2) return;
    const auto height = [](const JsonValue& at) { return at.size() > 2 ? number_in(at[2]) : std::nullopt; };
    const auto first = height(coordinates.front());
    const auto last = height(coordinates.back());
    if (first && last && first != last) {
      feature_.has_heights = true;
      if (first < last) std::ranges::reverse(line);
    }
    feature_.lines.push_back(std::move(line));
  }

  const Layer& layer_;
  GeoFeature& feature_;
  LineLimits& line_limits_;
};

}  // namespace

std::string GeoFeature::first_of(const std::vector<std::string>& keys) const {
  for (const std::string& wanted : keys) {
    for (const auto& [key, text] : properties) {
      if (key == wanted) return text;
    }
  }
  return {};
}

std::string Layer::place_of(const GeoFeature& feature) const {
  const std::string own = feature.value("name");
  return fmt::format("{} feature {}{}", file, feature.number, own.empty() ? "" : " (" + own + ")");
}

bool is_geojson(const JsonValue& document) {
  const std::string type = text_in(member(document, "type"));
  return type == "FeatureCollection" || type == "Feature" || has(geometry_types(), type);
}

Layer read_geojson(const JsonValue& document, const std::string& file, LineLimits& line_limits, Notes& notes) {
  Layer layer{file, text_in(member(document, "name")),
              text_in(member(member(member(document, "crs"), "properties"), "name"))};
  std::unordered_map<std::string, std::string> folded_keys;
  int number = 0;
  const auto read_feature = [&](const JsonValue& entry) {
    GeoFeature feature{++number};
    if (!entry.is_object() && !entry.is_null()) refuse("{}: this is not a feature", layer.place_of(feature));
    if (const JsonValue& properties = member(entry, "properties"); properties.is_object()) {
      for (const auto& [key, value] : properties.get_ref<const JsonValue::object_t&>()) {
        std::string& folded_key = folded_keys[key];
        if (folded_key.empty()) folded_key = folded(key);
        if (std::string text = text_in(value); !text.empty())
          feature.properties.emplace_back(folded_key, std::move(text));
      }
    }
    if (std::string id = text_in(member(entry, "id")); !id.empty())
      feature.properties.emplace_back("feature id", std::move(id));
    const bool is_bare = has(geometry_types(), text_in(member(entry, "type")));
    GeometryReader(layer, feature, line_limits).read(is_bare ? entry : member(entry, "geometry"));
    if (feature.polygons.empty() && feature.lines.empty() && feature.points.empty()) {
      notes.skipped("Features with no geometry", layer.place_of(feature));
    } else {
      layer.features.push_back(std::move(feature));
    }
  };
  if (text_in(member(document, "type")) != "FeatureCollection") {
    read_feature(document);
    return layer;
  }
  if (!member(document, "features").is_array()) refuse("{} has no list of \"features\"", file);
  std::ranges::for_each(items_in(member(document, "features")), read_feature);
  return layer;
}

}  // namespace vedette::importing
