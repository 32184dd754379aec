#include "saves/side_rows.hpp"

#include "saves/documents.hpp"

namespace vedette {
namespace {

constexpr const char* side_columns =
    "name, role, colour, automatic, successors, figures_at_start, arrived, killed, missing, departed, last_assisted, "
    "player, temperament, alliance, names, replacements, battles, victories, forces_seen, transport, objectives, "
    "expected, careers, messages";

void write_side(Database& database, int position, const Side& side, bool is_new) {
  const Ledger& ledger = side.ledger;
  const std::string values = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";
  // Not REPLACE, which would have every region that names the side checked again.
  database.run(is_new ? fmt::format("INSERT INTO sides (position, {}, id) VALUES ({}, ?)", side_columns, values)
                      : fmt::format("UPDATE sides SET (position, {}) = ({}) WHERE id = ?", side_columns, values),
               position, side.name, side.role, side.colour, side.automatic, to_document(side.successors), ledger.start,
               ledger.arrived, ledger.killed, ledger.missing, ledger.departed, side.last_assisted, side.player,
               side.temperament, side.alliance, side.names, side.replacements, side.battles, side.victories,
               side.forces_seen, to_document(side.transport), to_document(side.objectives), to_document(side.expected),
               to_document(side.careers), to_document(side.messages), side.id);
}

void write_sightings(Database& database, const Side& side, const std::vector<Sighting>& before) {
  for (const Sighting& old : before) {
    if (!std::ranges::binary_search(side.sightings, old.number, {}, &Sighting::number))
      database.run("DELETE FROM sightings WHERE observer = ? AND number = ?", side.id, old.number);
  }
  for (const Sighting& seen : side.sightings) {
    const auto old = std::ranges::lower_bound(before, seen.number, {}, &Sighting::number);
    if (old != before.end() && *old == seen) continue;
    database.put("sightings", side.id, seen.number, seen.army, seen.side, seen.region, seen.date, seen.figures,
                 seen.points, seen.arm, seen.in_fort, seen.in_sight, seen.moved_on);
  }
}

void drop_side(Database& database, const Side& side) {
  if (const int battle = database.one<int>("SELECT id FROM battles WHERE ? IN (attacker, defender) LIMIT 1", side.id);
      battle != 0)
    refuse("{} was in battle {}, so it stays in the campaign", side.name, battle);
  database.run("DELETE FROM sightings WHERE observer = ?", side.id);
  database.run("DELETE FROM standings WHERE side = ?", side.id);
  database.run("UPDATE journal SET side = nullif(side, ?1), enemy = nullif(enemy, ?1) WHERE ?1 IN (side, enemy)",
               side.id);
  database.run("DELETE FROM sides WHERE id = ?", side.id);
}

}  // namespace

void write_sides(Database& database, const World& before, const World& after) {
  for (const Side& side : before.sides) {
    if (find_by(after.sides, &Side::id, side.id) == nullptr) drop_side(database, side);
  }
  const Side none;
  for (int i = 0; i < count_of(after.sides); ++i) {
    const Side& side = after.sides[i];
    if (i < count_of(before.sides) && before.sides[i] == side) continue;
    const Side* old = find_by(before.sides, &Side::id, side.id);
    write_side(database, i, side, old == nullptr);
    write_sightings(database, side, (old != nullptr ? *old : none).sightings);
  }
}

void read_sides(Database& database, World& world) {
  database.each(fmt::format("SELECT id, {} FROM sides ORDER BY position", side_columns), [&](Row& row) {
    Side& side = world.sides.emplace_back();
    Ledger& ledger = side.ledger;
    row.into(side.id, side.name, side.role, side.colour, side.automatic, AsJson{side.successors}, ledger.start,
             ledger.arrived, ledger.killed, ledger.missing, ledger.departed, side.last_assisted, side.player,
             side.temperament, side.alliance, side.names, side.replacements, side.battles, side.victories,
             side.forces_seen, AsJson{side.transport}, AsJson{side.objectives}, AsJson{side.expected},
             AsJson{side.careers}, AsJson{side.messages});
  });
  database.each(
      "SELECT observer, number, army, side, region, date, figures, points, arm, in_fort, in_sight, moved_on FROM "
      "sightings ORDER BY observer, number",
      [&](Row& row) {
        Sighting& seen = world.side(row.next<SideId>()).sightings.emplace_back();
        row.into(seen.number, seen.army, seen.side, seen.region, seen.date, seen.figures, seen.points, seen.arm,
                 seen.in_fort, seen.in_sight, seen.moved_on);
      });
}

}  // namespace vedette
