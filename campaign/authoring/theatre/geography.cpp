#include "campaign/authoring/theatre/geography.hpp"

#include "base/geometry/lines.hpp"
#include "base/pictures/image.hpp"
#include "base/text/decode.hpp"
#include "base/text/yaml_scalars.hpp"
#include "campaign/authoring/shapes/shaping.hpp"
#include "campaign/authoring/theatre/landmarks.hpp"
#include "campaign/authoring/theatre/line_limits.hpp"
#include "campaign/authoring/theatre/point_reader.hpp"

namespace vedette {
namespace {

// `growth` is how many points each may become, when it is smoothed or roughened.
void measure_line(LineLimits& line_limits, const Yaml* line, std::size_t growth = 1) {
  if (line == nullptr) return;
  const auto points =
      line->is_list() ? std::ssize(line->items()) : (std::ranges::count(line->long_text(), ' ') + 1) / 2;
  line_limits.add_line(static_cast<std::size_t>(points) * growth, *line);
}

// Before any line is read.
LineLimits measured(const Yaml& theatre) {
  LineLimits line_limits;
  measure_line(line_limits, theatre.find("outline"), 4);
  for (const Yaml& region : theatre["regions"].items()) {
    if (!region.is_map()) continue;
    measure_line(line_limits, region.find("shape"));
    for (const Yaml& ring : region.items_of("rings")) measure_line(line_limits, &ring);
  }
  for (const Yaml& sea : theatre.items_of("seas")) {
    measure_line(line_limits, sea.find("shore"));
    measure_line(line_limits, sea.find("shape"), 64);
  }
  for (const char* key : {"rivers", "roads", "railroads"}) {
    for (const Yaml& route : theatre.items_of(key)) {
      measure_line(line_limits, route.find("course") != nullptr ? route.find("course") : route.find("through"));
    }
  }
  return line_limits;
}

class MapReader {
 public:
  MapReader(const Yaml& theatre, const Directory& sides, Directory& names, World& world)
      : theatre_(theatre),
        sides_(sides),
        names_(names),
        rules_(world.campaign_rules()),
        world_(world),
        line_limits_(measured(theatre)),
        reader_(theatre) {}

  void read() {
    survey_.projection = reader_.projection();
    read_regions();
    read_seas_and_labels();
    if (const Yaml* scan = theatre_.find("scan")) read_scan(*scan);
    for (const Yaml& entry : theatre_.items_of("borders")) read_border(entry);
    RegionPairs touching;
    for (const auto& [pair, border] : borders_) touching.insert(pair);
    if (has(placed_, false)) arrange_regions(survey_.regions, placed_, touching);
    require_distinct_places();
    const Yaml* outline = theatre_.find("outline");
    const auto has_no_shape = [](const Region& region) { return region.shape.empty(); };
    if (!lists_borders() || std::ranges::any_of(survey_.regions, has_no_shape))
      touching = shape_regions(survey_.regions, outline != nullptr ? read_outline(*outline) : Points{}, survey_.seas);
    if (!lists_borders()) {
      for (const auto& [a, b] : touching) border(a, b);
    }
    for (const auto& [key, kind] :
         {std::pair{"rivers", Kind::river}, {"roads", Kind::road}, {"railroads", Kind::railroad}}) {
      for (const Yaml& entry : theatre_.items_of(key)) read_route(entry, kind);
    }
    for (const Yaml& entry : theatre_.items_of("special_borders")) read_border(entry);
    for (const Yaml& entry : theatre_.items_of("sea_lanes")) read_sea_lane(entry);
    for (const Yaml& entry : theatre_.items_of("telegraphs")) read_telegraph(entry);
    for (int i = 0; i < count_of(entries_); ++i) finish_region(i);
    for (auto& [pair, each] : borders_) {
      if (each.length == 0)
        each.length = usual_length(survey_, survey_.regions[pair.first], survey_.regions[pair.second]);
      survey_.borders.push_back(each);
    }
    world_.map = std::make_shared<const Map>(std::move(survey_));
    world_.regions = std::move(states_);
  }

