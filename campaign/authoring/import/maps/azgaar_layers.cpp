// The generator's GeoJSON. Its degrees are only its pixels scaled, so they are kept flat.
#include "base/geometry/lines.hpp"
#include "base/text/decode.hpp"
#include "campaign/authoring/import/maps/azgaar.hpp"

namespace vedette::importing {
namespace {

// A height is shown as (h - 18) to some power, in some unit, and the file says neither.
struct HeightScale {
  double unit = 1;
  double power = 2;

  double stored(double shown) const { return 18 + std::pow(std::max(0.0, shown) / unit, 1 / power); }
  bool could_show(double shown) const {
    const double height = std::round(stored(shown));
    return height >= 20 && height <= 100 && std::abs((std::pow(height - 18, power) * unit) - shown) <= 0.51;
  }
};

// Stored heights are whole numbers, so only the right scale accounts for those shown.
std::optional<HeightScale> scale_of(const std::set<double>& shown) {
  HeightScale best;
  const auto fits = [&](HeightScale scale) {
    return std::ranges::count_if(shown, [&](double height) { return scale.could_show(height); });
  };
  auto most = fits(best);
  for (const double unit : {1.0, 3.281, 0.5468}) {
    for (int hundredths = 220; hundredths >= 150; --hundredths) {
      const HeightScale scale{unit, hundredths / 100.0};
      if (fits(scale) <= most) continue;
      best = scale;
      most = fits(scale);
    }
  }
  return most * 10 >= count_of(shown) * 9 ? std::optional(best) : std::nullopt;
}

void restore_heights(AzgaarMap& map, Notes& notes) {
  std::vector<double> shown;
  for (const auto& [id, cell] : map.cells) {
    if (cell.land) shown.push_back(cell.height);
  }
  std::ranges::sort(shown);
  const auto scale = scale_of({shown.begin(), shown.end()});
  if (scale) {
    notes.guessed(fmt::format("Heights are in {}, with an exponent of {}",
                              scale->unit > 1 ? "feet" : (scale->unit < 1 ? "fathoms" : "metres"), scale->power));
  } else {
    notes.guessed("The unit of height cannot be told, so the highest land is taken for mountains");
  }
  for (auto& [id, cell] : map.cells) {
    if (!cell.land) continue;
    const auto lower = static_cast<double>(std::ranges::lower_bound(shown, cell.height) - shown.begin());
    cell.height = scale ? std::round(scale->stored(cell.height)) : 20 + (60 * std::pow(lower / count_of(shown), 2));
  }
}

}  // namespace

void AzgaarMap::add_route(const std::string& group, const std::string& route_name, Points line, Notes& notes) {
  if (group == "searoutes") {
    sea_routes.push_back(std::move(line));
  } else if (group == "trails") {
    notes.skipped("Trails, as only main roads speed a march");
  } else {
    courses.push_back({Kind::road, route_name, std::move(line)});
  }
}

bool is_azgaar_cells(const Layer& layer) {
  return !layer.features.empty() && !layer.features.front().polygons.empty() &&
         std::ranges::all_of(std::array{"height", "biome", "state", "province", "culture"},
                             [&](const char* key) { return !layer.features.front().value(key).empty(); });
}

void read_azgaar_cells(const Layer& layer, AzgaarMap& map, Notes& notes) {
  map.file = layer.file;
  map.km_per_unit = Projection{}.to_km({0, 1}).y;
  for (const GeoFeature& feature : layer.features) {
    const auto whole = [&](const char* key, const std::string& text) {
      const auto number = parse_whole(text);
      if (!number) refuse("{}: expected a whole number for its {}, found \"{}\"", layer.place_of(feature), key, text);
      return *number;
    };
    const auto own = [&](const char* key) { return whole(key, feature.value(key)); };
    if (feature.polygons.empty() || feature.polygons.front().front().size() < 3) {
      notes.skipped("Cells with no area", layer.place_of(feature));
      continue;
    }
    const Points& outline = feature.polygons.front().front();
    const std::string type = feature.value("type");
    const int height = own("height");
    map.cells[feature.value("id").empty() ? feature.number - 1 : own("id")] = {
        .outline = outline,
        .centre = centre_of(outline),
        .neighbours =
            mapped(split(feature.value("neighbors"), " ,"), [&](const auto& id) { return whole("neighbors", id); }),
        .land = type.empty() ? height > 0 : type != "ocean" && type != "lake",
        .ocean = type == "ocean",
        .height = static_cast<double>(height),
        .biome = own("biome"),
        .state = own("state"),
        .province = own("province")};
  }
  restore_heights(map, notes);
}

void read_azgaar_lines(const Layer& layer, AzgaarMap& map, Notes& notes) {
  for (const GeoFeature& feature : layer.features) {
    if (feature.lines.empty()) notes.skipped("Markers, zones and whatever else is not a river or a route", layer.file);
    const std::string group = feature.first_of({"group", "type"});
    const bool is_route =
        !feature.value("group").empty() || group == "roads" || group == "trails" || group == "searoutes";
    for (const Points& line : feature.lines) {
      if (is_route) map.add_route(group, feature.value("name"), line, notes);
      if (!is_route) map.courses.push_back({Kind::river, feature.value("name"), line});
    }
  }
}

}  // namespace vedette::importing
