#include "campaign/authoring/theatre/writing_map.hpp"

#include "campaign/authoring/shapes/borders.hpp"
#include "campaign/authoring/theatre/landmarks.hpp"

namespace vedette {
namespace {

class MapWriter {
 public:
  explicit MapWriter(const World& world) : world_(world), map_(*world.map), survey_(map_.survey()) {}

  void write(Entry& theatre) const {
    if (const auto& projection = survey_.projection) {
      theatre.yaml("origin", fmt::format("[{}, {}]", projection->origin.x, projection->origin.y));
    } else {
      theatre.text("coordinates", "km");
    }
    theatre.text("glory_region", word(usual_column_)).lines("regions", mapped(survey_.regions, [&](const Region& each) {
                                                              return region(each);
                                                            }));
    for (const bool by_sea : {false, true}) {
      const auto borders = filtered(survey_.borders, [&](const Border& each) { return each.sea_lane == by_sea; });
      theatre.lines(by_sea ? "sea_lanes" : "borders",
                    mapped(borders, [&](const Border& each) { return border(each); }));
      // With no list at all, they would be worked out from the shapes.
      if (borders.empty() && !by_sea) theatre.yaml("borders", "[]");
    }
    for (const Kind kind : {Kind::river, Kind::road, Kind::railroad}) {
      const auto routes = filtered(survey_.routes, [&](const Route& each) { return each.kind == kind; });
      theatre.lines((word(kind) + "s").c_str(), mapped(routes, [&](const Route& each) { return route(each); }));
    }
    theatre.lines("telegraphs", mapped(filtered(survey_.borders, std::mem_fn(&Border::telegraph)),
                                       [](const Border& each) { return yaml_ids(std::array{each.a, each.b}); }));
    theatre.lines("seas", mapped(survey_.seas, [&](const Sea& sea) {
                    return Entry().text("name", sea.name).yaml("shore", run_of(sea.shape)).on_one_line();
                  }));
    theatre.lines("labels", mapped(survey_.labels, [&](const MapLabel& label) {
                    return Entry()
                        .text("text", label.text)
                        .yaml("at", pair_of(label.at))
                        .value("angle", static_cast<int>(std::lround(label.angle)))
                        .on_one_line();
                  }));
    if (const auto& scan = survey_.scan) {
      theatre.yaml("scan", Entry()
                               .yaml("corners", yaml_list({pair_of(scan->ground.low), pair_of(scan->ground.high)}))
                               .value("in_play", scan->in_play, true)
                               .yaml("image", to_base64(*scan->image))
                               .on_one_line());
    }
  }

 private:
  // Five decimals of a degree are about a metre, and the map is kept to ten.
  std::string numbers_of(Point at, const char* gap) const {
    if (!survey_.projection) return fmt::format("{}{}{}", at.x, gap, at.y);
    const Point degrees = survey_.projection->to_degrees(at) * 1e5;
    const auto decimals = [](double value) {
      return std::abs(value) < 10 ? fmt::format("{:.5f}", value / 1e5) : fmt::to_string(std::round(value) / 1e5);
    };
    return decimals(degrees.x) + gap + decimals(degrees.y);
  }

  std::string pair_of(Point at) const { return "[" + numbers_of(at, ", ") + "]"; }
  std::string run_of(const Points& points) const {
    return joined(mapped(points, [&](Point at) { return numbers_of(at, " "); }), " ");
  }

  std::string coast_of(const Region& region) const {
    if (!region.coast) return survey_.seas.empty() ? "" : "false";
    return bearing_text(*region.coast);
  }

  std::string region(const Region& region) const {
    const RegionState& state = world_.state_of(region.id);
    const std::string owner = state.owner ? state.owner.text : "none";
    return Entry()
        .text("id", region.id.text)
        .text("name", region.name)
        .yaml("at", pair_of(region.at))
        .value("hills", region.hills || !state.rolled ? region.hills : state.rolled->hills)
        .value("woods", region.woods || !state.rolled ? region.woods : state.rolled->woods)
        .value("ground", region.ground)
        .value("mountains", region.mountains)
        .value("glory_region", region.glory_region, usual_column_)
        .text("landscape", region.landscape)
        .text("home", region.home.text)
        .text("owner", state.owner == region.home ? "" : owner)
        .value("stability", state.stability, world_.campaign_rules().starting_stability)
        .text("city", region.city)
        .value("fort", region.fort)
        .value("provisions", region.provisions / 7)
        .value("port", region.port)
        .value("depot", region.depot)
        .yaml("coast", coast_of(region))
        .yaml("landmarks", region.landmarks.empty() ? "" : yaml_list(mapped(region.landmarks, landmark_text)))
        .yaml("rings", yaml_list(mapped(region.shape, [&](const Points& ring) { return run_of(ring); })))
        .on_one_line();
  }

  std::string border(const Border& border) const {
    std::string ends = yaml_ids(std::array{border.a, border.b});
    const double usual = usual_length(map_.survey(), map_.region(border.a), map_.region(border.b));
    if (border ==
        Border{
            .a = border.a, .b = border.b, .length = usual, .sea_lane = border.sea_lane, .telegraph = border.telegraph})
      return ends;
    return Entry()
        .yaml("between", ends)
        .value("length", border.length, usual)
        .text("river", border.river)
        .value("crossing", border.crossing, border.river.empty() ? Crossing::none : Crossing::ford)
        .value("closed", border.closed)
        .on_one_line();
  }

  std::string route(const Route& route) const {
    const Points usual = mapped(route.through, [&](const RegionId& id) { return map_.region(id).at; });
    return Entry()
        .text("name", route.name)
        .yaml("through", yaml_ids(route.through))
        .value("table_width", route.table_width)
        .yaml("course", route.course == usual ? "" : run_of(route.course))
        .on_one_line();
  }

  GloryRegion commonest_column() const {
    std::map<GloryRegion, int> regions;
    for (const Region& each : survey_.regions) ++regions[each.glory_region];
    return std::ranges::max_element(regions, {}, [](const auto& column) { return column.second; })->first;
  }

  const World& world_;
  const Map& map_;
  const Survey& survey_;
  GloryRegion usual_column_ = commonest_column();
};

}  // namespace

void write_geography(const World& world, Entry& theatre) { MapWriter(world).write(theatre); }

}  // namespace vedette
