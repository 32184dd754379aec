#include "saves/map_rows.hpp"

#include "saves/tables/tables.hpp"

namespace vedette {
namespace {

void forget_dropped(Database& database, const Region& region) {
  if (const int battle = database.one<int>("SELECT id FROM battles WHERE region = ? LIMIT 1", region.id); battle != 0)
    refuse("battle {} was fought at {}, so that stays on the map; others can be merged into it", battle, region.name);
  database.run("UPDATE journal SET region = NULL WHERE region = ?", region.id);
  tables().region_states.remove(database, {region.id.text});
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
  for (const Region& region : before.regions) {
    if (!std::ranges::binary_search(after.regions, region.id, {}, &Region::id)) forget_dropped(database, region);
  }
  write_differences(database, tables().regions, before.regions, after.regions,
                    [](const Region& region) { return Layout::Key{region.id.text}; });
  write_differences(database, tables().borders, before.borders, after.borders,
                    [](const Border& border) { return Layout::Key{border.a.text, border.b.text}; });
  const MapRow was{before.projection, before.routes, before.seas, before.labels};
  tables().map.write(database, {"1"}, &was,
                     {after.projection, after.routes, after.seas, after.labels, map_edition(database) + 1});
  if (before.scan != after.scan) write_scan(database, before.scan, after.scan);
}

std::shared_ptr<const Map> read_map(Database& database) {
  auto rows = tables().map.read(database);
  if (rows.empty()) refuse("its map table is empty");
  MapRow& map = rows.front();
  Survey survey{map.projection,
                tables().regions.read(database),
                tables().borders.read(database),
                std::move(map.routes),
                std::move(map.seas),
                std::move(map.labels)};
  database.each("SELECT west, south, east, north, in_play, image FROM scan, scan_image", [&](Row& row) {
    Scan& scan = survey.scan.emplace();
    row.into(scan.ground.low.x, scan.ground.low.y, scan.ground.high.x, scan.ground.high.y, scan.in_play);
    scan.image = std::make_shared<const std::string>(row.next<Blob>().bytes);
  });
  for (const Region& region : survey.regions) {
    if (region.shape.empty() || region.shape.front().size() < 3) refuse("{} has no shape", region.name);
  }
  for (const Route& route : survey.routes) {
    if (route.course.size() < 2) refuse("a {} has no course", word(route.kind));
  }
  return std::make_shared<const Map>(std::move(survey));
}

}  // namespace vedette