 private:
  bool lists_borders() const { return theatre_.find("borders") != nullptr; }

  Points read_outline(const Yaml& list) {
    Points points = reader_.points(list, 3);
    line_limits_.add_crossings({points}, list);
    return points;
  }

  void read_scan(const Yaml& entry) {
    entry.allow_only({"corners", "image", "in_play"});
    measure_line(line_limits_, &entry["corners"]);
    const Box ground = bounds(reader_.points(entry["corners"], 2));
    if (ground.width() <= 0 || ground.height() <= 0) entry["corners"].fail("expected two opposite corners");
    auto image = std::make_shared<const std::string>(from_base64(entry["image"].long_text()));
    try {
      const Image readable(*image, "this");
    } catch (const Refusal& refusal) {
      entry["image"].fail("{}", refusal.what());
    }
    survey_.scan = {std::move(image), ground, entry.flag_or("in_play", true)};
  }

  void read_regions() {
    struct Listed {
      Named named;
      const Yaml* entry;
    };
    auto list =
        mapped(theatre_["regions"].items(), [&](const Yaml& entry) { return Listed{names_.enter(entry), &entry}; });
    if (list.empty()) theatre_["regions"].fail("a theatre needs at least one region");
    std::ranges::sort(list, {}, [](const Listed& each) -> const std::string& { return each.named.id; });
    for (const auto& [named, entry] : list) {
      index_[named.id] = count_of(entries_);
      entries_.push_back(entry);
      survey_.regions.push_back({.id = {named.id}, .name = named.name, .glory_region = GloryRegion::i});
      read_climate(theatre_, survey_.regions.back());
      states_.push_back({.stability = rules_.starting_stability});
      if (entry->is_map()) read_region(*entry, survey_.regions.back(), states_.back());
      placed_.push_back(entry->is_map() && (entry->find("at") != nullptr || !survey_.regions.back().shape.empty()));
    }
  }

  void read_place(const Yaml& entry, Region& region) {
    const Yaml* at = entry.find("at");
    const Yaml* shape = entry.find("shape");
    region.shape = mapped(entry.items_of("rings"), [&](const Yaml& ring) { return reader_.ring(ring); });
    line_limits_.add_crossings(region.shape, entry);
    if (shape != nullptr && !region.shape.empty()) shape->fail("give a shape or rings, not both");
    if (shape != nullptr || (at == nullptr && !region.shape.empty())) {
      const Shape whole = Shape::rings(shape != nullptr ? std::vector<Points>{read_outline(*shape)} : region.shape);
      if (whole.empty()) entry[shape != nullptr ? "shape" : "rings"].fail("this shape has no area");
      if (shape != nullptr) region.shape = mapped(whole.all_rings(), rounded);
      region.at = middle_of(whole);
    }
    if (at != nullptr) region.at = reader_.point(*at);
  }

  // Of the theatre or of one region. A landscape brings its own column of GLORY's tables, unless one has been named.
  void read_climate(const Yaml& entry, Region& region) const {
    if (const Yaml* name = entry.find("landscape")) {
      const Landscape& landscape =
          *name->through([&](const std::string& text) { return &world_.rules->battle.landscapes->named(text); });
      region.landscape = landscape.id;
      if (theatre_.find("glory_region") == nullptr) region.glory_region = landscape.column;
    }
    region.glory_region = entry.maybe<GloryRegion>("glory_region").value_or(region.glory_region);
  }

