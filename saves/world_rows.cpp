#include "saves/world_rows.hpp"

#include "saves/integrity.hpp"
#include "saves/library.hpp"
#include "saves/map_rows.hpp"
#include "saves/tables/battle_rows.hpp"
#include "saves/tables/tables.hpp"

namespace vedette {
namespace {

CampaignRow campaign_row(const World& world) {
  return {world.settings, world.turn, world.contacts_made, world.upkeep_due, world.verdict};
}

void drop_side(Database& database, const Side& side) {
  if (const int battle = database.one<int>("SELECT id FROM battles WHERE ? IN (attacker, defender) LIMIT 1", side.id);
      battle != 0)
    refuse("{} was in battle {}, so it stays in the campaign", side.name, battle);
  database.run("DELETE FROM standings WHERE side = ?", side.id);
  database.run("UPDATE journal SET side = nullif(side, ?1), enemy = nullif(enemy, ?1) WHERE ?1 IN (side, enemy)",
               side.id);
  tables().sides.remove(database, {side.id.text});
}

void write_sides(Database& database, const World& before, const World& after) {
  for (const Side& side : before.sides) {
    if (find_by(after.sides, &Side::id, side.id) == nullptr) drop_side(database, side);
  }
  for (int i = 0; i < count_of(after.sides); ++i) {
    const Side& side = after.sides[i];
    if (i < count_of(before.sides) && before.sides[i] == side) continue;
    const Side* old = find_by(before.sides, &Side::id, side.id);
    const SideRow was{old != nullptr ? *old : Side{}};
    tables().sides.write(database, {side.id.text}, &was, {side, i});
  }
}

// With each one's place among the expected.
std::map<ArmyId, std::pair<const Army*, std::optional<int>>> all_armies(const World& world) {
  std::map<ArmyId, std::pair<const Army*, std::optional<int>>> armies;
  for (const auto& [id, army] : world.armies) armies[id] = {&army, std::nullopt};
  for (const Side& side : world.sides) {
    for (int place = 0; const Army& army : side.expected) armies[army.id] = {&army, place++};
  }
  return armies;
}

void write_armies(Database& database, const World& before, const World& after) {
  auto old = all_armies(before);
  for (const auto& [id, now] : all_armies(after)) {
    const auto [army, place] = old[id];
    old.erase(id);
    if (army != nullptr && *army == *now.first && place == now.second) continue;
    const ArmyRow was{army != nullptr ? *army : Army{}};
    tables().armies.write(database, {id.text}, &was, {*now.first, now.second});
  }
  for (const auto& [id, gone] : old) tables().armies.remove(database, {id.text});
}

void write_regions(Database& database, const World& before, const World& after) {
  const bool same_regions =
      before.map == after.map ||
      (before.map && std::ranges::equal(before.map->regions(), after.map->regions(), {}, &Region::id, &Region::id));
  for (std::size_t i = 0; i < after.regions.size(); ++i) {
    if (!same_regions || before.regions[i] != after.regions[i])
      tables().region_states.write(database, {}, nullptr, {after.regions[i], after.map->regions()[i].id});
  }
  for (const auto& [region, ground] : before.grounds) {
    if (!after.grounds.contains(region)) database.run("DELETE FROM grounds WHERE region = ?", region);
  }
  for (const auto& [region, ground] : after.grounds) {
    if (!before.grounds.contains(region) || before.grounds.at(region) != ground)
      database.put("grounds", region, to_document(ground));
  }
}

void write_history(Database& database, const Change& change) {
  for (const Battle& battle : change.finished) write_battle(database, battle);
  for (int id = database.one<int>("SELECT max(id) FROM journal"); const JournalEntry& entry : change.journal) {
    ++id;
    tables().journal.write(database, {std::to_string(id)}, nullptr, {entry, id});
  }
  for (const Standing& standing : change.standings) tables().standings.write(database, {}, nullptr, standing);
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
  const auto rows = tables().campaign.read(database);
  if (rows.empty()) refuse("its campaign table is empty");
  const CampaignRow& row = rows.front();
  std::tie(world.settings, world.turn, world.contacts_made, world.upkeep_due, world.verdict) =
      std::tie(row, row.turn, row.contacts_made, row.upkeep_due, row.verdict);
}

void read_forces(Database& database, World& world) {
  auto sides = tables().sides.read(database);
  std::ranges::sort(sides, {}, &SideRow::position);
  std::ranges::move(sides, std::back_inserter(world.sides));
  auto armies = tables().armies.read(database);
  std::ranges::stable_sort(armies, {}, &ArmyRow::waiting);
  for (ArmyRow& row : armies) (row.waiting ? world.side(row.side).expected.emplace_back() : world.armies[row.id]) = row;
}

}  // namespace

void write_change(Database& database, const World& before, const Change& change) {
  const World& after = change.world;
  const CampaignRow was = campaign_row(before);
  tables().campaign.write(database, {"1"}, &was, campaign_row(after));
  if (before.rules != after.rules) database.put("rules", 1, after.rules->text);
  write_sides(database, before, after);
  const Survey none;
  if (before.map != after.map) write_map(database, before.map ? before.map->survey() : none, after.map->survey());
  write_regions(database, before, after);
  write_armies(database, before, after);
  for (const Tour& tour : after.tours) {
    const Tour* old = find_by(before.tours, &Tour::id, tour.id);
    if (old == nullptr || *old != tour) tables().tours.write(database, {std::to_string(tour.id)}, old, tour);
  }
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
  read_forces(database, world);
  std::ranges::move(tables().region_states.read(database), std::back_inserter(world.regions));
  if (world.grounds.empty()) {
    database.each("SELECT region, json FROM grounds", [&](Row& row) {
      KeptGround& ground = world.grounds[row.next<RegionId>()];
      ground = from_document<KeptGround>(row.next<std::string>());
    });
  }
  world.tours = tables().tours.read(database);
  for (const BattleId id : open_battle_ids(database)) world.battles.emplace(id, read_battle(database, id).value());
  require_whole(world);
  return world;
}

std::vector<JournalEntry> read_journal(Database& database, int most,
                                       const std::optional<std::vector<std::string>>& sides) {
  const auto rows = tables().journal.read(
      database,
      "id IN (SELECT id FROM journal WHERE ?2 IS NULL OR news <> '' OR "
      "EXISTS (SELECT 1 FROM json_each(?2) WHERE value IN (side, enemy)) ORDER BY id DESC LIMIT ?1)",
      most, sides ? std::optional(to_document(*sides)) : std::nullopt);
  return {rows.begin(), rows.end()};
}

std::vector<Standing> read_standings(Database& database) { return tables().standings.read(database); }

}  // namespace vedette
