#include "ui/papers/page_map.hpp"

#include <numeric>
#include "base/geometry/lines.hpp"
#include "campaign/authoring/shapes/borders.hpp"
#include "campaign/model/rings.hpp"
#include "ui/draw/map/closed_seams.hpp"
#include "ui/draw/map/map_relief.hpp"
#include "ui/draw/palette.hpp"

namespace vedette {
namespace {

// With no script to thin them out, more names than this would bury the map.
constexpr std::size_t most_places_named = 150;

std::string css_colour(Colour colour) {
  const auto part = [](double share) { return static_cast<int>(std::lround(255 * share)); };
  return fmt::format("#{:02x}{:02x}{:02x}", part(colour.red), part(colour.green), part(colour.blue));
}

// Corners that are closer than `grain` are one.
std::string path_of(const std::vector<Points>& lines, double grain, bool closed) {
  std::string path;
  for (const Points& line : lines) {
    std::optional<Point> last;
    for (const Point& at : line) {
      if (last && distance(*last, at) < grain && &at != &line.back()) continue;
      path += fmt::format("{}{:.{}f} {:.{}f}", last ? ' ' : 'M', at.x, grain < 0.3 ? 2 : 1, -at.y, grain < 0.3 ? 2 : 1);
      last = at;
    }
    if (closed && last) path += 'Z';
  }
  return path;
}

Colour tint_of(const View& view, const Region& region, const RegionState& state) {
  Colour land = region.ground == Ground::desert ? palette::sand
                                                : (region.ground == Ground::swamp ? palette::marsh : palette::paper);
  if (region.woods == Woods::heavy) land = land.towards(palette::leaves, 0.4);
  if (region.hills == Hills::high) land = land.towards(palette::slope, 0.35);
  return state.owner ? land.towards(Colour::of_side(view.side(state.owner)->colour), 0.17) : land;
}

const char* relief_of(const Region& region) {
  for (const auto& [relief, sign] :
       {std::pair{Relief::peak, "peak"}, {Relief::marsh, "marsh"}, {Relief::trees, "trees"}, {Relief::hill, "hill"}}) {
    if (has_relief(region, relief)) return sign;
  }
  return nullptr;
}

Json lines_of(const Map& map, double grain) {
  std::map<std::string, std::vector<Points>> lines;
  for (const Route& route : map.survey().routes) lines[word(route.kind)].push_back(curve_through(route.course, 4));
  std::vector<int> all(map.regions().size());
  std::iota(all.begin(), all.end(), 0);
  lines["closed"] = closed_seams(map, all);
  for (const Border& border : map.survey().borders) {
    if (border.sea_lane || border.telegraph)
      lines[border.sea_lane ? "lane" : "telegraph"].push_back({map.region(border.a).at, map.region(border.b).at});
  }
  return mapped(lines, [&](const auto& each) {
    return Json{{"kind", each.first}, {"path", path_of(each.second, grain, false)}};
  });
}

}  // namespace

Json map_values(const View& view) {
  const Map& map = *view.map;
  const double breadth = usual_breadth(map.regions());
  const double grain = breadth / 60;
  const Box box = map.extent().grown(breadth / 2);
  const auto sign_at = [&](Point at, Json values) {
    values["place"] = fmt::format("translate({:.2f} {:.2f}) scale({:.4f})", at.x, -at.y, breadth / 100);
    return values;
  };
  Json regions = Json::array();
  Json relief = Json::array();
  Json names = Json::array();
  for (std::size_t i = 0; const Region& region : map.regions()) {
    regions.push_back({{"index", i},
                       {"path", path_of(region.shape, grain, true)},
                       {"fill", css_colour(tint_of(view, region, view.regions[i]))}});
    const Point beside = region.at + Point{-breadth / 5, breadth / 5};
    if (const char* sign = relief_of(region); sign != nullptr && rings_enclose(region.shape, beside))
      relief.push_back(sign_at(beside, {{"sign", sign}}));
    if (map.regions().size() <= most_places_named || region.fort || !region.city.empty())
      names.push_back(sign_at(region.at, {{"name", region.name}}));
    ++i;
  }
  Json counters = Json::array();
  std::map<RegionId, int> stacked;
  for (const ArmyView& army : view.armies) {
    const Point at = map.region(army.region).at + Point{0, breadth * (0.2 + (0.24 * stacked[army.region]++))};
    counters.push_back(sign_at(at, {{"colour", view.side(army.side)->colour},
                                    {"figures", fmt::format("{}{}", army.figures(), army.seen ? "?" : "")}}));
  }
  return {{"box", fmt::format("{:.2f} {:.2f} {:.2f} {:.2f}", box.low.x, -box.high.y, box.width(), box.height())},
          {"breadth", json_number(breadth)},
          {"seas", path_of(mapped(map.survey().seas, &Sea::shape), grain, true)},
          {"regions", regions},
          {"relief", relief},
          {"lines", lines_of(map, grain)},
          {"names", names},
          {"counters", counters}};
}

}  // namespace vedette