  void read_region(const Yaml& entry, Region& region, RegionState& state) {
    entry.allow_only({"id",     "name",      "at",           "shape", "rings",      "hills",     "woods",
                      "ground", "mountains", "glory_region", "home",  "owner",      "stability", "city",
                      "fort",   "port",      "coast",        "depot", "provisions", "landscape", "landmarks"});
    read_place(entry, region);
    region.mountains = entry.flag_or("mountains", false);
    region.hills = entry.maybe<Hills>("hills");
    if (region.mountains && !region.hills) region.hills = Hills::high;
    region.woods = entry.maybe<Woods>("woods");
    region.ground = entry.maybe<Ground>("ground").value_or(Ground::firm);
    read_climate(entry, region);
    region.home = {sides_.id_of(entry, "home")};
    region.city = entry.name_or("city");
    if (folded(region.city) == "true" || folded(region.city) == "yes") region.city = region.name;
    if (folded(region.city) == "false" || folded(region.city) == "no") region.city.clear();
    region.fort = entry.flag_or("fort", false);
    region.port = entry.flag_or("port", false);
    region.depot = entry.flag_or("depot", false);
    region.provisions = 7 * entry.whole_or("provisions", 0, 1, 1000);
    if (region.provisions > 0 && !region.fort) entry["provisions"].fail("only a fort has provisions");
    state.owner = entry.find("owner") != nullptr ? SideId{sides_.id_of(entry, "owner")} : region.home;
    state.stability = entry.whole_or("stability", state.stability, 0, most_stability);
  }

  void require_distinct_places() const {
    std::map<std::pair<double, double>, const Region*> taken;
    for (int i = 0; i < count_of(entries_); ++i) {
      const Region& region = survey_.regions[i];
      const auto [other, fresh] = taken.emplace(std::pair(region.at.x, region.at.y), &region);
      if (!fresh && region.shape.empty())
        entries_[i]->fail("{} is at the same place as {}", region.name, other->second->name);
    }
  }

  void read_seas_and_labels() {
    const double finest = typical_spacing(survey_.regions) / 30;
    for (const Yaml& entry : theatre_.items_of("seas")) {
      entry.allow_only({"name", "shape", "shore"});
      Sea& sea = survey_.seas.emplace_back(Sea{entry.name_or("name")});
      if (const Yaml* shore = entry.find("shore")) {
        sea.shape = reader_.ring(*shore);
        line_limits_.add_crossings({sea.shape}, *shore);
      } else {
        sea.shape = roughened(closed(read_outline(entry["shape"])), 0.11, finest);
        sea.shape.pop_back();
      }
      waters_.push_back(Shape::rings({survey_.seas.back().shape}));
    }
    for (const Yaml& entry : theatre_.items_of("labels")) {
      entry.allow_only({"text", "at", "angle"});
      survey_.labels.push_back(
          {entry["text"].name(), reader_.point(entry["at"]), static_cast<double>(entry.whole_or("angle", 0, -90, 90))});
    }
  }

  int region_meant(const Yaml& reference) const { return index_.at(names_.id_of(reference)); }

  Border& border(int a, int b) {
    const auto [low, high] = std::minmax(a, b);
    return borders_.try_emplace({low, high}, Border{survey_.regions[low].id, survey_.regions[high].id}).first->second;
  }

