#include "campaign/authoring/import/maps/layer_sorting.hpp"

#include <set>

#include "base/geometry/lines.hpp"
#include "base/lists.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"

namespace vedette::importing {
namespace {

std::vector<std::string> classes_of(const GeoFeature& feature, const Guesses& guesses) {
  std::vector<std::string> classes;
  for (const std::string& key : guesses.properties("class")) {
    if (const std::string text = feature.value(key); !text.empty()) classes.push_back(folded(text));
  }
  return classes;
}

// A layer's polygons that are not water.
struct LandInLayer {
  std::vector<const Points*> outlines;
  int features = 0;
  int like_terrain = 0;
};

LandInLayer land_in(const Layer& layer, const Guesses& guesses) {
  LandInLayer land;
  for (const GeoFeature& feature : layer.features) {
    if (feature.polygons.empty() || is_water(feature, guesses)) continue;
    for (const auto& polygon : feature.polygons) land.outlines.push_back(&polygon.front());
    ++land.features;
    const bool is_held = !feature.first_of(guesses.properties("owner")).empty() ||
                         !feature.first_of(guesses.properties("country")).empty();
    if (!is_held && (terrain_of(feature, guesses) != nullptr || is_classed(feature, "not_terrain", guesses)))
      ++land.like_terrain;
  }
  return land;
}

bool lies_mostly_over(const LandInLayer& land, const std::vector<const Points*>& others) {
  const auto is_over = [&](const Points* outline) {
    const Point centre = centre_of(*outline);
    return std::ranges::any_of(others, [&](const Points* other) { return encloses(*other, centre); });
  };
  return 2 * std::ranges::count_if(land.outlines, is_over) >= count_of(land.outlines);
}

// Codes, dates and addresses are not names.
bool looks_like_a_name(const std::string& text) {
  const auto digits = std::ranges::count_if(text, [](char letter) { return letter >= '0' && letter <= '9'; });
  return digits * 3 < count_of(text) && text.size() < 100 && !text.starts_with('#') &&
         text.find("://") == std::string::npos && text != "true" && text != "false";
}

}  // namespace

bool is_classed(const GeoFeature& feature, const std::string& sort, const Guesses& guesses) {
  return std::ranges::any_of(classes_of(feature, guesses),
                             [&](const std::string& each) { return has(guesses.classes(sort), each); });
}

bool is_water(const GeoFeature& feature, const Guesses& guesses) {
  return is_classed(feature, "lake", guesses) || is_classed(feature, "sea", guesses);
}

const Terrain* terrain_of(const GeoFeature& feature, const Guesses& guesses) {
  for (const std::string& each : classes_of(feature, guesses)) {
    if (const Terrain* terrain = guesses.terrain(each)) return terrain;
  }
  return nullptr;
}

bool is_flagged(const GeoFeature& feature, const std::string& fact, const Guesses& guesses) {
  const std::string text = folded(feature.first_of(guesses.properties(fact)));
  return !text.empty() && text != "false" && text != "no" && parse_number(text).value_or(1) > 0;
}

bool has_word(const std::string& text, const std::vector<std::string>& words) {
  return std::ranges::any_of(split(slug(text), "-"), [&](const std::string& each) { return has(words, each); });
}

std::optional<Kind> kind_of_line(const GeoFeature& feature, const Layer& layer, const Guesses& guesses) {
  const auto name = split(feature.first_of(guesses.properties("name")), " ");
  const std::string said = joined(classes_of(feature, guesses), " ");
  if (has_word(said + " " + (name.empty() ? "" : name.back()), guesses.classes("not_a_route"))) return std::nullopt;
  if (is_flagged(feature, "railroad", guesses)) return Kind::railroad;
  if (is_flagged(feature, "road", guesses)) return Kind::road;
  // The file's own name is asked only when the feature says nothing.
  for (const std::string& text : {said, layer.name, stem_of(layer.file)}) {
    for (const Kind kind : {Kind::river, Kind::railroad, Kind::road}) {
      if (has_word(text, guesses.classes(word(kind)))) return kind;
    }
  }
  return Kind::river;
}

void find_layers_of_regions(std::vector<Layer>& layers, const Guesses& guesses) {
  const auto lands = mapped(layers, [&](const Layer& layer) { return land_in(layer, guesses); });
  for (std::size_t i = 0; i < layers.size(); ++i) layers[i].of_regions = 2 * lands[i].like_terrain < lands[i].features;
  if (std::ranges::any_of(layers, &Layer::of_regions)) return;
  // Regions may state their own terrain. Then the widest layer is of regions, and so is any that lies beside it.
  auto widest = mapped(lands, [](const LandInLayer& land) { return &land; });
  std::ranges::stable_sort(widest, std::greater{}, [](const LandInLayer* land) {
    return sum_of(land->outlines, [](const Points* outline) { return area(*outline); });
  });
  std::vector<const Points*> taken;
  for (const LandInLayer* land : widest) {
    if (lies_mostly_over(*land, taken)) continue;
    layers[land - lands.data()].of_regions = true;
    taken.insert(taken.end(), land->outlines.begin(), land->outlines.end());
  }
  if (taken.empty()) {
    refuse("there are no regions in {}; rivers, places and lakes need a file of polygons to go with them",
           listed(mapped(layers, &Layer::file), "or"));
  }
}

std::vector<std::string> name_properties(const Layer& layer, const Guesses& guesses, Notes& notes) {
  const std::vector<std::string>& usual = guesses.properties("name");
  std::set<std::string> usual_names;
  std::size_t named = 0;
  for (const GeoFeature& feature : layer.features) {
    const std::string name = feature.first_of(usual);
    if (name.empty()) continue;
    usual_names.insert(name);
    ++named;
  }
  // Provinces that all bear their country's name are better known by something else.
  const bool are_alike = layer.of_regions && named > 1 && (usual_names.size() == 1 || 3 * usual_names.size() <= named);
  const auto is_named_by_its_id = [&](const GeoFeature& each) {
    const std::string id = each.value("feature id");
    return !each.first_of(usual).empty() || id.empty() || looks_like_a_name(id);
  };
  std::vector<std::string> keys = usual;
  if (std::ranges::all_of(layer.features, is_named_by_its_id)) keys.emplace_back("feature id");
  if (named > 0 && !are_alike) return keys;
  std::map<std::string, std::set<std::string>> values;
  for (const GeoFeature& feature : layer.features) {
    for (const auto& [key, text] : feature.properties) {
      if (looks_like_a_name(text) && !has(guesses.properties("class"), key) && !has(guesses.properties("owner"), key))
        values[key].insert(text);
    }
  }
  std::erase_if(values, [&](const auto& each) {
    return 2 * each.second.size() < layer.features.size() || each.second.size() <= usual_names.size();
  });
  if (values.empty()) return usual;
  // Of two that tell the features apart equally well, the longer is the name and the shorter its code.
  const auto best = std::ranges::max_element(values, {}, [](const auto& each) {
    return std::tuple(each.first.find("name") != std::string::npos, each.second.size(),
                      sum_of(each.second, count_of<std::string>));
  });
  notes.guessed(fmt::format("The names in {} are taken from \"{}\"", layer.file, best->first));
  return {best->first};
}

std::string stem_of(const std::string& file) {
  const std::string name = file.substr(file.find_last_of("/\\") + 1);
  return name.substr(0, name.rfind('.'));
}

}  // namespace vedette::importing
