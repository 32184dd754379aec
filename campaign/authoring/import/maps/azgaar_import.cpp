// From the generator's cells, states and regiments to regions, sides and armies.
#include "base/geometry/lines.hpp"
#include "base/text/decode.hpp"
#include "base/text/prose.hpp"
#include "campaign/authoring/import/maps/azgaar_provinces.hpp"

#include "campaign/authoring/shapes/seams.hpp"
#include "campaign/model/rings.hpp"

namespace vedette::importing {
namespace {

bool is_colour(const std::string& text) {
  return text.size() == 7 && text.front() == '#' && text.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

// The generator's colours are pale washes, and here they must also do for counters and lettering.
std::string deepened(const std::string& colour) {
  std::array<int, 3> parts{};
  for (std::size_t i = 0; i < parts.size(); ++i) parts.at(i) = std::stoi(colour.substr(1 + (2 * i), 2), nullptr, 16);
  const int grey = std::ranges::min(parts);
  for (int& part : parts) part = static_cast<int>((part - (0.45 * grey)) * 0.95);
  return fmt::format("#{:02x}{:02x}{:02x}", parts[0], parts[1], parts[2]);
}

class AzgaarImporter {
 public:
  AzgaarImporter(AzgaarMap map, const Guesses& guesses, Notes& notes)
      : map_(std::move(map)), guesses_(guesses), hints_(guesses["azgaar"]), notes_(notes) {}

  IncomingMap read() {
    if (std::ranges::all_of(map_.cells, [](const auto& cell) { return cell.second.neighbours.empty(); }))
      find_neighbours(map_);
    groups_ = gather_cells(map_, hints_["regions_without_provinces"].whole(1, 10'000));
    if (groups_.empty()) refuse("{} has no land", map_.file);
    for (int region = 0; region < count_of(groups_); ++region) {
      for (const int id : groups_[region]) region_of_[id] = region;
    }
    incoming_.name = map_.name.empty() ? "Fantasy map" : map_.name;
    set_the_calendar();
    scale_to_km();
    outline_regions();
    settle_burgs();
    for (int region = 0; region < count_of(groups_); ++region) {
      paint(region);
      find_borders_and_coast(region);
    }
    name_regions();
    choose_sides();
    add_routes();
    raise_armies();
    if (map_.fantasy != nullptr) keep_the_lore();
    incoming_.seas.push_back({{}, rounded(surroundings(incoming_).corners())});
    return std::move(incoming_);
  }

 private:
  const AzgaarCell& cell(int id) const { return map_.cells.at(id); }

  int region_of(int cell_id) const {
    const auto found = region_of_.find(cell_id);
    return found == region_of_.end() ? -1 : found->second;
  }

  int commonest(int region, int AzgaarCell::* fact) const {
    std::map<int, int> cells;
    for (const int id : groups_[region]) ++cells[cell(id).*fact];
    return std::ranges::max_element(cells, {}, [](const auto& each) { return each.second; })->first;
  }

  int nearest_land(Point at) const {
    return std::ranges::min_element(region_of_, {},
                                    [&](const auto& each) { return distance(cell(each.first).centre, at); })
        ->first;
  }

  // A date is typed and read with a year of three or four figures, and the campaign needs room to run.
  void set_the_calendar() {
    const Yaml& calendar = hints_["calendar"];
    const bool is_usable = map_.year && *map_.year >= 100 && *map_.year <= 9000;
    const int year = is_usable ? *map_.year : calendar["year"].whole(100, 9000);
    incoming_.start = std::chrono::year(year) / calendar["month"].whole(1, 12) / 1;
    if (!is_usable) {
      notes_.guessed(fmt::format("{}, so the campaign starts on {}",
                                 map_.year ? fmt::format("The map's year, {}, is no year from 100 to 9000", *map_.year)
                                           : "The files give no year from 100 to 9000",
                                 long_date(*incoming_.start)));
    }
  }

  void scale_to_km() {
    const double land = sum_of(region_of_, [&](const auto& each) { return area(cell(each.first).outline); });
    if (land <= 0) refuse("the cells in {} have no area", map_.file);
    const double breadth = std::sqrt(land / count_of(groups_)) * map_.km_per_unit;
    const Yaml& range = hints_["region_breadth"];
    const double wanted = std::min(std::max(breadth, range["least"].number(1, 1000)), range["most"].number(1, 10'000));
    if (wanted != breadth) {
      notes_.guessed(fmt::format("A region would be about {} km across, so the map is scaled to make it {} km",
                                 figure(breadth < 10 ? breadth : std::round(breadth)), wanted));
    }
    const double factor = map_.km_per_unit * wanted / breadth;
    for (auto& [id, each] : map_.cells) {
      each.outline = rounded(scaled(std::move(each.outline), {}, factor));
      each.centre = each.centre * factor;
    }
    for (AzgaarBurg& burg : map_.burgs) burg.town.at = burg.town.at * factor;
    for (Course& course : map_.courses) course.line = scaled(std::move(course.line), {}, factor);
    for (Points& line : map_.sea_routes) line = scaled(std::move(line), {}, factor);
    for (AzgaarRegiment& regiment : map_.regiments) {
      if (regiment.at) regiment.at = *regiment.at * factor;
    }
  }

  void outline_regions() {
    for (const std::vector<int>& group : groups_) {
      const Shape land =
          Shape::all_of(mapped(group, [&](int id) { return Shape::outline(cell(id).outline).repaired(); }));
      if (land.empty()) refuse("{} cell {}: it has no area", map_.file, group.front());
      incoming_.regions.push_back({.shape = mapped(land.all_rings(), rounded), .glory_region = GloryRegion::i});
    }
    // The generator rounds off its cells' corners too.
    redraw_seams(incoming_.regions, [](const Points& seam) { return smoothed_line(seam, 2); });
    for (Region& region : incoming_.regions) region.at = middle_of(Shape::rings(region.shape));
  }

  // The burgs' spreadsheet also gives the names of their provinces and states.
  void settle_burgs() {
    const RegionFinder finder(incoming_.regions);
    const double reach = usual_breadth(incoming_.regions) / 4;
    std::vector<Town> towns;
    for (AzgaarBurg& burg : map_.burgs) {
      burg.town.region = burg.cell >= 0 ? region_of(burg.cell) : finder.nearest(burg.town.at, reach);
      towns.push_back(burg.town);
      if (burg.town.region < 0) continue;
      const int state = commonest(burg.town.region, &AzgaarCell::state);
      if (burg.town.capital) capitals_[state] = burg.town.region;
      if (!burg.state.empty()) map_.states.try_emplace(state, AzgaarState{burg.state});
      if (!burg.province.empty())
        map_.provinces.try_emplace(cell(groups_[burg.town.region].front()).province, burg.province);
    }
    settle_towns(incoming_, towns, notes_, Forts::of_the_chief_place);
  }

  const Yaml* usual_biome(int biome) const {
    const auto& biomes = hints_["biomes"].items();
    return biome >= 0 && biome < count_of(biomes) ? &biomes[biome] : nullptr;
  }

  const Terrain* terrain_of_biome(int biome) {
    if (const Yaml* usual = usual_biome(biome)) return guesses_.terrain((*usual)["terrain"].text());
    const std::string name = map_.biomes.contains(biome) ? map_.biomes.at(biome) : fmt::format("number {}", biome);
    for (const std::string& each : split(name, " ")) {
      if (const Terrain* terrain = guesses_.terrain(each)) return terrain;
    }
    if (unknown_biomes_.insert(biome).second) notes_.guessed("Biomes of the map's own are taken for open ground", name);
    return nullptr;
  }

  void paint(int index) {
    const Yaml& heights = hints_["heights"];
    const std::array steps{std::pair{heights["mountains"].number(0, 100), guesses_.terrain("mountains")},
                           std::pair{heights["high"].number(0, 100), guesses_.terrain("highlands")},
                           std::pair{heights["low"].number(0, 100), guesses_.terrain("hills")}};
    const double land = sum_of(groups_[index], [&](int id) { return area(cell(id).outline); });
    Cover cover;
    for (const int id : groups_[index]) {
      const double share = area(cell(id).outline) / land;
      if (const Terrain* terrain = terrain_of_biome(cell(id).biome)) cover[terrain] += share;
      const auto* const step =
          std::ranges::find_if(steps, [&](const auto& each) { return cell(id).height >= each.first; });
      if (step != steps.end() && step->second != nullptr) cover[step->second] += share;
    }
    Region& region = incoming_.regions[index];
    region.hills = Hills::flat;
    region.woods = Woods::open;
    guesses_.paint(region, cover);
  }

  void find_borders_and_coast(int index) {
    Region& region = incoming_.regions[index];
    const int main_road = hints_["main_road"].whole(1, 1000);
    std::optional<Point> seaward;
    for (const int id : groups_[index]) {
      for (const int next : cell(id).neighbours) {
        if (!map_.cells.contains(next)) continue;
        if (cell(next).ocean) seaward = seaward.value_or(Point{}) + unit(cell(next).centre - cell(id).centre);
        const int other = region_of(next);
        if (other < 0 || other == index) continue;
        incoming_.borders.insert(std::minmax(index, other));
        if (std::min(cell(id).road, cell(next).road) >= main_road)
          road_crossings_.emplace(std::minmax(index, other), between(cell(id).centre, cell(next).centre));
      }
    }
    if (seaward) region.coast = std::round(bearing_of(*seaward));
  }

  // The Northern Taiga; or the Great Taiga, if that is taken.
  std::string name_of_country(int index, const Box& extent, const std::map<std::string, int>& taken) const {
    constexpr std::array quarters{"Northern", "Eastern", "Southern", "Western"};
    const Point from_centre = incoming_.regions[index].at - extent.centre();
    const Point share{from_centre.x / extent.width(), from_centre.y / extent.height()};
    const Yaml* biome = usual_biome(commonest(index, &AzgaarCell::biome));
    const std::string country = biome != nullptr ? (*biome)["country"].text() : "Wilds";
    std::string by_place = fmt::format(
        "{} {}", length(share) < 0.15 ? "Middle" : quarters.at(std::lround(bearing_of(share) / 90) % 4), country);
    if (!taken.contains(by_place)) return by_place;
    for (const std::string& base : {country, by_place}) {
      for (const Yaml& epithet : hints_["epithets"].items()) {
        if (std::string name = epithet.text() + " " + base; !taken.contains(name)) return name;
      }
    }
    return by_place;
  }

  void name_regions() {
    const Box extent = RegionFinder(incoming_.regions).extent();
    std::map<std::string, int> uses;
    for (int index = 0; index < count_of(groups_); ++index) {
      Region& region = incoming_.regions[index];
      const int province = cell(groups_[index].front()).province;
      if (province > 0) region.name = map_.provinces[province];
      if (!region.name.empty()) continue;
      region.name = region.city.empty() ? name_of_country(index, extent, uses) : region.city;
      if (const int use = ++uses[region.name]; use > 1) region.name += fmt::format(" {}", use);
      notes_.guessed(province > 0 ? "Names for provinces that the files do not name (the provinces CSV would)"
                                  : "Regions made of land that is in no province",
                     region.name);
    }
  }

  void choose_sides() {
    std::map<int, std::vector<int>> regions_of_state;
    for (int region = 0; region < count_of(groups_); ++region)
      regions_of_state[commonest(region, &AzgaarCell::state)].push_back(region);
    regions_of_state.erase(0);
    for (const auto& [id, regions] : regions_of_state) {
      AzgaarState& state = map_.states[id];
      if (state.name.empty()) {
        state.name = fmt::format("State {}", id);
        notes_.guessed("Names for states that the files do not name (the states CSV would)", state.name);
      }
      realm_of_[id] = count_of(incoming_.realms);
      capitals_.try_emplace(id, regions.front());
      const std::string colour = folded(state.colour);
      incoming_.realms.push_back({state.name, is_colour(colour) ? deepened(colour) : "", regions, capitals_.at(id)});
    }
    if (incoming_.realms.size() > 1 && map_.fantasy == nullptr)
      notes_.guessed("Each state is a side, and all are hostile to each other");
  }

  void keep_the_lore() {
    incoming_.fantasy = map_.fantasy;
    incoming_.has_a_name = !map_.name.empty();
    incoming_.era = map_.era;
    bool has_wars = false;
    for (const auto& [state, realm] : realm_of_) {
      for (const auto& [other, tie] : map_.states.at(state).ties) {
        if (realm_of_.contains(other)) incoming_.realms[realm].ties[realm_of_.at(other)] = tie;
        has_wars = has_wars || (realm_of_.contains(other) && tie == Relation::war);
      }
    }
    for (const AzgaarMarker& marker : map_.markers) {
      const auto takes_it = [&](const Yaml& kind) {
        return has(mapped(kind.items_of("markers"), &Yaml::text), marker.type);
      };
      if (region_of(marker.cell) >= 0 && std::ranges::any_of((*map_.fantasy)["sites"].items(), takes_it)) {
        incoming_.markers.push_back({marker.name, marker.type, region_of(marker.cell)});
      } else {
        notes_.skipped("Markers that are at sea, or have nothing in them for a hero",
                       marker.name.empty() ? marker.type : marker.name);
      }
    }
    if (!has_wars)
      notes_.guessed(
          "The files give no wars, so each great realm starts at war with a neighbour, and at peace with the rest");
    notes_.guessed(
        "Each force is an army of elements under a named general, and the realms have heroes, magicians and "
        "objectives");
  }

  void add_routes() {
    incoming_.courses = std::move(map_.courses);
    std::ranges::stable_sort(incoming_.courses, std::greater{},
                             [](const Course& each) { return line_length(each.line); });
    if (!road_crossings_.empty()) notes_.guessed("The file has no routes, so roads are drawn where its cells have one");
    for (const auto& [ends, crossing] : road_crossings_) {
      const Points line = rounded({incoming_.regions[ends.first].at, crossing, incoming_.regions[ends.second].at});
      incoming_.roads.push_back({ends.first, ends.second, without_repeated_points(line)});
    }
    for (const Points& line : map_.sea_routes) {
      const int from = region_of(nearest_land(line.front()));
      const int to = region_of(nearest_land(line.back()));
      if (incoming_.regions[from].port && incoming_.regions[to].port) incoming_.sea_lanes.insert(std::minmax(from, to));
    }
  }

  const Yaml& kind_of_unit(const std::string& name) const {
    const Yaml* kind = hints_["units"].find(name);
    return kind != nullptr ? *kind : hints_["units"]["infantry"];
  }

  double men_in(const std::pair<std::string, double>& unit) const {
    const auto is_it = [&](const Yaml& ship) { return folded(ship.text()) == folded(unit.first); };
    if (std::ranges::any_of(hints_["ships"].items(), is_it)) return 0;
    return std::clamp(unit.second, 0.0, 1e9) * kind_of_unit(unit.first)["men"].number(0, 1e6);
  }

  int cell_of(const AzgaarRegiment& regiment) const {
    const bool is_in_its_own =
        regiment.at && region_of(regiment.cell) >= 0 && encloses(cell(regiment.cell).outline, *regiment.at);
    return regiment.at && !is_in_its_own ? nearest_land(*regiment.at) : regiment.cell;
  }

  // The spreadsheet gives only its state's name, which two may share.
  // `called_so` are the states that have the name which it gives.
  int state_of(const AzgaarRegiment& regiment, const std::vector<int>& called_so) {
    if (regiment.state_id != 0 || called_so.empty()) return regiment.state_id;
    if (called_so.size() == 1) return called_so.front();
    notes_.guessed(
        "Regiments of a state whose name another has too go to the one that they stand in, or else the first",
        regiment.name);
    const int host = regiment.at ? cell(nearest_land(*regiment.at)).state : 0;
    return has(called_so, host) ? host : called_so.front();
  }

  void raise_armies() {
    if (map_.regiments.empty()) map_.regiments = map_.totals;
    const auto men = [&](const AzgaarRegiment& regiment) {
      return regiment.naval ? 0 : sum_of(regiment.units, [&](const auto& unit) { return men_in(unit); });
    };
    double largest = 1;
    for (const AzgaarRegiment& regiment : map_.regiments) largest = std::max(largest, men(regiment));
    const double men_to_a_figure = std::ceil(largest / hints_["largest_army"].whole(10, 10'000));
    std::map<std::string, std::vector<int>> states_called;
    for (const auto& [id, state] : map_.states) states_called[folded(state.name)].push_back(id);
    for (const AzgaarRegiment& regiment : map_.regiments) {
      const int state = state_of(regiment, states_called[folded(regiment.state)]);
      if (men(regiment) == 0) {
        notes_.skipped("Fleets, and forces with no men", fmt::format("{} ({})", regiment.name, regiment.state));
      } else if (!realm_of_.contains(state)) {
        notes_.skipped("Forces of a state that has no land, or is not named in the files", regiment.name);
      } else {
        const int region = region_of(cell_of(regiment));
        incoming_.armies.push_back(
            {army_of(regiment, men_to_a_figure), realm_of_.at(state), region >= 0 ? region : capitals_.at(state)});
        if (region < 0) notes_.guessed("Armies whose place is not given start at their capitals");
      }
    }
    if (!incoming_.armies.empty() && map_.fantasy == nullptr)
      notes_.guessed("One figure stands for " + counted(men_to_a_figure, "man", "men") +
                     ", so that each army fits a table");
  }

  Army army_of(const AzgaarRegiment& regiment, double men_to_a_figure) const {
    Army army{.name = regiment.name.empty() ? "Army of " + regiment.state : regiment.name};
    for (const auto& body : regiment.units) {
      if (men_in(body) == 0) continue;
      const Yaml& kind = kind_of_unit(body.first);
      Unit& unit = army.units.emplace_back();
      unit.name = body.first.empty() ? "Troops" : titled(folded(body.first));
      unit.type = kind["type"].as<UnitType>();
      unit.points = kind["points"].number(0.01, 1000);
      unit.figures = std::max(1, static_cast<int>(std::lround(men_in(body) / men_to_a_figure)));
    }
    return army;
  }

  AzgaarMap map_;
  const Guesses& guesses_;
  const Yaml& hints_;  // the `azgaar` of data/imports.yaml
  Notes& notes_;
  IncomingMap incoming_;
  std::vector<std::vector<int>> groups_;  // the cells of each region
  std::map<int, int> region_of_;          // each land cell
  std::map<int, int> realm_of_;           // each state
  std::map<int, int> capitals_;           // the region of each state's
  std::map<std::pair<int, int>, Point> road_crossings_;
  std::set<int> unknown_biomes_;
};

}  // namespace

IncomingMap map_of_azgaar(AzgaarMap map, const Guesses& guesses, Notes& notes) {
  return AzgaarImporter(std::move(map), guesses, notes).read();
}

}  // namespace vedette::importing