  Border& read_border(const Yaml& entry) {
    if (entry.is_map()) entry.allow_only({"between", "length", "crossing", "river", "closed"});
    const Yaml& pair = entry.is_map() ? entry["between"] : entry;
    if (!pair.is_list() || pair.items().size() != 2) pair.fail("expected two regions, such as [port, vale]");
    const int a = region_meant(pair.items()[0]);
    const int b = region_meant(pair.items()[1]);
    if (a == b) pair.fail("{} cannot border itself", survey_.regions[a].name);
    Border& own = border(a, b);
    if (!entry.is_map()) return own;
    if (const Yaml* length = entry.find("length")) own.length = length->number(0.01, 100'000);
    own.river = entry.name_or("river");
    own.crossing = entry.maybe<Crossing>("crossing").value_or(own.river.empty() ? Crossing::none : Crossing::ford);
    own.closed = entry.flag_or("closed", false);
    return own;
  }

  void read_sea_lane(const Yaml& entry) {
    const std::size_t borders = borders_.size();
    Border& lane = read_border(entry);
    if (borders_.size() == borders)
      entry.fail("these two already have a border, and a sea lane joins ports that have none");
    for (const RegionId& end : {lane.a, lane.b}) {
      const Region& region = survey_.regions[index_.at(end.text)];
      if (!region.port) entry.fail("{} is not a port; give it \"port: true\"", region.name);
    }
    lane.sea_lane = true;
  }

  void read_telegraph(const Yaml& line) {
    const auto through = mapped(line.items(), [&](const Yaml& reference) { return region_meant(reference); });
    if (through.size() < 2) line.fail("a telegraph goes through at least two regions");
    for (std::size_t i = 1; i < through.size(); ++i) {
      const auto found = borders_.find(std::minmax(through[i - 1], through[i]));
      if (found == borders_.end())
        line.fail("the telegraph goes from {} to {}, but they have no border", survey_.regions[through[i - 1]].name,
                  survey_.regions[through[i]].name);
      found->second.telegraph = true;
    }
  }

  void read_route(const Yaml& entry, Kind kind) {
    entry.allow_only({"name", "through", "course", "table_width"});
    Route route{.kind = kind, .name = entry.name_or("name")};
    const auto through =
        mapped(entry["through"].items(), [&](const Yaml& reference) { return region_meant(reference); });
    const Yaml* course = entry.find("course");
    if (through.size() < (course != nullptr ? 1U : 2U))
      entry["through"].fail("a {} goes through at least two regions", word(kind));
    for (std::size_t i = 0; i < through.size(); ++i) {
      const Region& region = survey_.regions[through[i]];
      if (i > 0 && through[i - 1] == through[i]) entry["through"].fail("{} is named twice running", region.name);
      if (i > 0 && lists_borders() && !borders_.contains(std::minmax(through[i - 1], through[i]))) {
        entry["through"].fail("the {} goes from {} to {}, but they have no border", word(kind),
                              survey_.regions[through[i - 1]].name, region.name);
      }
      if (i > 0) border(through[i - 1], through[i]);
      route.through.push_back(region.id);
      route.course.push_back(region.at);
    }
    if (course != nullptr) route.course = reader_.points(*course, 2);
    if (const Yaml* width = entry.find("table_width")) route.table_width = width->number(0.5, 8);
    survey_.routes.push_back(route);
  }

  void finish_region(int index) {
    Region& region = survey_.regions[index];
    const Yaml& entry = *entries_[index];
    if (region.shape.empty())
      entry.fail("{} has no land: it lies in a sea, outside the outline, or under another region's shape", region.name);
    if (entry.is_map() && entry.find("landmarks") != nullptr)
      read_landmarks(entry, region, world_, has_a_river(survey_, region.id));
    const Yaml* coast = entry.is_map() ? entry.find("coast") : nullptr;
    if (coast != nullptr && (find_word<Compass>(coast->text()) || coast->text().starts_with("bearing "))) {
      region.coast = coast->through(parse_bearing);
      return;
    }
    if (coast != nullptr && !coast->flag()) return;
    region.coast = coast_bearing(region, waters_);
    if (coast != nullptr && !region.coast)
      coast->fail("{} touches no sea, so say where its coast lies, such as \"coast: east\"", region.name);
  }

  const Yaml& theatre_;
  const Directory& sides_;
  Directory& names_;
  const CampaignRules& rules_;
  World& world_;
  LineLimits line_limits_;
  PointReader reader_;
  Survey survey_;
  std::vector<RegionState> states_;
  std::vector<const Yaml*> entries_;  // of each region
  std::vector<bool> placed_;
  std::unordered_map<std::string, int> index_;
  std::map<std::pair<int, int>, Border> borders_;
  std::vector<Shape> waters_;
};

}  // namespace

void read_geography(const Yaml& theatre, const Directory& sides, Directory& regions, World& world) {
  MapReader(theatre, sides, regions, world).read();
}

}  // namespace vedette
