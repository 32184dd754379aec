#include "saves/map_rows.hpp"

#include "saves/documents.hpp"

namespace vedette {
namespace {

constexpr const char* region_columns =
    "name, x, y, hills, woods, ground, mountains, glory_region, home, city, fort, port, coast, depot, provisions";

void read_regions(Database& database, Survey& survey) {
  database.each(fmt::format("SELECT id, {} FROM regions ORDER BY id", region_columns), [&](Row& row) {
    Region& region = survey.regions.emplace_back();
    row.into(region.id, region.name, region.at.x, region.at.y, region.hills, region.woods, region.ground,
             region.mountains, region.glory_region, region.home, region.city, region.fort, region.port, region.coast,
             region.depot, region.provisions);
  });
  auto region = survey.regions.begin();
  database.each("SELECT region, points FROM region_shapes ORDER BY region, ring", [&](Row& row) {
    region = std::ranges::find(region, survey.regions.end(), row.next<RegionId>(), &Region::id);
    if (region == survey.regions.end()) refuse("a shape belongs to no region");
    region->shape.push_back(row.next<Points>());
  });
  for (const Region& each : survey.regions) {
    if (each.shape.empty() || each.shape.front().size() < 3) refuse("{} has no shape", each.name);
  }
}

void read_routes(Database& database, const std::string& stem, Survey& survey) {
  database.each(fmt::format("SELECT id, kind, name, course, table_width FROM {}s ORDER BY id", stem), [&](Row& row) {
    Route& route = survey.routes.emplace_back();
    const int id = row.next<int>();
    row.into(route.kind, route.name, route.course, route.table_width);
    if (route.course.size() < 2) refuse("{} {} has no course", stem, id);
    database.each(
        fmt::format("SELECT region FROM {}_regions WHERE route = ? ORDER BY position", stem),
        [&](Row& stop) { route.through.push_back(stop.next<RegionId>()); }, id);
  });
}

// Both lists are in order of `key`. Calls `write` with each that is new or changed, and what it was.
template <class Item, class Key, class Drop, class Write>
void write_differences(const std::vector<Item>& before, const std::vector<Item>& after, const Key& key,
                       const Drop& drop, const Write& write) {
  auto old = before.begin();
  for (const Item& item : after) {
    for (; old != before.end() && key(*old) < key(item); ++old) drop(*old);
    const Item* was = old != before.end() && key(*old) == key(item) ? &*old++ : nullptr;
    if (was == nullptr || *was != item) write(item, was);
  }
  std::for_each(old, before.end(), drop);
}

void drop_region(Database& database, const Region& region) {
  if (const int battle = database.one<int>("SELECT id FROM battles WHERE region = ? LIMIT 1", region.id); battle != 0)
    refuse("battle {} was fought at {}, so that stays on the map; others can be merged into it", battle, region.name);
  database.run("UPDATE journal SET region = NULL WHERE region = ?", region.id);
  database.run("DELETE FROM region_shapes WHERE region = ?", region.id);
  database.run("DELETE FROM regions WHERE id = ?", region.id);
}

void write_region(Database& database, const Region& region, const Region* was) {
  constexpr const char* values = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";
  static const std::string update = fmt::format("UPDATE regions SET ({}) = ({}) WHERE id = ?", region_columns, values);
  static const std::string insert =
      fmt::format("INSERT INTO regions ({}, id, stability, days_eaten) VALUES ({}, ?, 0, 0)", region_columns, values);
  database.run(was != nullptr ? update : insert, region.name, region.at.x, region.at.y, region.hills, region.woods,
               region.ground, region.mountains, region.glory_region, region.home, region.city, region.fort, region.port,
               region.coast, region.depot, region.provisions, region.id);
  if (was != nullptr && was->shape == region.shape) return;
  if (was != nullptr) database.run("DELETE FROM region_shapes WHERE region = ?", region.id);
  for (int ring = 0; const Points& points : region.shape) database.put("region_shapes", region.id, ring++, points);
}

void write_routes(Database& database, const std::vector<Route>& routes) {
  for (const char* table : {"river_regions", "road_regions", "rivers", "roads"})
    database.run(fmt::format("DELETE FROM {}", table));
  for (int id = 0; const Route& route : routes) {
    const std::string stem = route.kind == Kind::river ? "river" : "road";
    database.put(stem + "s", ++id, route.kind, route.name, route.course, route.table_width);
    for (int position = 0; const RegionId& region : route.through)
      database.put(stem + "_regions", id, position++, region);
  }
}

void write_scan(Database& database, const std::optional<Scan>& before, const std::optional<Scan>& after) {
  if (!after) {
    database.run("DELETE FROM scan");
    return database.run("DELETE FROM scan_image");
  }
  const Box& ground = after->ground;
  database.put("scan", 1, ground.low.x, ground.low.y, ground.high.x, ground.high.y, after->in_play);
  if (!before || before->image != after->image) database.put("scan_image", 1, Blob{*after->image});
}

}  // namespace

int map_edition(Database& database) { return database.one<int>("SELECT edition FROM map"); }

void write_map(Database& database, const Survey& before, const Survey& after) {
  const auto origin = [&](double Point::* axis) {
    return after.projection ? std::optional(after.projection->origin.*axis) : std::nullopt;
  };
  database.put("map", 1, origin(&Point::x), origin(&Point::y), to_document(after.seas), to_document(after.labels),
               map_edition(database) + 1);
  write_differences(
      before.regions, after.regions, std::mem_fn(&Region::id),
      [&](const Region& region) { drop_region(database, region); },
      [&](const Region& region, const Region* was) { write_region(database, region, was); });
  write_differences(
      before.borders, after.borders, [](const Border& border) { return std::tie(border.a, border.b); },
      [&](const Border& border) { database.run("DELETE FROM borders WHERE a = ? AND b = ?", border.a, border.b); },
      [&](const Border& border, const Border* /*unused*/) {
        database.put("borders", border.a, border.b, border.length, border.crossing, border.river, border.closed,
                     border.sea_lane);
      });
  if (before.routes != after.routes) write_routes(database, after.routes);
  if (before.scan != after.scan) write_scan(database, before.scan, after.scan);
}

std::shared_ptr<const Map> read_map(Database& database) {
  Survey survey;
  database.each("SELECT longitude, latitude, seas, labels FROM map", [&](Row& row) {
    const auto longitude = row.next<std::optional<double>>();
    const auto latitude = row.next<std::optional<double>>();
    if (longitude && latitude) survey.projection = Projection{{*longitude, *latitude}};
    row.into(AsJson{survey.seas}, AsJson{survey.labels});
  });
  database.each("SELECT west, south, east, north, in_play, image FROM scan, scan_image", [&](Row& row) {
    Scan& scan = survey.scan.emplace();
    row.into(scan.ground.low.x, scan.ground.low.y, scan.ground.high.x, scan.ground.high.y, scan.in_play);
    scan.image = std::make_shared<const std::string>(row.next<Blob>().bytes);
  });
  read_regions(database, survey);
  database.each("SELECT a, b, length, crossing, river, closed, sea_lane FROM borders ORDER BY a, b", [&](Row& row) {
    Border& border = survey.borders.emplace_back();
    row.into(border.a, border.b, border.length, border.crossing, border.river, border.closed, border.sea_lane);
  });
  read_routes(database, "river", survey);
  read_routes(database, "road", survey);
  return std::make_shared<const Map>(std::move(survey));
}

}  // namespace vedette
