#include "saves/migration/format_1.hpp"

#include "saves/migration/battles.hpp"
#include "saves/tables/battle_rows.hpp"

namespace vedette {
namespace {

// Whatever the new table has under this key gives way to these rows.
template <class Item>
void replace_rows(Database& fresh, const StoredTable<Item>& table, const std::string& key, const Stored& rows) {
  table.remove(fresh, {key});
  for (const Stored& row : rows) table.write(fresh, {key}, nullptr, row.get<Item>());
}

// Of the rest of the row, under other names.
Stored part_of_row(const Stored& row, std::initializer_list<std::pair<const char*, const char*>> names) {
  Stored part = row;
  for (const auto& [now, then] : names) part[now] = row.at(then);
  return part;
}

Stored old_army(Database& old, Stored army) {
  as_flags(army, {"in_fort", "from_the_ranks", "detached"});
  as_documents(army, {"leaders", "route", "onward"});
  const Stored row = army;
  army["commander"] =
      part_of_row(row, {{"name", "commander"}, {"battles", "commander_battles"}, {"victories", "commander_victories"}});
  army["orders"] = part_of_row(row, {{"kind", "orders"}});
  army["units"] = rows_of(
      old, "SELECT *, due_back AS [returning], full_strength AS [full] FROM units WHERE army = ? ORDER BY position",
      row.at("id"));
  const Stored men = rows_of(old, "SELECT * FROM men WHERE army = ? ORDER BY position", row.at("id"));
  for (Stored& unit : army["units"]) {
    as_documents(unit, {"honours", "ranks"});
    for (const Stored& man : men) {
      if (man.at("unit") == unit.at("id")) unit["men"].push_back(man);
    }
  }
  return army;
}

Stored old_side(Database& old, Stored side) {
  as_flags(side, {"automatic"});
  as_documents(side, {"successors", "transport", "objectives", "careers"});
  side["ledger"] = part_of_row(side, {{"start", "figures_at_start"}});
  side["sightings"] = rows_of(old, "SELECT * FROM sightings WHERE observer = ? ORDER BY number", side.at("id"));
  for (Stored& seen : side["sightings"]) as_flags(seen, {"in_fort", "in_sight", "moved_on"});
  return side;
}

}  // namespace

void Format1::convert(Touched touched) {
  const auto keys_in = [&](std::initializer_list<const char*> old_tables) {
    Keys keys;
    for (const char* table : old_tables) keys.insert(touched[table].begin(), touched[table].end());
    return keys;
  };
  for (const auto& [table, column] : {std::pair("rules", "id"),
                                      {"scan", "id"},
                                      {"scan_image", "id"},
                                      {"gazettes", "turn"},
                                      {"standings", "turn"},
                                      {"journal", "id"},
                                      {"former_armies", "id"}}) {
    for (const std::string& key : touched[table]) copy_rows(old_, fresh_, table, column, key);
  }
  if (!touched["campaign"].empty()) convert_campaign();
  if (!keys_in({"map", "rivers", "roads", "river_regions", "road_regions"}).empty()) convert_map();
  for (const std::string& id : keys_in({"regions", "region_shapes", "borders", "grounds"})) convert_region(id);
  convert_forces(keys_in({"sides", "sightings"}), keys_in({"armies", "units", "men"}));
  for (const std::string& id : touched["tours"]) convert_tour(id);
  for (const std::string& id : keys_in({"battles", "battle_parts", "features", "rolls"})) convert_battle(id);
}

void Format1::convert_logs() {
  for (const char* table : {"audit", "dice_log"}) {
    for (const Stored& row : rows_of(old_, fmt::format("SELECT id FROM {}", table)))
      copy_rows(old_, fresh_, table, "id", row.at("id").dump());
  }
  // The dice log names steps that have been dropped, so their numbers must not be used again.
  copy_rows(old_, fresh_, "sqlite_sequence", "name", "undo_steps");
}

// Format 1 dated every turn by the present length of a turn.
void Format1::convert_campaign() {
  Stored row = rows_of(old_, "SELECT * FROM campaign")[0];
  if (row.is_null()) refuse("its campaign table is empty");
  as_flags(row, {"upkeep_due"});
  as_documents(row, {"settings", "verdict"});
  row.update(Stored(row["settings"]));
  row.erase("seed");
  const CampaignRow was = std::exchange(campaign_, row.get<CampaignRow>());
  campaign_.seed = old_.one<Seed>("SELECT seed FROM campaign");
  for (int turn = 2; turn <= campaign_.turn; ++turn) campaign_.turns.push_back({turn, campaign_.date_of(turn)});
  tables().campaign.write(fresh_, {"1"}, &was, campaign_);
}

void Format1::convert_map() {
  Stored rows = rows_of(old_, "SELECT * FROM map");
  for (Stored& map : rows) {
    as_documents(map, {"seas", "labels"});
    if (!map.at("longitude").is_null()) map["projection"]["origin"] = {map.at("longitude"), map.at("latitude")};
    map["routes"] = rows_of(old_, "SELECT * FROM rivers UNION ALL SELECT * FROM roads ORDER BY id");
    for (Stored& route : map["routes"]) {
      for (const Stored& stop : rows_of(old_,
                                        "SELECT * FROM river_regions WHERE route = ?1 UNION ALL "
                                        "SELECT * FROM road_regions WHERE route = ?1 ORDER BY position",
                                        route.at("id")))
        route["through"].push_back(stop.at("region"));
    }
  }
  replace_rows(fresh_, tables().map, "1", rows);
}

// With its state, its kept table and the borders of which it is the first.
void Format1::convert_region(const std::string& id) {
  Stored rows = rows_of(old_, "SELECT *, id AS region FROM regions WHERE id = ?", id);
  for (Stored& region : rows) {
    as_flags(region, {"mountains", "fort", "port", "depot"});
    region["at"] = {region.at("x"), region.at("y")};
    for (const Stored& ring : rows_of(old_, "SELECT points FROM region_shapes WHERE region = ? ORDER BY ring", id))
      region["shape"].push_back(ring.at("points"));
    if (!region.at("rolled_hills").is_null())
      region["rolled"] = {{"hills", region.at("rolled_hills")}, {"woods", region.at("rolled_woods")}};
  }
  replace_rows(fresh_, tables().regions, id, rows);
  replace_rows(fresh_, tables().region_states, id, rows);
  copy_rows(old_, fresh_, "borders", "a", id);
  fresh_.run("DELETE FROM grounds WHERE region = ?", id);
  for (const Stored& kept : rows_of(old_, "SELECT json FROM grounds WHERE region = ?", id))
    fresh_.put("grounds", id, to_document(ground_of_format_1(kept.at("json"))));
}

// An expected army was JSON in its side's row, so all of those go before any army is written.
void Format1::convert_forces(const Keys& sides, const Keys& armies) {
  for (const std::string& id : sides) {
    for (const Stored& army : rows_of(fresh_, "SELECT id FROM armies WHERE waiting NOT NULL AND side = ?", id))
      tables().armies.remove(fresh_, {army.at("id")});
  }
  for (const std::string& id : armies) {
    Stored rows = rows_of(old_, "SELECT * FROM armies WHERE id = ?", id);
    for (Stored& army : rows) army = old_army(old_, army);
    replace_rows(fresh_, tables().armies, id, rows);
  }
  for (const std::string& id : sides) {
    Stored rows = rows_of(old_, "SELECT * FROM sides WHERE id = ?", id);
    for (Stored& side : rows) {
      side = old_side(old_, side);
      as_documents(side, {"expected"});
      for (int place = 0; Stored & due : side["expected"]) {
        due["army"].update({{"arrives", due.at("date")}, {"waiting", place++}});
        replace_rows(fresh_, tables().armies, due["army"].at("id"), Stored::array({due["army"]}));
      }
    }
    replace_rows(fresh_, tables().sides, id, rows);
  }
}

void Format1::convert_tour(const std::string& id) {
  Stored rows = rows_of(old_, "SELECT * FROM tours WHERE id = ?", id);
  for (Stored& tour : rows) tour.update(from_document<Stored>(tour.at("record")));
  replace_rows(fresh_, tables().tours, id, rows);
}

void Format1::convert_battle(const std::string& id) {
  if (const auto battle = battle_of_format_1(old_, id)) write_battle(fresh_, *battle);
}

}  // namespace vedette
