#include "saves/world_rows.hpp"

#include <charconv>

#include "saves/army_rows.hpp"
#include "saves/battle_rows.hpp"
#include "saves/documents.hpp"
#include "saves/integrity.hpp"
#include "saves/library.hpp"
#include "saves/map_rows.hpp"
#include "saves/side_rows.hpp"

namespace vedette {
namespace {

void write_regions(Database& database, const World& before, const World& after) {
  const bool same_regions =
      before.map == after.map ||
      (before.map && std::ranges::equal(before.map->regions(), after.map->regions(), {}, &Region::id, &Region::id));
  for (std::size_t i = 0; i < after.regions.size(); ++i) {
    const RegionState& state = after.regions[i];
    if (same_regions && before.regions[i] == state) continue;
    database.run(
        "UPDATE regions SET (owner, stability, rolled_hills, rolled_woods, besieged, days_eaten, raided, patrolled, "
        "calmed) = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
        state.owner, state.stability, state.rolled ? std::optional(state.rolled->hills) : std::nullopt,
        state.rolled ? std::optional(state.rolled->woods) : std::nullopt, state.besieged, state.days_eaten,
        state.raided, state.patrolled, state.calmed, after.map->regions()[i].id);
  }
  for (const auto& [region, ground] : before.grounds) {
    if (!after.grounds.contains(region)) database.run("DELETE FROM grounds WHERE region = ?", region);
  }
  for (const auto& [region, ground] : after.grounds) {
    if (!before.grounds.contains(region) || before.grounds.at(region) != ground)
      database.put("grounds", region, to_document(ground));
  }
}

void write_tours(Database& database, const World& before, const World& after) {
  for (const Tour& tour : after.tours) {
    if (tour.id <= count_of(before.tours) && before.tour(tour.id) == tour) continue;
    database.put("tours", tour.id, tour.fort, tour.side, tour.garrison, tour.start, tour.months, tour.state, tour.ended,
                 tour.grade, to_document(tour));
  }
}

void write_history(Database& database, const Change& change) {
  for (const Battle& battle : change.finished) write_battle(database, battle);
  for (const JournalEntry& entry : change.journal)
    database.put("journal", std::optional<int>(), entry.turn, entry.date, entry.kind, entry.text, entry.side,
                 entry.army, entry.region, entry.enemy, entry.news);
  for (const Standing& each : change.standings)
    database.put("standings", each.turn, each.side, each.date, each.regions, each.points, each.figures, each.stability);
  for (const auto& [turn, text] : change.gazettes) {
    if (text) {
      database.put("gazettes", turn, *text);
    } else {
      database.run("DELETE FROM gazettes WHERE turn = ?", turn);
    }
  }
}

std::string rules_text(Database& database) { return database.one<std::string>("SELECT yaml FROM rules"); }

// Comparing this is far quicker than reading the kept tables.
std::string grounds_text(Database& database) {
  return database.one<std::string>("SELECT group_concat(region || json) FROM grounds");
}

void read_campaign(Database& database, World& world) {
  bool found = false;
  database.each("SELECT settings, seed, name, start, turn_days, turn, contacts_made, upkeep_due, verdict FROM campaign",
                [&](Row& row) {
                  Settings& settings = world.settings = from_document<Settings>(row.next<std::string>());
                  const auto seed = row.next<std::string>();
                  if (std::from_chars(seed.data(), seed.data() + seed.size(), settings.seed).ec != std::errc{})
                    refuse("its seed \"{}\" is not a number", seed);
                  row.into(settings.name, settings.start, settings.turn_days, world.turn, world.contacts_made,
                           world.upkeep_due, AsJson{world.verdict});
                  found = true;
                });
  if (!found) refuse("its campaign table is empty");
}

void read_region_states(Database& database, World& world) {
  database.each(
      "SELECT owner, stability, rolled_hills, rolled_woods, besieged, days_eaten, raided, patrolled, calmed FROM "
      "regions ORDER BY id",
      [&](Row& row) {
        RegionState& state = world.regions.emplace_back();
        std::optional<Hills> hills;
        std::optional<Woods> woods;
        row.into(state.owner, state.stability, hills, woods, state.besieged, state.days_eaten, state.raided,
                 state.patrolled, state.calmed);
        if (hills && woods) state.rolled = {*hills, *woods};
      });
}

void read_grounds(Database& database, World& world) {
  database.each("SELECT region, json FROM grounds", [&](Row& row) {
    KeptGround& ground = world.grounds[row.next<RegionId>()];
    row.into(AsJson{ground});
  });
}

void read_tours(Database& database, World& world) {
  database.each("SELECT record, id, fort, side, garrison, start, months, state, ended, grade FROM tours ORDER BY id",
                [&](Row& row) {
                  Tour& tour = world.tours.emplace_back();
                  row.into(AsJson{tour}, tour.id, tour.fort, tour.side, tour.garrison, tour.start, tour.months,
                           tour.state, tour.ended, tour.grade);
                });
}

}  // namespace

void write_change(Database& database, const World& before, const Change& change) {
  const World& after = change.world;
  const Settings& settings = after.settings;
  database.put("campaign", 1, settings.name, std::to_string(settings.seed), settings.start, settings.turn_days,
               after.turn, after.contacts_made, after.upkeep_due, to_document(settings), to_document(after.verdict));
  if (before.rules != after.rules) database.put("rules", 1, after.rules->text);
  write_sides(database, before, after);
  const Survey none;
  if (before.map != after.map) write_map(database, before.map ? before.map->survey() : none, after.map->survey());
  write_regions(database, before, after);
  write_armies(database, before, after);
  write_tours(database, before, after);
  for (const auto& [id, battle] : after.battles) {
    if (!before.battles.contains(id) || before.battles.at(id) != battle) write_battle(database, battle);
  }
  write_history(database, change);
}

World known_after(Database& database, const World& world, const std::function<void()>& steps) {
  const int edition = map_edition(database);
  const std::string rules = rules_text(database);
  const std::string grounds = grounds_text(database);
  steps();
  return {.rules = rules_text(database) == rules ? world.rules : nullptr,
          .map = map_edition(database) == edition ? world.map : nullptr,
          .grounds = grounds_text(database) == grounds ? world.grounds : decltype(world.grounds){}};
}

World read_world(Database& database, const World& known) {
  World world{.rules = known.rules, .map = known.map, .grounds = known.grounds};
  read_campaign(database, world);
  if (!world.rules) {
    // Laid over the shipped rules, so that an old campaign gains whatever keys are new.
    const Yaml own = Yaml::parse(rules_text(database), "the campaign's rules");
    world.rules = Rulebook::read(shipped_rules(), &own);
  }
  if (!world.map) world.map = read_map(database);
  read_sides(database, world);
  read_region_states(database, world);
  if (world.grounds.empty()) read_grounds(database, world);
  read_armies(database, world);
  read_tours(database, world);
  for (const BattleId id : open_battle_ids(database)) world.battles.emplace(id, read_battle(database, id).value());
  require_whole(world);
  return world;
}

std::vector<JournalEntry> read_journal(Database& database, int most,
                                       const std::optional<std::vector<std::string>>& sides) {
  std::vector<JournalEntry> entries;
  database.each(
      "SELECT turn, date, kind, text, side, army, region, enemy, news FROM journal WHERE ?2 IS NULL OR news <> '' OR "
      "EXISTS (SELECT 1 FROM json_each(?2) WHERE value IN (side, enemy)) ORDER BY id DESC LIMIT ?1",
      [&](Row& row) {
        JournalEntry& entry = entries.emplace_back();
        row.into(entry.turn, entry.date, entry.kind, entry.text, entry.side, entry.army, entry.region, entry.enemy,
                 entry.news);
      },
      most, sides ? std::optional(to_document(*sides)) : std::nullopt);
  std::ranges::reverse(entries);
  return entries;
}

std::vector<Standing> read_standings(Database& database) {
  std::vector<Standing> standings;
  database.each("SELECT turn, date, side, regions, points, figures, stability FROM standings ORDER BY turn, side",
                [&](Row& row) {
                  Standing& each = standings.emplace_back();
                  row.into(each.turn, each.date, each.side, each.regions, each.points, each.figures, each.stability);
                });
  return standings;
}

}  // namespace vedette
